package play_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

// realWheel is a player with a real Cartwheel, for which a numbered deal stands in. It counts their taps on the page.
type realWheel struct {
	*player
	pack []card.Card // the rim and then the pack, less what has been entered
	taps int
}

func newRealWheel(t *testing.T, deal uint32) *realWheel {
	cards := must(games.Open(record.Record{Setup: game.Setup{Game: "cartwheel", Deal: deal}})).Position().Cards(true)
	w := &realWheel{player: opening(t, gaps, ""), pack: slices.Concat(cards["rim"].([]card.Card), cards["pack"].([]card.Card))}
	w.do(protocol.Command{Do: protocol.Deal, Name: protocol.RealDeal, Setup: game.Setup{Game: "cartwheel"}})
	for w.Asking() {
		w.enterNext()
	}
	return w
}

// enterNext names a card, by its rank and its suit.
func (w *realWheel) enterNext() protocol.Reply {
	w.taps += 2
	next := w.pack[0]
	w.pack = w.pack[1:]
	return w.doAll(protocol.Command{Do: protocol.Enter, Text: next.String()})
}

// doAll gives the reply of the last search that a command leads to.
func (w *realWheel) doAll(c protocol.Command) protocol.Reply {
	reply := must(w.Do(c))
	for reply.Think != nil {
		reply = must(w.Do(must(w.Think(*reply.Think)(w.Context()))))
	}
	return reply
}

func offersTo(speech *protocol.Speech, verb protocol.Verb) bool {
	return speech != nil && protocol.Offers(speech.Actions, verb)
}

func (w *realWheel) tapOffer(speech *protocol.Speech, verb protocol.Verb) protocol.Reply {
	w.Helper()
	if !offersTo(speech, verb) {
		w.Fatalf("%+v does not offer to %s", speech, verb)
	}
	w.taps++
	at := slices.IndexFunc(speech.Actions, func(a protocol.Action) bool { return a.Command.Do == verb })
	return w.doAll(speech.Actions[at].Command)
}

func (w *realWheel) askForHint() protocol.Reply {
	w.taps++
	return w.doAll(protocol.Command{Do: protocol.Hint})
}

func TestFollowingTheHintsSavesAThirdOfTheTapsOfAWholeCartwheel(t *testing.T) {
	w := newRealWheel(t, 1)
	reply := w.tapOffer(w.askForHint().Say, protocol.Follow)
	for w.Table.Position().Outcome() == game.Playing {
		if w.Asking() {
			reply = w.enterNext()
		} else {
			reply = w.tapOffer(reply.Say, protocol.Follow)
		}
	}
	// Without runs, the same game takes two taps for each card, and at least one for each move.
	oneByOne := 2*(100-len(w.pack)) + w.Table.MoveCount()
	t.Logf("%d taps, against %d one move at a time", w.taps, oneByOne)
	if !reply.Won || 3*w.taps > 2*oneByOne || 3*w.taps > 2*380 {
		t.Errorf("the game is %s", w.Table.Position().Outcome())
	}
}

func TestARunIsNotMadeUntilItsCardIsEntered(t *testing.T) {
	w := newRealWheel(t, 1)
	w.tapOffer(w.askForHint().Say, protocol.Follow)
	for !strings.Contains(w.Scene().Prompt.Text, "; then") {
		w.enterNext()
	}
	before := w.Table.Fingerprint()
	if prompt := w.Scene().Prompt; len(prompt.Arrows) < 2 {
		t.Errorf("%q has the arrows %v", prompt.Text, prompt.Arrows)
	}
	if reply := w.takeOffer("Stop the hints"); w.Asking() || reply.Think != nil || w.Table.Fingerprint() != before {
		t.Errorf("stopping left\n%v", w.Table.Record())
	}
}

func TestHintsGoOnForAsLongAsTheyAreTaken(t *testing.T) {
	w := newRealWheel(t, 1)
	reply := w.askForHint()
	for entered := 0; entered < 3 || len(w.View().Moves) < 2; {
		reply = w.tapOffer(reply.Say, protocol.Play)
		if w.Asking() {
			reply = w.enterNext()
			entered++
		}
	}
	hinted := reply.Say.Actions[0].Command.Move
	own := slices.DeleteFunc(w.Table.Position().Legal(), func(move string) bool { return move == hinted })[0]
	reply = w.doAll(protocol.Command{Do: protocol.Play, Move: own, Sure: true})
	if w.Asking() {
		reply = w.enterNext()
	}
	if offersTo(reply.Say, protocol.Play) {
		t.Errorf("after a move of the player's own it still hints: %v", reply.Say)
	}
}
