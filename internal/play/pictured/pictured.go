// Package pictured holds a layout that was read from a picture while the player checks it, and works
// out whether it continues the game on the table. Its values never change, and never hold the picture.
package pictured

import (
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/games/gaps"
	"github.com/patience/patience/internal/picture"
	"github.com/patience/patience/internal/play/deal"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Check is a pictured layout that has not been confirmed. Its places are counted row by row, from 0.
type Check struct {
	// Setup is the new game that the cards would begin.
	Setup    game.Setup `json:"setup"`
	Doubtful []int      `json:"doubtful,omitempty"`
	// Correcting is the place whose card is being asked for, if one is.
	Correcting *int `json:"correcting,omitempty"`
	// ChoosingRules says that the rules are on show, to be changed.
	ChoosingRules bool `json:"choosingRules,omitempty"`
	// OnlyNew says that a new game was asked for, so the one on the table does not matter.
	OnlyNew bool     `json:"onlyNew,omitempty"`
	CatchUp *CatchUp `json:"catchUp,omitempty"`
}

// ReadingOf is the part of what was read that a Check command carries.
func ReadingOf(read picture.Reading) protocol.Reading {
	reading := protocol.Reading{Rows: read.Rows}
	for _, place := range read.Doubtful {
		reading.Doubtful = append(reading.Doubtful, place.Row*len(read.Rows[0])+place.Column)
	}
	return reading
}

// Begin takes the rules that were asked for, or else those of the table. Where the layout
// cannot have them, as when only one of the two has aces, it takes the layout's own.
func Begin(t *record.Table, reading protocol.Reading, asked game.Setup) (Check, error) {
	c := Check{Doubtful: reading.Doubtful, OnlyNew: asked.Game != ""}
	c.Setup = game.Setup{Game: gaps.Name, Rules: asked.Rules, RedealsLeft: asked.RedealsLeft, Layout: reading.Rows, Real: true}
	if !c.OnlyNew && t.Setup().Game == gaps.Name {
		c.Setup.Rules = t.Setup().Rules
	}
	withAllRedeals := c
	withAllRedeals.Setup.RedealsLeft = nil
	if _, err := withAllRedeals.Game(); err != nil {
		c.Setup.Rules = ""
	}
	opened, err := c.Game()
	if err != nil {
		return Check{}, err
	}
	c.Setup.Rules = opened.Setup().Rules
	return c, nil
}

// Game lays out the new game that the cards would begin.
func (c Check) Game() (*record.Table, error) { return games.Open(record.Record{Setup: c.Setup}) }

// IsSound reports whether the other methods can be used. A check that has been to the page may be anything.
func (c Check) IsSound() bool {
	opened, err := c.Game()
	if err != nil || c.Setup.Game != gaps.Name {
		return false
	}
	count := len(c.cards())
	outside := func(place int) bool { return place < 0 || place >= count }
	return len(opened.Position().View(game.Aids{}).Places) == count &&
		!slices.ContainsFunc(c.Doubtful, outside) && (c.Correcting == nil || !outside(*c.Correcting))
}

func (c Check) cards() []card.Card { return slices.Concat(c.Setup.Layout...) }

func (c Check) position() game.Position {
	opened, _ := c.Game() // The check is sound.
	return opened.Position()
}

// WithNextRules takes the next rule set that the layout can be played under.
func (c Check) WithNextRules() Check {
	sets := gaps.Game{}.About().RuleSets
	at := slices.IndexFunc(sets, func(set game.RuleChoice) bool { return set.Name == c.Setup.Rules })
	c.Setup.RedealsLeft = nil
	for i := range sets {
		next := c
		next.Setup.Rules = sets[(at+1+i)%len(sets)].Name
		if _, err := next.Game(); err == nil {
			return next
		}
	}
	return c
}

// WithFewerRedeals leaves one redeal fewer or, after none, all of them.
func (c Check) WithFewerRedeals() Check {
	left := c.redealsLeft() - 1
	if left < 0 {
		left = deal.Redeals(c.Setup)
	}
	c.Setup.RedealsLeft = &left
	return c
}

func (c Check) redealsLeft() int {
	left, _ := game.RedealsLeft(c.position())
	return left
}

// Tap asks which card is really at a place. A second tap answers with the card at another place.
func (c Check) Tap(id string) (next Check, said string, err error) {
	place := slices.IndexFunc(c.View().Places, func(p game.Place) bool { return p.ID == id })
	switch {
	case place < 0:
		return c, "", errors.New(words.CheckTapACard)
	case c.Correcting != nil:
		return c.swap(*c.Correcting, place)
	}
	c.Correcting = &place
	c.ChoosingRules = false
	return c, "", nil
}

// PlaceOf returns the ID of a card's place. Of the gaps it takes the one that is doubtful, if only one is.
func (c Check) PlaceOf(named card.Card) (string, error) {
	var places []string
	for i, p := range c.View().Places {
		if p.Card == named && (named != card.None || slices.Contains(c.Doubtful, i)) {
			places = append(places, p.ID)
		}
	}
	switch {
	case len(places) == 1:
		return places[0], nil
	case named == card.None:
		return "", errors.New(words.CheckWhichGap)
	}
	return "", errors.New(words.CheckNotInLayout(named))
}

// swap corrects a place. There is one pack, so the card that was read there goes where the right one was read.
func (c Check) swap(wrongAt, rightAt int) (Check, string, error) {
	cards, places := c.cards(), c.View().Places
	wrong, right := cards[wrongAt], cards[rightAt]
	c.Correcting = nil
	c.Doubtful = slices.DeleteFunc(slices.Clone(c.Doubtful), func(place int) bool { return place == wrongAt })
	if wrong == right {
		return c, words.CheckStays(right, places[wrongAt].Name), nil
	}
	cards[wrongAt] = right
	cards[rightAt] = wrong
	c.Setup.Layout = slices.Collect(slices.Chunk(cards, len(c.Setup.Layout[0])))
	c.CatchUp = nil
	if _, err := c.Game(); err != nil {
		return Check{}, "", err
	}
	// Nobody has looked at the other place yet. It is beyond doubt only if no third card could belong there.
	if !slices.Contains(c.Doubtful, rightAt) {
		c.Doubtful = append(c.Doubtful, rightAt)
		slices.Sort(c.Doubtful)
	} else if len(c.Doubtful) == 1 {
		c.Doubtful = nil
	}
	corrected := words.EntryCorrected(right, wrong, words.EntryAt(places[wrongAt].Name))
	return c, words.Paragraph(corrected, words.EntrySwapped(wrong, words.EntryAt(places[rightAt].Name))), nil
}
