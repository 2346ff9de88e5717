package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/layout"
)

// A slip in a layout or a redeal mostly shows much later, when its card really comes and is refused.
// Mending changes that one card of the entry, and keeps all that have been told since.

func (s *Session) mendable() bool { return s.entering() && len(s.Entry.Told) > 0 }

func (s *Session) mending() bool {
	return s.entering() && 0 < s.Entry.Mend && s.Entry.Mend <= len(s.Entry.Told)
}

// slotsTold returns the place of each card that the player has told.
func (f *form) slotsTold() (slots []game.Slot) {
	for _, p := range f.placed {
		if !p.filled {
			slots = append(slots, p.slot)
		}
	}
	return slots
}

// timesTold returns where a card comes among those of the entry.
func (s *Session) timesTold(c card.Card) (times []int) {
	for i, told := range s.Entry.Told {
		if told == c {
			times = append(times, i)
		}
	}
	return times
}

// askAgain asks for the card told at an index, or with -1 goes back to the next place.
func (s *Session) askAgain(index int) Reply {
	s.Entry = new(*s.Entry)
	s.Entry.Mend = index + 1
	return Reply{Moved: true}
}

// tapToMend takes a tap on a card that has been told, or on a pile for its top card.
func (s *Session) tapToMend(c Command) (Reply, error) {
	for i, slot := range slices.Backward(s.form().slotsTold()) {
		if slot.ID == c.From {
			return s.askAgain(i), nil
		}
	}
	return Reply{}, nil
}

// mend is Correct for the entry. At chooses between two copies, and without it the later is meant.
func (s *Session) mend(c Command) (Reply, error) {
	cards, err := layout.Cards(c.Text)
	if err != nil || len(cards) > 2 {
		return Reply{}, errors.New("say the wrong card and then the right one, as in correct 9H 8H")
	}
	times := s.timesTold(cards[0])
	if len(times) == 0 {
		return Reply{}, errors.New(nameOf(cards[0]) + " is not among the cards that are being entered")
	} else if c.At > 0 && c.At < len(times) {
		times = times[:c.At]
	}
	if reply := s.askAgain(times[len(times)-1]); len(cards) == 1 {
		return reply, nil
	}
	return s.mendWith(cards[1].String())
}

// mendWith puts in the right card. If that has been told elsewhere and cannot come twice, the two change places.
func (s *Session) mendWith(text string) (Reply, error) {
	cards, err := layout.Cards(text)
	if err != nil {
		return Reply{}, err
	} else if len(cards) > 1 {
		return Reply{}, errors.New("give one card for the wrong one")
	}
	e, slots := *s.Entry, s.form().slotsTold()
	at, right := e.Mend-1, cards[0]
	wrong, other := e.Told[at], slices.Index(e.Told, right)
	said := fmt.Sprintf("Corrected: %s, not %s, at %s.", nameOf(right), nameOf(wrong), slots[at].Name)
	e.Told, e.Mend = slices.Clone(e.Told), 0
	e.Told[at] = right
	f, err := s.formOf(e)
	if err != nil && other >= 0 {
		e.Told[other] = wrong
		f, err = s.formOf(e)
		said += fmt.Sprintf(" That puts %s at %s.", nameOf(wrong), slots[other].Name)
	}
	if err != nil {
		return Reply{}, err
	} else if !slices.EqualFunc(f.slotsTold(), slots, func(a, b game.Slot) bool { return a.Name == b.Name }) {
		return Reply{}, errors.New("that would move the cards after it, so erase back to it instead")
	} else if wrong == right {
		return s.askAgain(-1), nil
	}
	reply, err := s.goOn(e, f)
	reply.Said = sentences(said, reply.Said)
	if err == nil && s.entering() {
		reply.Say = s.besideRest(Speech{Text: said, Tone: Aside})
		reply.Say.Marks = s.entrySpeech().Marks
	}
	return reply, err
}

// formBeforeMending is the entry as it stood when the card in question was asked for.
func (s *Session) formBeforeMending() *form {
	e := *s.Entry
	e.Told = e.Told[:e.Mend-1]
	f, _ := s.formOf(e) // all of them fit, so the first do
	return f
}

// otherCopy offers the twin of the card that is being mended, if that has been told too.
func (s *Session) otherCopy() (offers []Action) {
	c := s.Entry.Told[s.Entry.Mend-1]
	for i, index := range s.timesTold(c) {
		if index != s.Entry.Mend-1 && c != card.None && offers == nil {
			offers = []Action{{Label: "The other " + c.Symbol(), Word: "other", Command: Command{Do: Correct, Text: c.String(), At: i + 1}}}
		}
	}
	return offers
}

// clash is the refusal of a card that has been entered before, with the offer to correct that.
type clash struct {
	*game.Refusal
	offer Action
}

func (c clash) Unwrap() error { return c.Refusal }

func (s *Session) withCorrection(refusal error, c card.Card) error {
	if c == card.None {
		return refusal
	}
	found := clash{&game.Refusal{Reason: refusal.Error()}, Action{Label: "Correct it", Word: "change", Command: Command{Do: Correct, Text: c.String()}}}
	for _, index := range s.timesTold(c) {
		found.InTheWay = append(found.InTheWay, s.form().slotsTold()[index].ID)
	}
	switch {
	case found.InTheWay != nil:
	case s.Entry.Move != "" && s.View().Shape == game.Wheel && len(s.entriesOf(c)) > 0:
		found.offer.Label = "Correct an earlier " + c.Symbol()
	default:
		return refusal
	}
	return found
}
