package method_test

import (
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/method"
)

// play plays a deal with so many cards in mind, and shows each position and choice.
func play(t *testing.T, p cartwheel.Position, points method.Points, room int, show func(cartwheel.Wheel, []card.Card, method.Choice)) (won bool) {
	memory := method.ShortMemory{Room: room}
	for {
		inMind := memory.Recall(p.Wheel)
		choice, ok := points.Choose(p.Wheel, inMind)
		if !ok {
			if len(p.Moves()) > 0 {
				t.Fatal("the method stops while a move is left")
			}
			return p.Won()
		}
		show(p.Wheel, inMind, choice)
		var err error
		if p, err = p.Play(choice.Move); err != nil {
			t.Fatalf("%+v: %v", choice, err)
		}
	}
}

func TestItKeepsItsRules(t *testing.T) {
	met := map[method.Rule]bool{}
	heapToSpoke := cartwheel.Build(cartwheel.Heap, cartwheel.Spoke)
	check := func(w cartwheel.Wheel, inMind []card.Card, choice method.Choice) {
		met[choice.Rule] = true
		if !slices.Equal(inMind, method.Reserved(w)) {
			t.Fatalf("with room for all it has %v in mind, not %v", inMind, method.Reserved(w))
		}
		if slices.Contains(w.Moves(), heapToSpoke) && choice.Move != heapToSpoke {
			t.Errorf("%+v leaves a card on the heap that fits its Spoke", choice)
		}
		toHub := choice.Move != cartwheel.Turn && choice.Move.Target() == cartwheel.Hub
		if toHub && slices.Contains(inMind, choice.Card) != (choice.Rule == method.Forced) {
			t.Errorf("%+v, with %v reserved", choice, inMind)
		}
		if (choice.Score < 0) != (choice.Rule == method.HoldBack) || choice.Score != method.Printed().Score(choice.Counts) {
			t.Errorf("%+v does not follow its score", choice)
		}
	}
	for deal := range uint32(60) {
		rules := cartwheel.Rules{Refill: cartwheel.Refill(deal % 3), StrictHeap: deal%2 == 0}
		play(t, cartwheel.Deal(deal+1, rules), method.Printed(), cartwheel.HubSize, check)
	}
	if len(met) != int(method.Forced)+1 {
		t.Errorf("only the rules %v were met", met)
	}
}

func TestAShortMemoryNeverRegainsACard(t *testing.T) {
	for deal := uint32(1); deal <= 20; deal++ {
		var before []card.Card
		start := cartwheel.Deal(deal, cartwheel.Rules{})
		play(t, start, method.PrintedForSevenCards(), method.SevenCards, func(w cartwheel.Wheel, inMind []card.Card, _ method.Choice) {
			onShow := w.Hub()[len(w.Hub())-1]
			regained := slices.ContainsFunc(inMind, func(c card.Card) bool { return c != onShow && !slices.Contains(before, c) })
			if regained || len(inMind) > method.SevenCards {
				t.Fatalf("deal %d: it has %v in mind after %v", deal, inMind, before)
			}
			before = inMind
		})
	}
}

// The counts are a signature: if one changes, so must the strategy page and the findings.
func TestItWinsAsItDid(t *testing.T) {
	ignore := func(cartwheel.Wheel, []card.Card, method.Choice) {}
	whole, seven := 0, 0
	for deal := uint32(1); deal <= 200; deal++ {
		start := cartwheel.Deal(deal, cartwheel.Rules{})
		if play(t, start, method.Printed(), cartwheel.HubSize, ignore) {
			whole++
		}
		if play(t, start, method.PrintedForSevenCards(), method.SevenCards, ignore) {
			seven++
		}
	}
	if whole != 154 || seven != 103 {
		t.Errorf("it wins %d of 200 deals, and %d with seven cards in mind", whole, seven)
	}
}
