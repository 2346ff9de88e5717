package games

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Read lays out a layout, a record or a link of that game. Whatever was
// asked for applies to a layout; the others must agree with it.
func Read(game game.Game, r io.Reader, asked game.Setup) (*record.Table, error) {
	return read(game, r, asked, false)
}

// ReadToSolve is Read, but takes a layout for real cards if it would need a shuffle that has no number.
func ReadToSolve(game game.Game, r io.Reader, asked game.Setup) (*record.Table, error) {
	return read(game, r, asked, true)
}

func read(game game.Game, r io.Reader, asked game.Setup, unshuffled bool) (*record.Table, error) {
	in, err := classify(r)
	if err != nil {
		return nil, err
	}
	if in.isLayout() {
		t, err := openLayout(game, in.content, asked)
		if err == nil && unshuffled {
			return asRealCards(t), nil
		}
		return t, err
	}
	t, err := in.openRecorded()
	if err != nil {
		return nil, err
	}
	if err := Agree(game, t, asked); err != nil {
		return nil, err
	}
	return t, nil
}

// asRealCards takes a layout whose shuffles nobody chose for real cards.
func asRealCards(t *record.Table) *record.Table {
	if t.Setup().Deal != 0 || !game.ShuffleOf(t.Position()).Invented {
		return t
	}
	setup := t.Setup()
	setup.Real = true
	real, _ := record.New(t.Game(), setup) // those cards are on a table already
	return real
}

// ReadPasted lays out a record or a link of any game, or else a layout of that game by the rules asked for.
func ReadPasted(game game.Game, text string, asked game.Setup) (*record.Table, error) {
	in, err := classify(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	if !in.isLayout() {
		return in.openRecorded()
	}
	asked.Ranks = 0 // a layout's width sets them
	t, err := openLayout(game, in.content, asked)
	if err != nil {
		// A form always names rules, but a layout such as a Moon game's may call for its own.
		asked.Rules = ""
		if own, unread := openLayout(game, in.content, asked); unread == nil && own.Setup().Rules != adapt.DefaultRules {
			return own, nil
		}
	}
	return t, err
}

// ReadRecord replays the one record that the input must hold.
func ReadRecord(r io.Reader) (*record.Table, error) {
	record, err := record.NewRecordReader(r).Only()
	if err != nil {
		return nil, err
	}
	return Open(record)
}

// AsRecords turns a link, or a sound layout of any game, into its record. Whatever was asked for
// applies to a layout. It passes other input on unchanged.
func AsRecords(r io.Reader, asked game.Setup) (io.Reader, error) {
	in, err := classify(r)
	switch {
	case err != nil:
		return nil, err
	case in.link != "":
		return recordOf(OpenLink(in.link))
	case in.isRecord:
		return in.whole, nil
	}
	for _, g := range All() {
		if cards, _, _ := readLayout(g, in.content); cards != nil { // a fault in what it declares is given by openLayout
			return recordOf(openLayout(g, in.content, asked))
		}
	}
	return in.whole, nil
}

func recordOf(t *record.Table, err error) (io.Reader, error) {
	if err != nil {
		return nil, err
	}
	return strings.NewReader(t.Record().String()), nil
}

// openLayout deals a layout as it was asked for and, where nothing was asked, as it declares itself.
func openLayout(game game.Game, content []byte, asked game.Setup) (*record.Table, error) {
	cards, declared, err := readLayout(game, content)
	if err != nil {
		return nil, err
	}
	asked.Layout = cards
	asked.Rules = cmp.Or(asked.Rules, declared.Rules)
	if !asked.Real {
		asked.Deal = cmp.Or(asked.Deal, declared.Deal)
	}
	if declared.Rules == "" || strings.EqualFold(asked.Rules, declared.Rules) { // other rules have other redeals
		asked.RedealsLeft = cmp.Or(asked.RedealsLeft, declared.RedealsLeft)
	}
	return record.New(game, asked)
}

// Agree refuses a recorded game that is not the one that was asked for.
func Agree(g game.Game, t *record.Table, asked game.Setup) error {
	has := t.Setup()
	if name := g.About().Name; has.Game != name {
		return errors.New(words.RecordOfAnotherGame(has.Game, name))
	}
	start, err := g.Start(game.Setup{Rules: cmp.Or(asked.Rules, has.Rules), Deal: 1})
	left, hasRedeals := game.RedealsLeft(t.Position())
	switch {
	case err != nil:
		return err
	case start.Setup().Rules != has.Rules:
		return errors.New(words.RecordHasOtherRules(has.Rules, start.Setup().Rules))
	case asked.Ranks != 0 && asked.Ranks != has.Ranks:
		return errors.New(words.RecordHasOtherRanks(asked.Ranks))
	case asked.Real && !has.Real:
		return errors.New(words.RecordIsNotReal)
	case asked.RedealsLeft != nil && (!hasRedeals || left != *asked.RedealsLeft):
		return errors.New(words.RecordHasOtherRedeals(*asked.RedealsLeft))
	case asked.Deal != 0 && asked.Deal != has.Deal:
		return errors.New(words.RecordOfAnotherDeal(has.Deal, asked.Deal))
	}
	return nil
}
