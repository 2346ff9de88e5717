package history

import (
	"slices"

	"github.com/patience/patience/internal/game"
)

// Impossible is what a list shows in place of the outcome of a deal that has no win. A Filter takes it too.
const Impossible game.Outcome = "impossible"

// Listed returns the outcome that a list shows for a game.
func Listed(s Standing) game.Outcome {
	if s.Impossible {
		return Impossible
	}
	return s.Outcome
}

// Filter chooses among the games. A field that is left empty passes them all.
type Filter struct {
	Game    string       `json:"game,omitempty"`
	Rules   string       `json:"rules,omitempty"` // in their canonical spelling
	Ranks   int          `json:"ranks,omitempty"`
	Outcome game.Outcome `json:"outcome,omitempty"`
	Aided   *bool        `json:"aided,omitempty"`
	Daily   bool         `json:"daily,omitempty"`
}

// Passes reports whether a game is one of those chosen.
func (f Filter) Passes(s Summary) bool {
	return (f.Game == "" || f.Game == s.Game) &&
		(f.Rules == "" || f.Rules == s.Rules) &&
		(f.Ranks == 0 || f.Ranks == s.Ranks) &&
		(f.Outcome == "" || f.Outcome == s.Outcome || f.Outcome == Listed(s.Standing)) &&
		(f.Aided == nil || *f.Aided == s.Aided) &&
		(!f.Daily || s.Daily != "")
}

// List returns the games that pass a filter, the newest first. Puzzles, and deals in which no move was made, are not games.
func List(source Source, filter Filter) ([]Summary, error) {
	deals, err := readDeals(source)
	return listOf(deals, filter), err
}

func listOf(deals []deal, filter Filter) []Summary {
	attempts := slices.DeleteFunc(slices.Concat(deals...), func(a *attempt) bool { return !a.moved || !filter.Passes(a.Summary) })
	slices.SortFunc(attempts, func(a, b *attempt) int { return byBeginning(b.Summary, a.Summary) })
	list := make([]Summary, len(attempts))
	for i, a := range attempts {
		list[i] = a.Summary
	}
	return list
}
