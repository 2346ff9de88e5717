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
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/plaintext"
	"github.com/patience/patience/internal/record"
)

// Read lays out a layout, a record or a link of that game. The rules, ranks and
// deal that were asked for, if any, apply to a layout; the others must agree with them.
func Read(game game.Game, r io.Reader, asked game.Setup) (*record.Table, error) {
	r, isRecord, err := sniff(r)
	if err != nil {
		return nil, err
	}
	var t *record.Table
	if isRecord {
		t, err = ReadRecord(r)
	} else if text, unread := plaintext.Read(r, layout.MaxBytes); unread != nil {
		return nil, unread
	} else if link, isLink := record.FindLink(text); isLink {
		t, err = record.OpenLink(link, Open)
	} else {
		return readLayout(game, text, asked)
	}
	if err == nil {
		err = agree(game, t.Setup(), asked)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// ReadPasted lays out a record or a link of any game, or else a layout of that game by the rules asked for.
func ReadPasted(game game.Game, text string, asked game.Setup) (*record.Table, error) {
	r, isRecord, _ := sniff(strings.NewReader(text)) // a string cannot fail to be read
	if isRecord {
		return ReadRecord(r)
	}
	if link, isLink := record.FindLink(text); isLink {
		return record.OpenLink(link, Open)
	}
	asked.Ranks = 0 // a layout's width sets them
	return Read(game, r, asked)
}

// ReadRecord replays the one record that the input must hold.
func ReadRecord(r io.Reader) (*record.Table, error) {
	record, err := record.NewRecordReader(r).Only()
	if err != nil {
		return nil, err
	}
	return Open(record)
}

// AsRecords turns a link, or a sound layout of any game, into its record. It passes other input on unchanged.
func AsRecords(r io.Reader) (io.Reader, error) {
	r, isRecord, err := sniff(r)
	if err != nil || isRecord {
		return r, err
	}
	var taken bytes.Buffer
	text, err := plaintext.Read(io.TeeReader(r, &taken), layout.MaxBytes)
	if _, tooLarge := errors.AsType[*plaintext.TooLargeError](err); tooLarge {
		return io.MultiReader(&taken, r), nil
	} else if err != nil {
		return nil, err
	}
	if link, isLink := record.FindLink(text); isLink {
		return recordOf(record.OpenLink(link, Open))
	}
	for _, g := range All() {
		if _, err := g.ReadLayout(text); err == nil {
			return recordOf(readLayout(g, text, game.Setup{}))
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
	rules, deal, err := layout.Declared(text)
	if err != nil {
		return nil, err
	}
	asked.Rules, asked.Deal = cmp.Or(asked.Rules, rules), cmp.Or(asked.Deal, deal)
	return record.New(game, asked)
}

// agree refuses a recorded game that is not the one that was asked for.
func agree(g game.Game, has, asked game.Setup) error {
	if name := g.About().Name; has.Game != name {
		return fmt.Errorf("this is a record of %s, not of %s", has.Game, name)
	}
	start, err := g.Start(game.Setup{Rules: cmp.Or(asked.Rules, has.Rules), Deal: 1})
	switch {
	case err != nil:
		return err
	case start.Setup().Rules != has.Rules:
		return fmt.Errorf("this record is played by the rules %s, not %s", has.Rules, start.Setup().Rules)
	case asked.Ranks != 0 && asked.Ranks != has.Ranks:
		return fmt.Errorf("this record is not of a game with %d ranks", asked.Ranks)
	case asked.Deal != 0 && asked.Deal != has.Deal:
		return fmt.Errorf("this record is of deal %d, not %d", has.Deal, asked.Deal)
	}
	return nil
}
