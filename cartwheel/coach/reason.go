package coach

import (
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

const noWinInSight = "no way to a win is in sight"

func sureReason(packLeft int) string {
	return fmt.Sprintf("leads to a win, however the pack's last %d cards lie", packLeft)
}

// reason states facts about a move that can be checked on the table.
func reason(w *cartwheel.Wheel, m cartwheel.Move) string {
	if m == cartwheel.Turn {
		return turnReason(w)
	}
	if w.Rules().StrictHeap && m.Source() == cartwheel.Heap {
		return fmt.Sprintf("the heap's %s fits, so these rules say it goes first", w.At(cartwheel.Heap).Symbol())
	}
	why := hubReason(w, m.Source())
	if m.Target() == cartwheel.Spoke {
		why = spokeReason(w, m.Source())
	}
	if top := heapRefill(w); top != card.None && m.Source() != cartwheel.Heap {
		why += fmt.Sprintf("; it lets the heap's %s into the rim", top.Symbol())
	}
	return why
}

// heapRefill returns the card that would fill a vacancy, if that is the heap's.
func heapRefill(w *cartwheel.Wheel) card.Card {
	if w.Rules().Refill != cartwheel.HeapFirst {
		return card.None
	}
	return w.At(cartwheel.Heap)
}

func spokeReason(w *cartwheel.Wheel, from cartwheel.Source) string {
	c := w.At(from)
	if w.Doubles(c) {
		return fmt.Sprintf("the other %s is already on the Hub, so the Spoke needs this one", c.Symbol())
	}
	return fmt.Sprintf("the Spoke takes %s, and the other, %s, can go to the Hub", c.Symbol(), twinPlace(w, from))
}

func hubReason(w *cartwheel.Wheel, from cartwheel.Source) string {
	c := w.At(from)
	switch {
	case c.Suit() == card.Spades:
		return fmt.Sprintf("%s is a spade, so only the Hub can take it", c.Symbol())
	case w.Spoke(c.Suit()) >= c.Rank():
		return fmt.Sprintf("the other %s is already on its Spoke, so only the Hub can take this one", c.Symbol())
	}
	return fmt.Sprintf("the Hub takes %s, and the other, %s, can go to the Spoke", c.Symbol(), twinPlace(w, from))
}

// twinPlace says where the other copy of a playable card is, when neither is built.
func twinPlace(w *cartwheel.Wheel, from cartwheel.Source) string {
	c := w.At(from)
	onRim, inHeap := copies(w.Rim(), c), copies(w.Heap(), c)
	switch {
	case onRim+inHeap == 1:
		return "still in the pack"
	case onRim == 2 || onRim == 1 && from == cartwheel.Heap:
		return "on the rim"
	}
	return "in the heap"
}

func turnReason(w *cartwheel.Wheel) string {
	builds := slices.DeleteFunc(bookOrder(w), func(m cartwheel.Move) bool { return m == cartwheel.Turn })
	if len(builds) == 0 {
		return "nothing fits the Hub or a Spoke"
	}
	first := builds[0]
	name, top := w.At(first.Source()).Symbol(), heapRefill(w)
	switch {
	case adviceFor(w, first) == doubling:
		return fmt.Sprintf("%s fits the Hub, but the other %[1]s is already there, so its Spoke needs this one", name)
	case first.Source() == cartwheel.Heap:
		return fmt.Sprintf("the heap's %s fits, but looks more useful later", name)
	case top != card.None:
		return fmt.Sprintf("%s can wait: building it now would spend its rim place on the heap's %s", name, top.Symbol())
	case w.Rules().Refill == cartwheel.HeapFirst:
		return fmt.Sprintf("%s can wait: turning first shows the next card before it gets a rim place", name)
	}
	return fmt.Sprintf("%s fits, but looks more useful later", name)
}
