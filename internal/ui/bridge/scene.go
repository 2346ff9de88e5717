package bridge

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// scene is a game as the page shows it, with the record that its next request will carry.
type scene struct {
	summary
	Record    string         `json:"record"`
	View      game.View      `json:"view"`
	HowToPlay []string       `json:"howToPlay"`
	CanUndo   bool           `json:"canUndo"`
	CanRedo   bool           `json:"canRedo"`
	Help      []record.Help  `json:"help,omitempty"`
	Verdict   search.Verdict `json:"verdict,omitempty"`

	Said     string   `json:"said,omitempty"`    // what has just happened
	Unsaved  string   `json:"unsaved,omitempty"` // why the record could not be saved
	Forked   bool     `json:"forked,omitempty"`  // another window had moved on, so this is now a game of its own
	Warnings []string `json:"warnings,omitempty"`
	Shared   []string `json:"shared,omitempty"` // the moves of a finished game that a link brought
}

// summary is enough to name a game in a list.
type summary struct {
	game.Setup
	ID         string          `json:"id"`
	Daily      string          `json:"daily,omitempty"`
	Difficulty game.Difficulty `json:"difficulty,omitempty"`
	Moves      int             `json:"moves"`
	Seconds    float64         `json:"seconds"`
	Result     game.Outcome    `json:"result,omitempty"`
	Updated    int64           `json:"updated"` // in Unix milliseconds
}

func summarise(r record.Record) summary {
	return summary{
		Setup: r.Setup, ID: r.ID, Daily: r.Daily, Difficulty: r.Difficulty,
		Moves: len(r.Moves), Seconds: r.Played.Seconds(), Result: r.Result.Outcome, Updated: r.Updated.UnixMilli(),
	}
}

func (c *call) show(t *record.Table) *scene {
	record := t.Record()
	return &scene{
		summary:   summarise(record),
		Record:    record.String(),
		View:      t.Position().View(c.Aids),
		HowToPlay: t.Position().HowToPlay(),
		CanUndo:   t.CanUndo(),
		CanRedo:   t.CanRedo(),
		Help:      record.Help,
		Verdict:   record.Verdict,
		Warnings:  c.history.Warnings(),
	}
}

// save shows a game once it has tried to save it. Play goes on whether or not that worked.
func (c *call) save(t *record.Table) *scene {
	c.chargeForAids(t)
	id := t.Record().ID
	err := c.history.SaveTable(t)
	s := c.show(t)
	s.Forked = id != "" && s.ID != id
	if err != nil {
		s.Unsaved = err.Error()
	}
	return s
}

func (c *call) chargeForAids(t *record.Table) {
	if c.Aids == (game.Aids{}) || !t.HasAids() || t.Position().Outcome() != game.Playing {
		return
	}
	if c.Aids.Ledger {
		t.UseHelp(record.HelpLedger)
	}
	if c.Aids.Warning {
		t.UseHelp(record.HelpWarning)
	}
}
