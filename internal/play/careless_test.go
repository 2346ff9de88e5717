package play_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
)

// carelessCommand is mostly what the table asks for or offers, and now and then anything else.
func carelessCommand(dice *rand.Rand, scene protocol.Scene) protocol.Command {
	pack := card.Pack(card.King)
	switch roll := dice.IntN(20); {
	case roll < 14 && scene.Picker != nil && len(scene.Picker.Cards) > 0:
		return protocol.Command{Do: protocol.Enter, Text: scene.Picker.Cards[dice.IntN(len(scene.Picker.Cards))].String()}
	case roll < 13 && len(scene.View.Moves) > 0:
		return protocol.Command{Do: protocol.Play, Move: scene.View.Moves[dice.IntN(len(scene.View.Moves))].Move, Sure: true}
	case roll < 16 && len(scene.Prompt.Actions) > 0:
		return scene.Prompt.Actions[dice.IntN(len(scene.Prompt.Actions))].Command
	case roll < 17:
		return protocol.Command{Do: protocol.Enter, Text: pack[dice.IntN(len(pack))].String() + " " + pack[dice.IntN(len(pack))].String()}
	}
	others := []protocol.Verb{protocol.Undo, protocol.Redo, protocol.Correct, protocol.Correct, protocol.Erase, protocol.MidGame, protocol.Tap, protocol.Restart, protocol.ReadOut, protocol.Dismiss}
	return protocol.Command{Do: others[dice.IntN(len(others))], From: scene.View.Places[dice.IntN(len(scene.View.Places))].ID, Sure: true}
}

func TestCarelessPlayWithRealCardsKeepsOneSoundGame(t *testing.T) {
	for seed, setup := range []game.Setup{
		{Game: "gaps", Rules: "addiction", Ranks: 4}, {Game: "gaps", Rules: "blue-moon", Ranks: 4}, {Game: "cartwheel", Rules: "pack-first"},
	} {
		dice, p := rand.New(rand.NewPCG(uint64(seed), 1)), opening(t, "1.gaps.book.1", "")
		corrected := 0
		for range 500 {
			c := carelessCommand(dice, p.Scene())
			if !p.Asking() && !p.Table.Setup().Real {
				c = protocol.Command{Do: protocol.Deal, Name: protocol.RealDeal, Setup: setup}
			}
			record, state, correcting := p.Table.Record().String(), string(must(json.Marshal(p.State))), p.In(protocol.Correcting)
			_, err := p.Do(c)
			if err != nil && (p.Table.Record().String() != record || string(must(json.Marshal(p.State))) != state) {
				t.Fatalf("%+v was refused (%v), but changed\n%s", c, err, record)
			} else if correcting && c.Do == protocol.Enter && p.Table.Record().String() != record {
				corrected++
			}
			if scene := p.Scene(); p.Asking() != (scene.Picker != nil) || p.Asking() && len(scene.Prompt.Actions) == 0 {
				t.Fatalf("after %+v there is no way on from %q", c, scene.Prompt)
			}
			if dice.IntN(25) == 0 {
				if notices := p.Save(); len(notices) > 0 {
					t.Fatalf("after %+v: %v", c, notices)
				}
			}
		}
		if corrected == 0 {
			t.Errorf("no card of %s was ever corrected", setup.Rules)
		}
	}
}
