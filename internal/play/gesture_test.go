package play_test

import (
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
)

// tapSeen taps a card where it lay in an earlier view, as a gesture does that has had to wait its turn.
func (p *player) tapSeen(seen game.View, place string) (protocol.Reply, error) {
	return p.Do(protocol.Command{Do: protocol.Tap, From: place, Card: new(seen.Place(place).Card)})
}

func TestAGesturePlaysTheCardThatWasSeen(t *testing.T) {
	p := opening(t, gaps, "7H")
	seen := p.View()
	place := opening(t, gaps, "").View().Offered("7H").To
	p.send(protocol.Undo)
	if _, err := p.tapSeen(seen, place); err != nil || p.Table.LastMove() != "7H" {
		t.Errorf("a card that an undo had moved gave %q, %v", p.Table.Moves(), err)
	}
}

func TestAGestureNeverPlaysACardThatWasNotSeen(t *testing.T) {
	const rim = "KH KH 2C QS 3C 5C 9C QC 5H 7H 4C TD 6C TH 9H 4D TS 8H"
	p := entering(t, game.Setup{Game: "cartwheel"}, rim)
	p.moves("turn=QD")
	seen := p.View()
	must(p.tapSeen(seen, "rim1"))
	reply, err := p.tapSeen(seen, "rim1")
	if err == nil || p.Table.MoveCount() != 2 || !strings.HasPrefix(reply.Say.Text, "K♥ is no longer at rim place 1") {
		t.Fatalf("a second tap gave %q, and said %q", p.Table.Moves(), reply.Say)
	}
	// The heap's card has filled the vacancy, and is still the card that was seen.
	if _, err := p.tapSeen(seen, "heap"); err != nil || !p.Asking() || p.Scene().View.Place("hub").Card.String() != "QD" {
		t.Errorf("a tap on the heap's card gave %q, %v", p.Table.Moves(), err)
	}
}

func TestNoTapGoesUnanswered(t *testing.T) {
	p := opening(t, lost, losing)
	for range 2 {
		if reply, _ := p.Do(protocol.Command{Do: protocol.Tap, From: "r1c1"}); reply.Say == nil {
			t.Errorf("a tap while %s said nothing", p.Scene().Mode)
		}
		p.send(protocol.Review)
	}
}

func TestPlayFromHereStartsFromTheStepThatWasShown(t *testing.T) {
	p := opening(t, won, "")
	p.send(protocol.Watch)
	p.do(protocol.Command{Do: protocol.Step, At: 3})
	shown := p.Scene().Prompt
	p.do(protocol.Command{Do: protocol.Step, At: 4})
	p.take(shown, "Play from here")
	if p.Table.MoveCount() != 3 {
		t.Errorf("play went on from move %d", p.Table.MoveCount())
	}
}

func TestPlayFromHereCanStartBeforeTheSolution(t *testing.T) {
	p := opening(t, won, "2H@1 2H@2 2S@1")
	p.send(protocol.Watch)
	p.do(protocol.Command{Do: protocol.Step, At: 1})
	p.take(p.Scene().Prompt, "Play from here")
	if p.Table.MoveCount() != 1 {
		t.Errorf("play went on from move %d", p.Table.MoveCount())
	}
}
