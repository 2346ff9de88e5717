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

// Correction changes a real card of the game on the table, which may have gone on since.
// It asks for the wrong card, for which time it was entered if that is in doubt, and for the right card.
type Correction struct {
	Position string        `json:"of"` // the fingerprint of the table
	Card     *card.Card    `json:"card,omitempty"`
	Wrong    *record.Entry `json:"entry,omitempty"`
	// Inserting asks for a card that was skipped before the Wrong one. With no Wrong, the Card is a forgotten turn's.
	Inserting bool `json:"inserting,omitempty"`
}

// NewCorrection begins by asking for the wrong card.
func NewCorrection(t *record.Table) Correction { return Correction{Position: t.Fingerprint()} }

// Fits reports whether the correction can go on at a table.
func (c Correction) Fits(t *record.Table) bool {
	hasWrong := c.Wrong == nil || slices.Contains(t.Entries(), *c.Wrong)
	return c.Position == t.Fingerprint() && hasWrong && (!c.Inserting || c.canInsert(t))
}

// timesEntered returns the times that a card on the table was entered. A redeal enters its cards anew.
func timesEntered(t *record.Table, c card.Card) []record.Entry {
	times := slices.DeleteFunc(t.Entries(), func(e record.Entry) bool { return e.Card != c })
	if t.Game().About().Redeals && len(times) > 0 {
		latest := times[len(times)-1].Move
		times = slices.DeleteFunc(times, func(e record.Entry) bool { return e.Move != latest })
	}
	return times
}

// Add takes the wrong card, the right one, or both. Of several times that the wrong card was entered, it takes
// the one given, counted from 1, or else asks. Once it has both cards it changes the table, and says how.
func (c Correction) Add(t *record.Table, text string, whichTime int) (next Correction, said string, err error) {
	cards, err := layout.Cards(text)
	if err != nil {
		return c, "", err
	}
	if c.Inserting && c.Wrong == nil {
		return c.addForgottenTurn(t, cards)
	}
	if c.Wrong == nil {
		times := timesEntered(t, cards[0])
		switch {
		case len(times) == 0:
			return c, "", errors.New(words.EntryNeverEntered(cards[0]))
		case len(times) == 1:
			c.Wrong = &times[0]
		case whichTime > 0:
			c.Wrong = &times[min(whichTime, len(times))-1]
		}
		c.Card = &cards[0]
		cards = cards[1:]
	}
	switch {
	case c.Wrong == nil || len(cards) == 0:
		return c, "", nil
	case len(cards) > 1:
		return c, "", errors.New(words.EntryOneCard)
	case c.Inserting:
		said, err = insertSkipped(t, *c.Wrong, cards[0])
		return c, said, err
	case cards[0] == card.None:
		return c, "", errors.New(words.EntryCorrectTheGap)
	}
	said, err = correctTable(t, *c.Wrong, cards[0])
	return c, said, err
}

func correctTable(t *record.Table, wrong record.Entry, right card.Card) (said string, err error) {
	said = words.EntryCorrected(right, wrong.Card, describeTime(t, wrong))
	before := t.Entries()
	if err := t.Correct(wrong, right); err != nil {
		return "", err
	}
	for _, e := range t.Entries() {
		if e.Move == wrong.Move && e.Card == wrong.Card && !slices.Contains(before, e) {
			said = words.Paragraph(said, words.EntrySwapped(e.Card, describeTime(t, e)))
		}
	}
	return said, nil
}

// slotOf returns the place of a card that a move showed.
func slotOf(t *record.Table, e record.Entry) game.Slot {
	return t.PositionAt(e.Move - 1).Shows(t.Moves()[e.Move-1]).Slots[e.Index]
}

// describeTime says where and when a card was entered.
func describeTime(t *record.Table, e record.Entry) string {
	start := t.PositionAt(0).View(game.Aids{})
	if e.Move > 0 {
		slot := slotOf(t, e)
		if start.Place(slot.ID).Kind == game.Heap {
			return words.EntryAsTurned(e.Move)
		}
		return words.EntryAfterMove(slot.Name, e.Move)
	}
	// A layout begins with its single cards, in the order of the view's places.
	if e.Index < len(start.Places) && start.Places[e.Index].HoldsOneCard() {
		return words.EntryAtStart(start.Places[e.Index].Name)
	}
	return words.EntryInThePiles
}

// Picker offers the cards that have been entered and, once the wrong one is known, those that could be right.
func (c Correction) Picker(t *record.Table) *protocol.Picker {
	var cards []card.Card
	entries := t.Entries()
	if c.Inserting && c.Wrong == nil {
		entries = turns(t)
	}
	for _, e := range entries {
		cards = append(cards, e.Card)
	}
	asksForAnyCard := c.Wrong != nil || c.Inserting && c.Card == nil
	if asksForAnyCard && t.Position().View(game.Aids{}).Shape == game.Wheel {
		cards = card.Pack(card.King)
	}
	slices.Sort(cards)
	return &protocol.Picker{Cards: withoutGaps(slices.Compact(cards))}
}

// ordinals are typed to tell apart the entries of a card, or of the gaps.
var ordinals = []string{"first", "second", "third", "fourth"}

// Prompt asks for whatever the correction still lacks.
func (c Correction) Prompt(t *record.Table) protocol.Speech {
	prompt := protocol.Speech{Title: words.EntryCorrectionHeading, Text: words.EntryWhichWrong}
	switch {
	case c.Inserting:
		prompt.Text = c.insertionQuestion(t)
		if c.Wrong != nil {
			prompt.Actions = []protocol.Action{noCardOffer(words.LabelAGap, "gap")}
		}
	case c.Wrong != nil:
		prompt.Text = words.EntryWhichReally(c.Wrong.Card, describeTime(t, *c.Wrong))
		if c.canInsert(t) {
			prompt.Actions = []protocol.Action{insertOffer(words.LabelSkipped)}
		}
	case c.Card != nil:
		prompt.Text = words.Paragraph(words.EntryWhichTime(*c.Card), describeCopies(t, timesEntered(t, *c.Card)))
		for i, e := range timesEntered(t, *c.Card) {
			prompt.Actions = append(prompt.Actions, protocol.Action{
				Label:   words.Capital(describeTime(t, e)),
				Word:    ordinals[i%len(ordinals)],
				Command: protocol.Command{Do: protocol.Correct, Text: c.Card.String(), At: i + 1},
			})
		}
	case t.Position().View(game.Aids{}).Shape == game.Grid:
		prompt.Actions = []protocol.Action{noCardOffer(words.LabelAGap, "gap")}
	case c.canInsert(t):
		prompt.Actions = []protocol.Action{insertOffer(words.LabelForgottenTurn)}
	}
	prompt.Actions = append(prompt.Actions, cancelOffer())
	return prompt
}
