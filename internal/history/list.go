package history

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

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
func (f Filter) Passes(s record.Summary) bool {
	return (f.Game == "" || f.Game == s.Game) && (f.Rules == "" || f.Rules == s.Rules) && (f.Ranks == 0 || f.Ranks == s.Ranks) &&
		(f.Outcome == "" || f.Outcome == s.Outcome) && (f.Aided == nil || *f.Aided == s.Aided) && (!f.Daily || s.Daily != "")
}

// List returns the games that pass a filter, the newest first. Puzzles, and deals in which no move was made, are not games.
func List(source Source, filter Filter) ([]record.Summary, error) {
	var list []record.Summary
	err := source.Each(func(r record.Record) {
		if summary := r.Summary(); r.Moved() && !r.Puzzle.Is() && filter.Passes(summary) {
			list = append(list, summary)
		}
	})
	slices.SortFunc(list, func(a, b record.Summary) int { return b.Compare(a) })
	return list, err
}

// Last is the name of the game that was played last.
const Last = "last"

// ErrNoSuchGame comes wrapped, with the name that was asked for.
var ErrNoSuchGame = errors.New("no stored game has an id that begins")

// CouldName reports whether a word has the form of an ID, of the start of one, or of Last.
func CouldName(word string) bool {
	return word != "" && word[0] != '-' && (record.ValidID(strings.ToLower(word)) || record.ValidID(strings.ToLower(word)+"00000000"))
}

// Find opens the game with an ID, the one game whose ID begins so, or the Last.
// If kind is not empty, Last is of that kind of game.
func Find(source Source, name, kind string) (*record.Table, error) {
	name = strings.ToLower(name)
	if name == Last {
		return findLast(source, kind)
	}
	if t, err := source.Load(name); err == nil {
		return t, nil
	}
	var played, others []string
	err := source.Each(func(r record.Record) {
		switch {
		case name == "" || !strings.HasPrefix(r.ID, name):
		case r.Moved() && !r.Puzzle.Is():
			played = append(played, r.ID)
		default:
			others = append(others, r.ID)
		}
	})
	if err != nil {
		return nil, err
	}
	// A start that is unique in the list must serve, whatever else is stored.
	ids := played
	if len(ids) == 0 {
		ids = others
	}
	slices.Sort(ids)
	switch {
	case len(ids) == 0:
		return nil, fmt.Errorf("%w %.64q", ErrNoSuchGame, name)
	case len(ids) > 1:
		const mostNamed = 5
		named := strings.Join(ids[:min(len(ids), mostNamed)], ", ")
		if len(ids) > mostNamed {
			named += " and others"
		}
		return nil, fmt.Errorf("%q begins the ids of %d games (%s); give more of it", name, len(ids), named)
	}
	return source.Load(ids[0])
}

func findLast(source Source, kind string) (*record.Table, error) {
	var last record.Record
	err := source.Each(func(r record.Record) {
		begun := r.Moved() || r.Layout != nil
		if begun && !r.Puzzle.Is() && (kind == "" || kind == r.Game) && savedAfter(r, last) {
			last = r
		}
	})
	switch {
	case err != nil:
		return nil, err
	case last.ID == "":
		return nil, fmt.Errorf("there is no last game: %s has been played yet", strings.TrimSuffix("no game of "+kind, " of "))
	}
	return source.Load(last.ID)
}

func savedAfter(a, b record.Record) bool {
	return a.Updated.After(b.Updated) || a.Updated.Equal(b.Updated) && a.ID > b.ID
}
