// Package bridge is all that the page can ask of the engine: one JSON request in, one JSON answer out.
// It holds no state, since a request carries its game's record. It is private to the page.
package bridge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

// History is the player's games, on disk or in a browser's storage.
type History interface {
	SaveTable(*record.Table) error
	// InHand opens the game last saved of one kind, or of any. It is nil if there is none.
	InHand(game string) *record.Table
	Load(id string) (*record.Table, error)
	Each(visit func(record.Record)) error
	Export(io.Writer) (int, error)
	Import(io.Reader) (record.Imported, error)
	// Warnings names the stored games that have failed to open since it was last called.
	Warnings() []string
}

// request has the fields of every operation; each reads those that it needs.
type request struct {
	Record  string    `json:"record"`
	Aids    game.Aids `json:"aids"`
	Seconds float64   `json:"seconds"` // spent since the record was last sent

	Move string   `json:"move"`
	From string   `json:"from"`
	To   string   `json:"to"`
	At   int      `json:"at"`   // a number of moves into the record
	Line []string `json:"line"` // moves to follow from there
	Win  []string `json:"win"`  // a win that a search has found, for hints to keep to

	Help    record.Help `json:"help"`
	Verdict string      `json:"verdict"`

	ID    string        `json:"id"`
	Link  string        `json:"link"`
	Setup game.Setup    `json:"setup"`
	Wish  analysis.Wish `json:"wish"`
	Text  string        `json:"text"` // a layout or a record, as it was pasted
	File  []byte        `json:"file"`
}

// call is a request being answered.
type call struct {
	request
	ctx     context.Context
	history History
}

type failure struct {
	Error    string   `json:"error"`
	InTheWay []string `json:"inTheWay,omitempty"`
}

// Answer carries out an operation. Whatever goes wrong, it returns JSON: an object with "error".
func Answer(ctx context.Context, history History, op string, body []byte) []byte {
	result, err := carryOut(&call{ctx: ctx, history: history}, op, body)
	if err != nil {
		failed := failure{Error: err.Error()}
		if refusal, ok := errors.AsType[*game.Refusal](err); ok {
			failed.InTheWay = refusal.InTheWay
		}
		result = failed
	}
	answer, err := json.Marshal(result)
	if err != nil {
		answer, _ = json.Marshal(failure{Error: err.Error()})
	}
	return answer
}

func carryOut(c *call, op string, body []byte) (any, error) {
	if err := checkSize(op, body); err != nil {
		return nil, err
	}
	if err := json.Unmarshal(body, &c.request); err != nil {
		return nil, fmt.Errorf("the request cannot be read: %w", err)
	}
	operate := c.operation(op)
	if operate == nil {
		operate = c.search(op)
	}
	if operate == nil {
		return nil, fmt.Errorf("there is no operation called %.20q", op)
	}
	return operate()
}

type operation func() (any, error)

func (c *call) operation(op string) operation {
	if change := c.change(op); change != nil {
		return c.withTable(func(t *record.Table) (any, error) { return c.edit(t, change) })
	}
	switch op {
	case "games":
		return listGames
	case "resume":
		return c.resume
	case "reload":
		return c.reload
	case "deal":
		return c.deal
	case "link":
		return c.openLink
	case "attempt":
		return c.withTable(c.attempt)
	case "look":
		return c.withTable(c.look)
	case "story":
		return c.withTable(c.story)
	case "share":
		return c.withTable(share)
	case "statistics":
		return c.statistics
	case "export":
		return c.export
	case "import":
		return c.importFile
	}
	return nil
}

// withTable lays out the request's record for an operation.
func (c *call) withTable(operate func(*record.Table) (any, error)) operation {
	return func() (any, error) {
		t, err := games.ReadRecord(strings.NewReader(c.Record))
		if err != nil {
			return nil, err
		}
		return operate(t)
	}
}
