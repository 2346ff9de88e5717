// Package entry takes in real cards: a whole layout, or those that a move shows. It also corrects a
// card that was entered wrongly. Its values never change, so a refused card leaves nothing behind.
package entry

import (
	"errors"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/deal"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Entry is real cards on their way to the table. It has a Move and a Position, or else a Setup.
type Entry struct {
	Move     string     `json:"move,omitempty"`
	Position string     `json:"of,omitempty"` // the fingerprint of the position in which the move is made
	Setup    game.Setup `json:"setup,omitzero"`
	MidGame  bool       `json:"begun,omitempty"` // the layout is of a game in which moves have been made

	// Hinted says that the move ends a run of hints. The others come Before it, from the Position, and are not yet made.
	Hinted bool     `json:"hinted,omitempty"`
	Before []string `json:"before,omitempty"`

	// Cards are those that the player has entered, without those that were filled in.
	Cards []card.Card `json:"told,omitempty"`
	// Correcting is the one of them that is being asked for again, counted from 1.
	Correcting int `json:"mend,omitempty"`
	// Inserting says that the card asked for goes before that one, and not in its place.
	Inserting bool `json:"inserting,omitempty"`
}

// Result is what became of an entry that was given cards. It has an Entry, a Move or a Game.
type Result struct {
	Entry *Entry        // more cards are wanted
	Move  string        // the move that was waiting, with its cards
	Game  *record.Table // the layout is complete

	Said   string // what was understood
	Remark string // what a sighted player must be told too
	// FilledIn is the last card, if it was not entered but could be no other.
	FilledIn card.Card
}

// OfLayout begins a layout under a setup's rules.
func OfLayout(wanted game.Setup) (Entry, error) {
	sample, err := deal.Sample(wanted)
	if err != nil {
		return Entry{}, err
	}
	setup := sample.Setup()
	// The sample's layout tries out the redeals left, so that a fault in them is not found after 52 cards.
	if rows, isGrid := sample.Position().Cards(false)["rows"].([][]card.Card); isGrid {
		setup.Layout = rows
		setup.RedealsLeft = wanted.RedealsLeft
		if _, err := sample.Game().Start(setup); err != nil {
			return Entry{}, err
		}
	}
	setup.Deal = 0
	setup.Layout = nil
	setup.Real = true
	return Entry{Setup: setup}, nil
}

// OfMove begins the cards that a move shows. It reports false if the move is not legal,
// shows no real cards, carries them already, or leaves no doubt of what they are.
func OfMove(t *record.Table, move string) (Entry, bool) {
	question := t.Position().Shows(move)
	if question == nil || move != game.Bare(move) || question.Answered(question.Fill(nil)) {
		return Entry{}, false
	}
	return Entry{Move: legalSpelling(t.Position(), move), Position: t.Fingerprint()}, true
}

// legalSpelling returns a legal move as the position spells it.
func legalSpelling(p game.Position, typed string) string {
	for _, move := range p.Legal() {
		if strings.EqualFold(move, strings.TrimLeft(typed, "0")) {
			return move
		}
	}
	return typed
}

// IsLayout reports whether the cards will begin a game, and not make a move in the one on the table.
func (e Entry) IsLayout() bool { return e.Move == "" }

// Fits reports whether the entry can go on at a table. The other methods need one that does.
func (e Entry) Fits(t *record.Table) bool {
	f, err := e.replay(t)
	return err == nil && !f.complete() && 0 <= e.Correcting && e.Correcting <= len(e.Cards)
}

// replay puts the entry's questions, and answers them with its cards.
func (e Entry) replay(t *record.Table) (*form, error) {
	f := newForm(func(answered [][]card.Card) *game.Question {
		if e.IsLayout() {
			return askLayout(e.Setup, answered, e.MidGame)
		}
		if answered != nil || e.Position != t.Fingerprint() {
			return nil
		}
		if now := e.positionOfMove(t); now != nil {
			return now.Shows(e.Move)
		}
		return nil
	})
	for _, c := range e.Cards {
		if err := f.add(c); err != nil {
			return nil, err
		}
	}
	return f, nil
}

// form is replay for an entry that fits.
func (e Entry) form(t *record.Table) *form {
	f, _ := e.replay(t)
	return f
}

func askLayout(setup game.Setup, answered [][]card.Card, midGame bool) *game.Question {
	g, err := games.Find(setup.Game)
	if err != nil {
		return nil
	}
	setup.Layout = answered
	question, _ := g.AskLayout(setup, midGame) // The rules were checked when the entry began.
	return question
}

// ToggleMidGame says that the layout is from the middle of a game, or that it is not after all.
func (e Entry) ToggleMidGame(t *record.Table) (Entry, error) {
	if !e.canToggleMidGame(e.form(t)) {
		return e, errors.New(words.EntryNoRim)
	}
	e = e.CancelCorrection()
	e.MidGame = !e.MidGame
	if firstEmpty := slices.Index(e.Cards, card.None); firstEmpty >= 0 {
		e.Cards = e.Cards[:firstEmpty]
	}
	return e, nil
}

// canToggleMidGame reports whether the first list is still being entered, and only a game in its middle has more.
func (e Entry) canToggleMidGame(f *form) bool {
	return e.IsLayout() && f.answered == nil && askLayout(e.Setup, [][]card.Card{f.cards}, false) == nil
}

// WithoutLast erases the last card. There must be one.
func (e Entry) WithoutLast() Entry {
	e.Cards = e.Cards[:len(e.Cards)-1]
	return e
}

// Emptied erases every card.
func (e Entry) Emptied() Entry {
	e.Cards = nil
	return e.CancelCorrection()
}
