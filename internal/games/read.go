package games

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/textfile"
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
	r, isRecord, err := sniff(r)
	if err != nil {
		return nil, err
	}
	var t *record.Table
	if isRecord {
		t, err = ReadRecord(r)
	} else if text, unread := textfile.Read(r, layout.MaxBytes); unread != nil {
		return nil, unread
	} else if link, isLink := record.FindLink(text); isLink {
		t, err = OpenLink(link)
	} else if t, err = readLayout(game, text, asked); err == nil && unshuffled {
		return asRealCards(t), nil
	} else {
		return t, err
	}
	if err == nil {
		err = Agree(game, t, asked)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// asRealCards takes a layout whose shuffles nobody chose for real cards.
func asRealCards(t *record.Table) *record.Table {
	if t.Setup().Deal != 0 || t.Position().MadeUp() == "" {
		return t
	}
	setup := t.Setup()
	setup.Real = true
	real, _ := record.New(t.Game(), setup) // those cards are on a table already
	return real
}

// ReadPasted lays out a record or a link of any game, or else a layout of that game by the rules asked for.
func ReadPasted(game game.Game, text string, asked game.Setup) (*record.Table, error) {
	r, isRecord, _ := sniff(strings.NewReader(text)) // a string cannot fail to be read
	if isRecord {
		return ReadRecord(r)
	}
	if link, isLink := record.FindLink(text); isLink {
		return OpenLink(link)
	}
	asked.Ranks = 0 // a layout's width sets them
	t, err := Read(game, r, asked)
	if err != nil {
		// A form always names rules, but a layout such as a Moon game's may call for its own.
		asked.Rules = ""
		if own, unread := Read(game, strings.NewReader(text), asked); unread == nil && own.Setup().Rules != adapt.DefaultRules {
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
	r, isRecord, err := sniff(r)
	if err != nil || isRecord {
		return r, err
	}
	var taken bytes.Buffer
	text, err := textfile.Read(io.TeeReader(r, &taken), layout.MaxBytes)
	if _, tooLarge := errors.AsType[*textfile.TooLargeError](err); tooLarge {
		return io.MultiReader(&taken, r), nil
	} else if err != nil {
		return nil, err
	}
	if link, isLink := record.FindLink(text); isLink {
		return recordOf(OpenLink(link))
	}
	for _, g := range All() {
		if _, err := g.ReadLayout(text); err == nil {
			return recordOf(readLayout(g, text, asked))
		}
	}
	return &taken, nil
}

func recordOf(t *record.Table, err error) (io.Reader, error) {
	if err != nil {
		return nil, err
	}
	return strings.NewReader(t.Record().String()), nil
}

// sniff looks at the beginning of the input, and returns a reader of all of it.
func sniff(r io.Reader) (all io.Reader, isRecord bool, err error) {
	input := bufio.NewReader(r)
	head, err := input.Peek(input.Size())
	if errors.Is(err, io.EOF) { // a terminal gives its end of input only once
		return bytes.NewReader(head), record.LooksLikeRecord(head), nil
	}
	return input, record.LooksLikeRecord(head), err
}

func readLayout(game game.Game, text string, asked game.Setup) (t *record.Table, err error) {
	if asked.Layout, err = game.ReadLayout(text); err != nil {
		return nil, err
	}
	declared, err := layout.Declared(text)
	if err != nil {
		return nil, err
	}
	if asked.Rules = cmp.Or(asked.Rules, declared.Rules); !asked.Real {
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
		return fmt.Errorf("this is a record of %s, not of %s", has.Game, name)
	}
	start, err := g.Start(game.Setup{Rules: cmp.Or(asked.Rules, has.Rules), Deal: 1})
	left, hasRedeals := t.Position().RedealsLeft()
	switch {
	case err != nil:
		return err
	case start.Setup().Rules != has.Rules:
		return fmt.Errorf("this record is played by the rules %s, not %s", has.Rules, start.Setup().Rules)
	case asked.Ranks != 0 && asked.Ranks != has.Ranks:
		return fmt.Errorf("this record is not of a game with %d ranks", asked.Ranks)
	case asked.Real && !has.Real:
		return errors.New("this record is not of real cards")
	case asked.RedealsLeft != nil && (!hasRedeals || left != *asked.RedealsLeft):
		return fmt.Errorf("this record is not of a game whose redeals left are %d", *asked.RedealsLeft)
	case asked.Deal != 0 && asked.Deal != has.Deal:
		return fmt.Errorf("this record is of deal %d, not %d", has.Deal, asked.Deal)
	}
	return nil
}
