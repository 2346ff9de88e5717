package games

import (
	"bytes"
	"io"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/textfile"
)

// input is a file or a paste, known by its content as records, a link or else a layout.
type input struct {
	whole    io.Reader // all of it, from its first byte
	content  []byte    // as much as a layout may have and a byte more, which shows that it is too large
	isRecord bool
	link     string
}

func (in input) isLayout() bool { return !in.isRecord && in.link == "" }

// classify reads no more than a layout may have, since a stream of records has no limit.
func classify(r io.Reader) (input, error) {
	const headBytes = 4096 // enough to know a record by
	in := input{whole: r}
	if err := in.readUpTo(headBytes); err != nil {
		return input{}, err
	}
	in.isRecord = record.LooksLikeRecord(in.content)
	if in.isRecord {
		return in, nil
	}
	if err := in.readUpTo(layout.MaxBytes + 1); err != nil {
		return input{}, err
	}
	if link, isLink := record.FindLink(textfile.Clean(string(in.content))); isLink && len(in.content) <= layout.MaxBytes {
		in.link = link
	}
	return in, nil
}

// readUpTo makes content the first so many bytes, and leaves whole at the first byte.
func (in *input) readUpTo(size int) (err error) {
	in.content, err = io.ReadAll(io.LimitReader(in.whole, int64(size)))
	if len(in.content) < size {
		in.whole = bytes.NewReader(in.content) // a terminal gives its end of input only once
	} else {
		in.whole = io.MultiReader(bytes.NewReader(in.content), in.whole)
	}
	return err
}

// openRecorded replays a link, or the one record that the input must hold.
func (in input) openRecorded() (*record.Table, error) {
	if in.isRecord {
		return ReadRecord(in.whole)
	}
	return OpenLink(in.link)
}

// readLayout is the one place where the bytes of a file or a paste become a layout.
func readLayout(g game.Game, content []byte) ([][]card.Card, layout.Declaration, error) {
	text, err := textfile.Read(bytes.NewReader(content), layout.MaxBytes)
	if err != nil {
		return nil, layout.Declaration{}, err
	}
	cards, err := g.ReadLayout(text)
	if err != nil {
		return nil, layout.Declaration{}, err
	}
	declared, err := layout.Declared(text)
	return cards, declared, err
}
