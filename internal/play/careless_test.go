package play_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
)

// carelessVerbs are given at any moment, whether they make sense or not.
var carelessVerbs = []protocol.Verb{
	protocol.Undo, protocol.Redo, protocol.Restart, protocol.Finish, protocol.Tap, protocol.ReadOut, protocol.Dismiss,
	protocol.Correct, protocol.Correct, protocol.Erase, protocol.StartOver, protocol.MidGame, protocol.Insert, protocol.Check, protocol.Follow,
	protocol.Step, protocol.Decision, protocol.Close, protocol.Join, protocol.ToRedeal, protocol.SkipLesson, protocol.Share,
	protocol.Hint, protocol.Key, protocol.PlayOn, protocol.Lamp, protocol.Review, protocol.TakeBack, protocol.Watch, protocol.Solve,
}

// carelessCommand is mostly what the table asks for or offers, and now and then anything else.
func carelessCommand(dice *rand.Rand, scene protocol.Scene, said *protocol.Speech) protocol.Command {
	offers := cmp.Or(said, &scene.Prompt).Actions
	offers = slices.DeleteFunc(slices.Clone(offers), func(a protocol.Action) bool { return a.Command.Do == protocol.Again })
	pack := card.Pack(card.King)
	switch roll := dice.IntN(20); {
	case roll < 14 && scene.Picker != nil && len(scene.Picker.Cards) > 0:
		return protocol.Command{Do: protocol.Enter, Text: anyOf(dice, scene.Picker.Cards).String()}
	case roll < 11 && len(scene.View.Moves) > 0:
		return protocol.Command{Do: protocol.Play, Move: anyOf(dice, scene.View.Moves).Move, Sure: true}
	case roll < 15 && len(offers) > 0:
		return anyOf(dice, offers).Command
	case roll < 16:
		return protocol.Command{Do: protocol.Enter, Text: anyOf(dice, pack).String() + " " + anyOf(dice, pack).String()}
	}
	return protocol.Command{
		Do: anyOf(dice, carelessVerbs), From: anyOf(dice, scene.View.Places).ID, Card: new(anyOf(dice, pack)), At: dice.IntN(4), Sure: true,
	}
}

func anyOf[T any](dice *rand.Rand, all []T) T { return all[dice.IntN(len(all))] }

// carelessStart puts the setup's kind of game on the table, in a way that depends on the turn.
func carelessStart(p *player, setup game.Setup, turn int) protocol.Command {
	switch played := p.Table.MoveCount(); {
	case p.Table.Setup().Rules != setup.Rules || played == 0 || turn%5 == 0:
		if setup.Real {
			return protocol.Command{Do: protocol.Deal, Name: protocol.RealDeal, Setup: setup}
		}
		return protocol.Command{Do: protocol.Deal, Name: strconv.Itoa(1_000_000_001 + turn), Setup: setup}
	case turn%5 == 1:
		return protocol.Command{Do: protocol.Reopen, ID: p.Table.Metadata().ID, Name: protocol.ToReplay}
	case turn%5 == 2:
		return protocol.Command{Do: protocol.Puzzle, Name: protocol.OwnMistake, At: played}
	case turn%5 == 3:
		friends := p.Shared()
		friends.Moves = friends.Moves[:played-1]
		return protocol.Command{Do: protocol.Open, Setup: setup, Text: friends.String(), Sure: true}
	}
	return protocol.Command{Do: protocol.Lesson}
}

// carelessPicture is of the game on the table after a move, or of another. It may have been misread.
func carelessPicture(dice *rand.Rand, p *player, setup game.Setup) protocol.Command {
	shown := numbered(setup.Rules, setup.Ranks, 1_000_000_001+dice.Uint32N(1000)).Position()
	if legal := p.Table.Position().Legal(); len(legal) > 0 && dice.IntN(3) > 0 {
		if step, err := p.Table.Position().Play(anyOf(dice, legal)); err == nil {
			shown = step.After
		}
	}
	if dice.IntN(2) == 0 {
		return pictureOf(shown, dice.IntN(8), 8+dice.IntN(8))
	}
	return pictureOf(shown)
}

// searchesAreQuick leaves out the searches of a whole Cartwheel, which are the same in every mode and take most of the time.
func searchesAreQuick(p *player) bool { return p.Table.Setup().Game == "gaps" || p.Table.Setup().Real }

func TestCarelessPlayKeepsOneSoundGameInEveryMode(t *testing.T) {
	reached := map[bool]map[protocol.Mode]bool{false: {}, true: {}}
	for seed, setup := range []game.Setup{
		{Game: "gaps", Rules: "addiction", Ranks: 4, Real: true},
		{Game: "gaps", Rules: "blue-moon", Ranks: 4, Real: true},
		{Game: "cartwheel", Rules: "pack-first", Real: true},
		{Game: "gaps", Rules: "montana", Ranks: 5},
		{Game: "cartwheel", Rules: "pack-first"},
	} {
		dice, p := rand.New(rand.NewPCG(uint64(seed), 1)), opening(t, "1.gaps.book.1.r4", "")
		var reply protocol.Reply
		for i := range 700 {
			c := carelessCommand(dice, p.Scene(), reply.Say)
			if i%50 == 0 {
				p.Save()
				c = carelessStart(p, setup, i/50)
			}
			if i%50 == 35 && setup.Game == "gaps" {
				c = carelessPicture(dice, p, setup)
			}
			reply = p.doCarelessly(c)
			if reply.Think != nil && searchesAreQuick(p) {
				reply = p.doCarelessly(must(p.Think(*reply.Think)(t.Context())))
			}
			for _, mode := range allModes {
				reached[setup.Real][mode] = reached[setup.Real][mode] || p.In(mode)
			}
		}
		if notices := p.Save(); len(notices) > 0 {
			t.Errorf("saving %s gave %v", setup.Rules, notices)
		}
	}
	for _, mode := range allModes {
		needsRealCards := mode == protocol.Entering || mode == protocol.Correcting
		if !reached[true][mode] || !reached[false][mode] && !needsRealCards {
			t.Errorf("%s was reached with real cards: %t; with numbered ones: %t", mode, reached[true][mode], reached[false][mode])
		}
	}
}

var allModes = []protocol.Mode{
	protocol.Playing, protocol.Visiting, protocol.Revisiting, protocol.Puzzling,
	protocol.Learning, protocol.Reviewing, protocol.Entering, protocol.Correcting, protocol.Checking,
}

// doCarelessly gives a command with a state that has been to the page and back, and checks what must hold after any.
func (p *player) doCarelessly(c protocol.Command) protocol.Reply {
	p.Helper()
	if c.Do == protocol.Puzzle || c.Do == protocol.Reopen {
		p.Save() // They save before they read the history, even if they are then refused.
	}
	recordBefore, stateBefore := p.Table.Record().String(), must(json.Marshal(p.State))
	p.State = must(play.ParseState(stateBefore))
	reply, err := p.Do(c)
	changed := p.Table.Record().String() != recordBefore || !bytes.Equal(must(json.Marshal(p.State)), stateBefore)
	if err != nil && changed && c.Do != protocol.Accept {
		p.Fatalf("%+v was refused (%v), but changed\n%s", c, err, recordBefore)
	}
	if err != nil && reply.Say.Text == "" {
		p.Fatalf("%+v was refused without a word", c)
	}
	if reply.Said != "" && reply.Say != nil && reply.Say.RepeatsSaid != strings.Contains(reply.Say.Text, reply.Said) {
		p.Fatalf("after %+v RepeatsSaid is wrong for %q and %q", c, reply.Say.Text, reply.Said)
	}
	scene := p.Scene()
	if p.Asking() != (scene.Picker != nil) || p.Asking() && len(scene.Prompt.Actions) == 0 {
		p.Fatalf("after %+v there is no way on from %q", c, scene.Prompt)
	}
	if _, err := games.OpenOwn(p.Table.Record().String()); err != nil {
		p.Fatalf("after %+v the record does not open: %v", c, err)
	}
	return reply
}
