package games

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/plaintext"
	"github.com/patience/patience/internal/table"
)

// Read lays out a layout or a record of that game. The rules, ranks and deal
// that were asked for, if any, apply to a layout; a record must agree with them.
func Read(game table.Game, r io.Reader, asked table.Setup) (*table.Table, error) {
	input := bufio.NewReader(r)
	head, err := input.Peek(input.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	// A terminal gives its end of input only once.
	if r = input; err != nil {
		r = io.LimitReader(input, int64(len(head)))
	}
	if table.LooksLikeRecord(head) {
		return readRecord(game, r, asked)
	}
	text, err := plaintext.Read(r, layout.MaxBytes)
	if err != nil {
		return nil, err
	}
	if asked.Layout, err = game.ReadLayout(text); err != nil {
		return nil, err
	}
	rules, deal, err := layout.Declared(text)
	if err != nil {
		return nil, err
	}
	asked.Rules, asked.Deal = cmp.Or(asked.Rules, rules), cmp.Or(asked.Deal, deal)
	return table.New(game, asked)
}

func readRecord(game table.Game, r io.Reader, asked table.Setup) (*table.Table, error) {
	record, err := table.NewRecordReader(r).Only()
	if err != nil {
		return nil, err
	}
	t, err := Open(record)
	if err != nil {
		return nil, err
	}
	has := t.Setup()
	if name := game.About().Name; has.Game != name {
		return nil, fmt.Errorf("this is a record of %s, not of %s", has.Game, name)
	}
	start, err := game.Start(table.Setup{Rules: cmp.Or(asked.Rules, has.Rules), Deal: 1})
	switch {
	case err != nil:
		return nil, err
	case start.Setup().Rules != has.Rules:
		return nil, fmt.Errorf("this record is played by the rules %s, not %s", has.Rules, start.Setup().Rules)
	case asked.Ranks != 0 && asked.Ranks != has.Ranks:
		return nil, fmt.Errorf("this record is not of a game with %d ranks", asked.Ranks)
	case asked.Deal != 0 && asked.Deal != has.Deal:
		return nil, fmt.Errorf("this record is of deal %d, not %d", has.Deal, asked.Deal)
	}
	return t, nil
}
