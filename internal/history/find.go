package history

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Last is the name of the game that was played last.
const Last = "last"

// ErrNoSuchGame comes wrapped, with the name that was asked for.
var ErrNoSuchGame = errors.New(words.NoStoredGame)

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
		return nil, errors.New(words.AmbiguousID(name, ids))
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
		return nil, errors.New(words.NoLastGame(kind))
	}
	return source.Load(last.ID)
}

func savedAfter(a, b record.Record) bool {
	return a.Updated.After(b.Updated) || a.Updated.Equal(b.Updated) && a.ID > b.ID
}

// FindOwn returns the table on which a game from a file goes on as the player's own, or nil if it may be anybody's.
// A record with an ID is their own if it continues the stored game; an older copy would be saved beside
// that each time it was opened. A record with none is their own once it has been imported.
func FindOwn(source Source, t *record.Table) *record.Table {
	r := t.Record()
	if r.ID != "" {
		if stored, err := source.Load(r.ID); err == nil && mayReplace(r, stored.Record()) {
			return t
		}
		return nil
	}
	if imported, err := source.Load(nextID(fnv.New64a(), r)); err == nil && imported.Record().StartIdentity() == r.StartIdentity() {
		return imported
	}
	// An import may have found that the record only went on with a game that was here.
	var same record.Record
	_ = source.Each(func(other record.Record) { // the save that follows reports a history that fails
		if other.Deal == r.Deal && other.StartIdentity() == r.StartIdentity() && slices.Equal(other.Moves, r.Moves) && savedAfter(other, same) {
			same = other
		}
	})
	stored, _ := source.Load(same.ID)
	return stored
}
