package play

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
)

// form puts a series of questions about real cards, and fills in every card that is the only one possible.
type form struct {
	next     func(answered [][]card.Card) *game.Question // nil after the last
	answered [][]card.Card
	question *game.Question // nil once the form is complete
	told     []card.Card    // of the question

	placed  []placedCard // all so far, in order
	refused card.Card    // the last that did not fit its place
	// echoes are what has been filled in since the last card told. Someone who reads out a table says these too.
	echoes []echo
}

type placedCard struct {
	slot   game.Slot
	card   card.Card
	filled bool // in, as nothing else could be there
}

type echo struct {
	cards []card.Card
	stays bool // they were never in question, so alone they are a mistake
	last  bool // it was all that remained for its place
}

func newForm(next func([][]card.Card) *game.Question) *form {
	f := &form{next: next, question: next(nil)}
	f.advance()
	return f
}

func (f *form) slot() game.Slot      { return f.question.Slots[len(f.told)] }
func (f *form) choices() []card.Card { return f.question.Choices(f.told) }

// advance goes on to the next place that has a choice.
func (f *form) advance() {
	for f.question != nil {
		if f.question.Answered(f.told) {
			if f.question.Pile {
				f.told = slices.DeleteFunc(f.told, func(c card.Card) bool { return c == card.None })
			}
			f.answered = append(f.answered, f.told)
			f.question, f.told = f.next(f.answered), nil
			continue
		}
		f.echoes = append(f.echoes, echo{cards: f.slot().Follows, stays: true})
		only := f.choices()
		if len(only) != 1 {
			return
		}
		f.placed, f.echoes = append(f.placed, placedCard{f.slot(), only[0], true}), append(f.echoes, echo{cards: only, last: !f.slot().Gap})
		f.told = append(f.told, only[0])
	}
}

// tell gives the next place its card.
func (f *form) tell(c card.Card) error {
	if f.question == nil {
		return &game.Refusal{Reason: "every place has its card, so there is no room for " + c.Symbol()}
	}
	told, err := f.question.Add(f.told, c)
	if err != nil {
		f.refused = c
		return err
	}
	f.placed = append(f.placed, placedCard{slot: f.slot(), card: c})
	f.told, f.echoes = told, nil
	f.advance()
	return nil
}

// pastEchoes returns the cards without those at their head that only repeat what is filled in.
func (f *form) pastEchoes(cards []card.Card) []card.Card {
	for i, e := range f.echoes {
		if n := len(e.cards); (n < len(cards) || n == len(cards) && !e.stays) && slices.Equal(cards[:n], e.cards) {
			cards, f.echoes[i] = cards[n:], echo{}
		}
	}
	return cards
}

// unsaid returns what has been filled in, since the last card told, only because it was left over.
func (f *form) unsaid() (cards []card.Card) {
	for _, e := range f.echoes {
		if e.last {
			cards = append(cards, e.cards...)
		}
	}
	return cards
}

// betweenRows reports whether a row has been finished, and no card of the next one told.
func (f *form) betweenRows() bool {
	if f.question == nil {
		return true
	}
	at := len(f.told)
	for at > 0 && f.question.Slots[at-1].Gap {
		at--
	}
	return at == 0 || f.question.Slots[at].Follows != nil
}
