package play_test

import (
	"slices"
	"testing"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

func (p *player) isAskedFor(place string) {
	p.Helper()
	if prompt := p.Scene().Prompt; !slices.Equal(prompt.Marks[protocol.Choice], []string{place}) {
		p.Fatalf("it says %q, where it should ask for %s", prompt, place)
	}
}

func TestAHalfEnteredLayoutOutlastsAnotherGameAndTheProgram(t *testing.T) {
	p := entering(t, game.Setup{Game: "gaps", Ranks: 4}, "2S -- 4H")
	p.do(protocol.Command{Do: protocol.Resume, Setup: game.Setup{Game: "cartwheel"}})
	if p.Asking() {
		t.Fatal("the other game asks for cards")
	}
	p.do(protocol.Command{Do: protocol.Resume, Setup: game.Setup{Game: "gaps"}})
	p.isAskedFor("r1c4")

	later := sitAt(t, p.History)
	later.Preferences = p.Preferences
	opened := later.send(protocol.Resume)
	later.isAskedFor("r1c4")
	later.take(*opened.Say, "Start over")
	later.isAskedFor("r1c1")
}

func TestAHalfEnteredRedealOutlastsTheProgram(t *testing.T) {
	p := entering(t, game.Setup{Game: "gaps", Rules: "montana", Ranks: 4}, "2S -- 4H 2H/4S -- 2D 2C/3S -- 3D 3H/4C 3C 4D --")
	p.do(protocol.Command{Do: protocol.Play, Move: "redeal", Sure: true})
	p.enter("4C 3H")
	later := sitAt(t, p.History)
	later.Preferences = p.Preferences
	later.send(protocol.Resume)
	later.isAskedFor("r2c2")
	later.enter("2C 4D 3S 2H 3C 4S 3D 2D 4H")
	if later.Asking() || later.Preferences.Drafts != "" {
		t.Errorf("a redeal that is complete left the draft %s", later.Preferences.Drafts)
	}
}

func TestACancelledLayoutWaitsToBeBegunAgain(t *testing.T) {
	setup := game.Setup{Game: "gaps", Ranks: 4}
	p := entering(t, setup, "2S -- 4H")
	p.send(protocol.Dismiss)
	p.send(protocol.Resume)
	if p.Asking() {
		t.Fatal("it came back by itself")
	}
	p.do(protocol.Command{Do: protocol.Deal, Name: protocol.RealDeal, Setup: setup})
	p.isAskedFor("r1c4")
}

func TestATurnWaitsThroughACorrection(t *testing.T) {
	for _, answer := range []protocol.Command{{Do: protocol.Enter, Text: "9D"}, {Do: protocol.Dismiss}} {
		p := entering(t, game.Setup{Game: "cartwheel"}, "QH KS 6S JS 2C 5C 9C QC 5H 7H 4C TD 6C TH 9H 3C TS 8H")
		p.moves("turn")
		p.do(protocol.Command{Do: protocol.Correct, Text: "9H"})
		p.do(answer)
		p.isAskedFor("heap")
		p.enter("2D")
		if p.Table.LastMove() != "turn=2D" {
			t.Errorf("after %s the moves are %q", answer.Do, p.Table.Moves())
		}
	}
}

// These are states as release 85cb34f left them in a browser.
func TestAStoredStateKeepsItsVisitAndItsEntry(t *testing.T) {
	p := opening(t, gaps, "7H")
	p.State = must(play.ParseState([]byte(`{"entry":{"setup":{"game":"gaps","rules":"book","deal":0,"ranks":4,"real":true},"told":["2S","--"]}}`)))
	p.enter("4H")
	p.isAskedFor("r1c4")

	p.State = must(play.ParseState([]byte(`{"visiting":true,"lesson":1}`)))
	p.moves("4C")
	if !p.Table.Used(record.HelpShared) {
		t.Error("a visited game was taken for the player's own")
	}
}

func TestEnteringANewGameLeavesTheOneInHandAlone(t *testing.T) {
	p := opening(t, wheel, "2@hub")
	p.do(protocol.Command{Do: protocol.Deal, Name: protocol.RealDeal, Setup: game.Setup{Game: "cartwheel"}})
	p.Spend(time.Minute)
	p.toggle("ledger")
	if _, err := p.Do(protocol.Command{Do: protocol.Ledger}); err == nil {
		t.Error("the other game's ledger was read out")
	}
	if p.Table.Played() != 0 || p.Table.Aided() {
		t.Errorf("the game in hand is now\n%s", p.Table.Record())
	}
}
