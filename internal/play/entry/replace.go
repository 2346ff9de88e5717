package entry

import (
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// A slip in a layout or a redeal mostly shows much later, when its card really comes and is refused.
// So one card of an entry can be replaced, and all that have been entered since are kept.

// indexesOf returns where a card comes among those entered.
func (e Entry) indexesOf(c card.Card) (indexes []int) {
	for i, entered := range e.Cards {
		if entered == c {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// CancelCorrection goes back to asking for the next place.
func (e Entry) CancelCorrection() Entry {
	e.Correcting = 0
	e.Inserting = false
	return e
}

// CorrectAt asks again for the card that was entered at a place, or for the top card of a pile.
func (e Entry) CorrectAt(t *record.Table, place string) (Entry, error) {
	for i, slot := range slices.Backward(e.form(t).enteredSlots()) {
		if slot.ID == place {
			e.Correcting = i + 1
			e.Inserting = false
			return e, nil
		}
	}
	return e, errors.New(words.EntryTapACard)
}

// Correct takes the wrong card and, if the text goes on, the right one.
// Of two copies it takes the one given, counted from 1, or else the later.
func (e Entry) Correct(t *record.Table, text string, whichCopy int) (Result, error) {
	cards, err := layout.Cards(text)
	if err != nil || len(cards) > 2 {
		return Result{}, errors.New(words.EntryWrongThenRight)
	}
	indexes := e.indexesOf(cards[0])
	if len(indexes) == 0 {
		return Result{}, errors.New(words.EntryNotInList(cards[0]))
	}
	if whichCopy < 1 || whichCopy > len(indexes) {
		whichCopy = len(indexes)
	}
	e.Correcting = indexes[whichCopy-1] + 1
	e.Inserting = false
	if len(cards) == 1 {
		return Result{Entry: &e}, nil
	}
	return e.correctWith(t, cards[1])
}

func (e Entry) correctWithText(t *record.Table, text string) (Result, error) {
	cards, err := layout.Cards(text)
	if err != nil {
		return Result{}, err
	}
	if len(cards) > 1 {
		return Result{}, errors.New(words.EntryOneCard)
	}
	if e.Inserting {
		return e.insert(t, cards[0])
	}
	return e.correctWith(t, cards[0])
}

func (e Entry) correctWith(t *record.Table, right card.Card) (Result, error) {
	at := e.Correcting - 1
	wrong := e.Cards[at]
	slots := e.form(t).enteredSlots()
	corrected := e.CancelCorrection()
	if wrong == right {
		return Result{Entry: &corrected}, nil
	}
	var f *form
	swapped, err := game.CorrectCard(e.Cards, at, right, func(cards []card.Card) (err error) {
		corrected.Cards = cards
		f, err = corrected.replay(t)
		return err
	})
	if err != nil {
		return Result{}, err
	}
	if !slices.EqualFunc(f.enteredSlots(), slots, func(a, b game.Slot) bool { return a.Name == b.Name }) {
		return Result{}, errors.New(words.EntryWouldShift)
	}
	said := words.EntryCorrected(right, wrong, words.EntryAt(slots[at].Name))
	if swapped >= 0 {
		said = words.Paragraph(said, words.EntrySwapped(wrong, words.EntryAt(slots[swapped].Name)))
	}
	result, err := corrected.result(f)
	result.Remark = words.Paragraph(said, result.Remark)
	return result, err
}

// Clash is the refusal of a card that has been entered before. One of the two must be a slip.
type Clash struct {
	error
	Places []string        // the IDs of the places at which the entry has the card
	Offer  protocol.Action // to correct the earlier one
}

// withOfferToCorrect makes a Clash of a refusal if its card has been entered before.
func (e Entry) withOfferToCorrect(t *record.Table, refusal error, refused card.Card) error {
	if refused == card.None {
		return refusal
	}
	correct := protocol.Command{Do: protocol.Correct, Text: refused.String()}
	clash := Clash{error: refusal, Offer: protocol.Action{Label: words.LabelCorrectIt, Word: "change", Command: correct}}
	for _, index := range e.indexesOf(refused) {
		clash.Places = append(clash.Places, e.form(t).enteredSlots()[index].ID)
	}
	if clash.Places != nil {
		return clash
	}
	// A redeal enters its cards anew, so only in a game without one can an earlier move be at fault.
	if !e.IsLayout() && !t.Game().About().Redeals && len(timesEntered(t, refused)) > 0 {
		clash.Offer.Label = words.LabelCorrectEarlier(refused)
		return clash
	}
	return refusal
}
