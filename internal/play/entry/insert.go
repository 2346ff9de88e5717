package entry

import (
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// A card that is skipped puts every later one a place too early, so it is put in and they all move on.

// BeginInsertion asks for a card that was skipped just before the one that is being corrected.
func (e Entry) BeginInsertion() (Entry, error) {
	if e.Correcting == 0 {
		return e, errors.New(words.EntryInsertWhere)
	}
	e.Inserting = true
	return e, nil
}

func (e Entry) insert(t *record.Table, skipped card.Card) (Result, error) {
	at := e.Correcting - 1
	place := e.form(t).enteredSlots()[at].Name
	longer := e.CancelCorrection()
	longer.Cards = slices.Insert(slices.Clone(e.Cards), at, skipped)
	f, err := longer.replay(t)
	if err != nil {
		return Result{}, err
	}
	result, err := longer.result(f)
	result.Remark = words.Paragraph(words.EntryInserted(skipped, words.EntryAt(place)), result.Remark)
	return result, err
}

// BeginInsertion asks for a card that was skipped before the wrong one or, if none has been named, for a forgotten turn.
func (c Correction) BeginInsertion(t *record.Table) (Correction, error) {
	if !c.canInsert(t) {
		return c, errors.New(words.EntryInsertWhere)
	}
	c.Inserting = true
	return c, nil
}

func (c Correction) canInsert(t *record.Table) bool {
	if t.Position().View(game.Aids{}).Shape == game.Grid {
		return c.Wrong != nil && !isFixed(t, *c.Wrong)
	}
	return c.Wrong == nil && (c.Card == nil || c.Inserting) && len(turns(t)) > 0
}

// insertSkipped mends a layout or a redeal that was entered to its end. The skipped card is then in it already,
// since the last place was filled in with whatever remained.
func insertSkipped(t *record.Table, before record.Entry, skipped card.Card) (said string, err error) {
	var told []card.Card
	var movable []int // those from the wrong place on, less any gaps that the rules leave
	for _, e := range t.Entries() {
		if e.Move != before.Move {
			continue
		}
		told = append(told, e.Card)
		if e.Index >= before.Index && !isFixed(t, e) {
			movable = append(movable, e.Index)
		}
	}
	last := len(movable) - 1
	for last >= 0 && told[movable[last]] != skipped {
		last--
	}
	if last < 1 {
		return "", errors.New(words.EntryNotLater(skipped))
	}
	for i := last; i > 0; i-- {
		told[movable[i]] = told[movable[i-1]]
	}
	told[movable[0]] = skipped
	return words.EntryInserted(skipped, describeTime(t, before)), t.Retell(before.Move, told)
}

// isFixed reports whether an entry is a gap that a redeal must leave, or an ace that heads a row.
func isFixed(t *record.Table, e record.Entry) bool {
	return isAce(e.Card) || e.Move > 0 && slotOf(t, e).Gap
}

// turns returns the cards that were turned from the pack, the earliest first.
func turns(t *record.Table) []record.Entry {
	turn := t.Position().View(game.Aids{}).DealMove
	moves := t.Moves()
	return slices.DeleteFunc(t.Entries(), func(e record.Entry) bool { return e.Move == 0 || game.Bare(moves[e.Move-1]) != turn })
}

// addForgottenTurn takes the card that was turned but not entered, the one that was turned next, or both.
func (c Correction) addForgottenTurn(t *record.Table, cards []card.Card) (next Correction, said string, err error) {
	if c.Card == nil {
		c.Card = &cards[0]
		cards = cards[1:]
	}
	switch {
	case *c.Card == card.None:
		return c, "", errors.New(words.EntryNoCard)
	case len(cards) == 0:
		return c, "", nil
	case len(cards) > 1:
		return c, "", errors.New(words.EntryOneCard)
	}
	for _, later := range slices.Backward(turns(t)) {
		if later.Card == cards[0] {
			turn := game.WithShown(t.Moves()[later.Move-1], []card.Card{*c.Card})
			return c, words.EntryTurnInserted(*c.Card, later.Card), t.Insert(later.Move-1, turn)
		}
	}
	return c, "", errors.New(words.EntryNeverTurned(cards[0]))
}

func (c Correction) insertionQuestion(t *record.Table) string {
	switch {
	case c.Wrong != nil:
		return words.EntryWhichSkipped(c.Wrong.Card, describeTime(t, *c.Wrong))
	case c.Card != nil:
		return words.EntryWhichTurnedNext(*c.Card)
	}
	return words.EntryWhichForgotten
}

func insertOffer(label string) protocol.Action { return protocol.Offer(label, protocol.Insert) }
