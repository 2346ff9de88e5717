package entry

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Add takes one card, many, or the whole answer in any form that a layout may have. If it refuses a card, it takes none.
func (e Entry) Add(t *record.Table, text string) (Result, error) {
	if e.Correcting > 0 {
		return e.correctWithText(t, text)
	}
	f := e.form(t)
	whole, wholeErr := e.readWhole(f, text)
	if wholeErr == nil {
		return whole, nil
	}
	placedBefore := len(f.placed)
	grid := e.baseView(t, game.Aids{}).Shape == game.Grid
	added, err := f.addText(text, grid)
	if err != nil {
		meantWhole := strings.Count(strings.TrimSpace(text), "\n") >= 3 && wholeErr != errNotWhole
		if meantWhole {
			return Result{}, wholeErr // That reader names every fault.
		}
		if f.refused != card.None && len(f.placed) > placedBefore {
			err = fmt.Errorf("%w; %s", err, words.EntryNoneOfThemTaken)
		}
		return Result{}, e.withOfferToCorrect(t, err, f.refused)
	}
	e.Cards = slices.Concat(e.Cards, added)
	result, err := e.result(f)
	if !f.complete() {
		result.Said = describePlaced(f.placed[placedBefore:], grid)
	}
	return result, err
}

// result keeps an entry that has more to ask. One that is complete gives its move, or its game.
func (e Entry) result(f *form) (result Result, err error) {
	switch {
	case !f.complete():
		return Result{Entry: &e}, nil
	case e.IsLayout():
		e.Setup.Layout = f.answered
		result.Game, err = games.Open(record.Record{Setup: e.Setup})
	default:
		result.Move = game.WithShown(e.Move, f.answered[0])
	}
	last := f.placed[len(f.placed)-1]
	if last.card != card.None && len(f.leftOver()) > 0 {
		result.Remark = words.EntryFilledIn(last.card, last.slot.Name)
		result.FilledIn = last.card
	}
	return result, err
}

// errNotWhole never reaches the player.
var errNotWhole = errors.New("this question has no whole answer")

// readWhole reads a text as all that the entry asks for.
func (e Entry) readWhole(f *form, text string) (Result, error) {
	if !e.IsLayout() {
		if f.question.Read == nil {
			return Result{}, errNotWhole
		}
		cards, err := f.question.Read(text)
		return Result{Move: game.WithShown(e.Move, cards)}, err
	}
	g, _ := games.Find(e.Setup.Game) // An entry that fits has a game.
	rows, err := g.ReadLayout(text)
	if err != nil {
		return Result{}, err
	}
	if e.MidGame && len(rows) == 1 {
		return Result{}, errNotWhole // A rim alone is only the first part.
	}
	opened, err := games.Read(g, strings.NewReader(text), e.Setup)
	return Result{Game: opened}, err
}

// addText gives the form the cards of some lines, and returns those that it took. In a grid
// an ace stands for the gap that it leaves, and a line that another follows must end a row.
func (f *form) addText(text string, grid bool) (added []card.Card, err error) {
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' || r == '/' })
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
	if len(lines) == 0 {
		return nil, errors.New(words.EntryNoCard)
	}
	for i, line := range lines {
		cards, err := layout.Cards(line)
		if err != nil {
			return nil, err
		}
		several := len(cards) > 1
		for cards = f.trimSkipped(cards); len(cards) > 0; cards = f.trimSkipped(cards[1:]) {
			c := cards[0]
			if grid && isAce(c) && !f.complete() && !slices.ContainsFunc(f.question.Pool, isAce) {
				c = card.None
			}
			if err := f.add(c); err != nil {
				return nil, err
			}
			added = append(added, c)
		}
		if grid && several && i+1 < len(lines) && !f.betweenRows() {
			return nil, errors.New(words.EntryRowCutShort(i+1, f.slot().Name))
		}
	}
	// A card that was skipped in a list would move all those after it, so it is not put last unasked.
	missing := f.leftOver()
	if grid && f.complete() && len(added) > 1 && len(missing) > 0 {
		return nil, errors.New(words.EntryLastMissing(missing[0]))
	}
	return added, nil
}

func isAce(c card.Card) bool { return c.Rank() == card.Ace }

// describePlaced says back what was understood.
func describePlaced(placed []placedCard, grid bool) string {
	var names []string
	for _, p := range placed {
		if p.card != card.None || grid && !p.filledIn {
			names = append(names, words.CardOrGap(p.card))
		}
	}
	return words.Sentence(words.Commas(names))
}
