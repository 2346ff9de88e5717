package entry

import (
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// form puts a series of questions about real cards, and fills in every card that is the only one possible.
type form struct {
	next     func(answered [][]card.Card) *game.Question // It gives nil after the last.
	answered [][]card.Card
	question *game.Question // nil once the form is complete
	cards    []card.Card    // the answer to it so far

	placed  []placedCard // all so far, in order
	refused card.Card    // the last that did not fit its place
	// skipped is what the form has passed since the last card entered. Someone who reads out a table says these too.
	skipped []skippedCards
}

type placedCard struct {
	slot     game.Slot
	card     card.Card
	filledIn bool // nothing else could be there
}

type skippedCards struct {
	cards    []card.Card
	stayed   bool // they were never in question, so to enter them alone is a mistake
	leftOver bool // it was the last card that remained for its place
}

func newForm(next func([][]card.Card) *game.Question) *form {
	f := &form{next: next, question: next(nil)}
	f.advance()
	return f
}

func (f *form) complete() bool       { return f.question == nil }
func (f *form) slot() game.Slot      { return f.question.Slots[len(f.cards)] }
func (f *form) choices() []card.Card { return f.question.Choices(f.cards) }

// advance goes on to the next place that has a choice.
func (f *form) advance() {
	for !f.complete() {
		if f.question.Answered(f.cards) {
			f.nextQuestion()
			continue
		}
		slot, choices := f.slot(), f.choices()
		f.skipped = append(f.skipped, skippedCards{cards: slot.Follows, stayed: true})
		if len(choices) != 1 {
			return
		}
		f.placed = append(f.placed, placedCard{slot: slot, card: choices[0], filledIn: true})
		f.skipped = append(f.skipped, skippedCards{cards: choices, leftOver: !slot.Gap})
		f.cards = append(f.cards, choices[0])
	}
}

func (f *form) nextQuestion() {
	if f.question.Pile {
		f.cards = withoutGaps(f.cards)
	}
	f.answered = append(f.answered, f.cards)
	f.question = f.next(f.answered)
	f.cards = nil
}

func withoutGaps(cards []card.Card) []card.Card {
	return slices.DeleteFunc(cards, func(c card.Card) bool { return c == card.None })
}

// add gives the next place its card.
func (f *form) add(c card.Card) error {
	if f.complete() {
		return errors.New(words.EntryNoRoom(c))
	}
	cards, err := f.question.Add(f.cards, c)
	if err != nil {
		f.refused = c
		return err
	}
	f.placed = append(f.placed, placedCard{slot: f.slot(), card: c})
	f.cards = cards
	f.skipped = nil
	f.advance()
	return nil
}

// trimSkipped returns the cards without those at their head that only repeat what the form has passed.
func (f *form) trimSkipped(cards []card.Card) []card.Card {
	for i, skipped := range f.skipped {
		n := len(skipped.cards)
		mayBeRepeated := n < len(cards) || n == len(cards) && !skipped.stayed
		if mayBeRepeated && slices.Equal(cards[:n], skipped.cards) {
			cards = cards[n:]
			f.skipped[i] = skippedCards{}
		}
	}
	return cards
}

// leftOver returns what has been filled in, since the last card entered, only because nothing else remained.
func (f *form) leftOver() (cards []card.Card) {
	for _, skipped := range f.skipped {
		if skipped.leftOver {
			cards = append(cards, skipped.cards...)
		}
	}
	return cards
}

// betweenRows reports whether a row has been finished, and no card of the next one entered.
func (f *form) betweenRows() bool {
	if f.complete() {
		return true
	}
	at := len(f.cards)
	for at > 0 && f.question.Slots[at-1].Gap {
		at--
	}
	return at == 0 || f.question.Slots[at].Follows != nil
}

// enteredSlots returns the place of each card that the player has entered.
func (f *form) enteredSlots() (slots []game.Slot) {
	for _, placed := range f.placed {
		if !placed.filledIn {
			slots = append(slots, placed.slot)
		}
	}
	return slots
}
