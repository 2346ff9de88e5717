package game

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

// Question asks which real cards lie in some places. An answer is a card for each place in
// turn, with card.None for a gap; the methods take as much of one as has been entered.
type Question struct {
	Slots []Slot
	Pool  []card.Card // every copy that can come, in pack order, with card.None for each gap that may lie anywhere
	// WhyNot says why a card cannot come, if it is not in the Pool or not among its slot's Only.
	WhyNot func(card.Card) finding.Fact
	// Read, if there is one, reads a whole answer in any form that a layout may have.
	Read func(text string) ([]card.Card, error)
	Pile bool // it may have fewer cards than slots, and card.None ends it
}

// Slot is a place that a Question asks about.
type Slot struct {
	At       finding.Slot
	ID, Name string      // as in Place
	Gap      bool        // the rules leave it empty, so it is filled in unasked
	Only     []card.Card // if it takes only some of the Pool
	Follows  []card.Card // the cards that stay just before it, which a person may read out too
}

// NewSlot returns a slot that takes any card of the Pool.
func NewSlot(at finding.Slot) Slot { return Slot{At: at, ID: at.Place.ID(), Name: words.Slot(at)} }

// Answered reports whether nothing is left to enter.
func (q *Question) Answered(entered []card.Card) bool {
	return len(entered) >= len(q.Slots) || q.Pile && slices.Contains(entered, card.None)
}

// Choices returns the cards that can come to the next place, each once, in pack order.
func (q *Question) Choices(entered []card.Card) []card.Card {
	if q.Answered(entered) {
		return nil
	}
	slot := q.Slots[len(entered)]
	if slot.Gap {
		return []card.Card{card.None}
	}
	left := slices.Compact(q.left(entered))
	if slot.Only != nil {
		left = slices.DeleteFunc(left, func(c card.Card) bool { return !slices.Contains(slot.Only, c) })
	}
	if q.Pile {
		left = slices.Insert(left, 0, card.None)
	}
	return left
}

// left returns what remains of the Pool.
func (q *Question) left(entered []card.Card) []card.Card {
	left := slices.Clone(q.Pool)
	for i, c := range entered {
		if at := slices.Index(left, c); at >= 0 && !q.Slots[i].Gap {
			left = slices.Delete(left, at, at+1)
		}
	}
	return left
}

// Fill enters the card of every next place that has only one choice.
func (q *Question) Fill(entered []card.Card) []card.Card {
	for only := q.Choices(entered); len(only) == 1; only = q.Choices(entered) {
		entered = append(slices.Clip(entered), only[0])
	}
	return entered
}

// Add enters the card of the next place, or refuses a card that cannot be there.
func (q *Question) Add(entered []card.Card, c card.Card) ([]card.Card, error) {
	if q.Answered(entered) {
		return entered, words.Refuse(finding.EveryPlaceFilled{Card: c})
	}
	if slices.Contains(q.Choices(entered), c) {
		return append(slices.Clip(entered), c), nil
	}
	slot := q.Slots[len(entered)]
	var slots []finding.Slot
	var inTheWay []finding.Place
	for i, earlier := range entered {
		if earlier == c && c != card.None {
			slots = append(slots, q.Slots[i].At)
			inTheWay = append(inTheWay, q.Slots[i].At.Place)
		}
	}
	var why finding.Fact
	switch {
	case slot.Gap:
		why = finding.RulesLeaveGap{Place: slot.At.Place, Card: c}
	case c == card.None:
		why = finding.CannotBeGap{Slot: slot.At}
	case slots != nil && !slices.Contains(q.left(entered), c):
		why = finding.AlreadyEntered{Card: c, At: slots}
	default:
		why = q.WhyNot(c)
	}
	return entered, words.Refuse(why, inTheWay...)
}
