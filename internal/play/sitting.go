// Package play is what the terminal table and the line-by-line game share:
// the game in hand, its saving and its clock, the help, and the words for them.
package play

import (
	"cmp"
	"context"
	"io"
	"slices"
	"time"

	"golang.org/x/term"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
)

// Options say what to play, and where.
type Options struct {
	Store *store.Store  // nil plays unsaved
	Table *record.Table // nil resumes the game in hand, or deals one
	Game  string        // whose game in hand; empty means the last one played
	In    io.Reader
	Out   io.Writer
}

// IsTerminal reports whether a reader or writer is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(interface{ Fd() uintptr })
	return ok && term.IsTerminal(int(file.Fd()))
}

// Sitting is one player's time at the table. It serves one goroutine; its Tasks may run on others.
type Sitting struct {
	store   *store.Store
	table   *record.Table
	aids    game.Aids
	coaches coaches
	clock   clock

	changed []*record.Table // since they were last saved, the game in hand last
	tried   bool            // to save them as they now stand
	unsaved error
	notices []string
}

// Begin sits down to a game.
func Begin(ctx context.Context, o Options) (*Sitting, error) {
	s := &Sitting{store: o.Store, coaches: newCoaches(), clock: clock{now: time.Now}}
	if o.Table != nil {
		s.Take(o.Table)
		return s, nil
	}
	return s, s.Resume(ctx, o.Game)
}

// Resume takes up a game's game in hand or, if it has none, a random deal.
func (s *Sitting) Resume(ctx context.Context, name string) error {
	g, err := games.Find(cmp.Or(name, games.Names()[0]))
	if err != nil {
		return err
	}
	if name != "" {
		name = g.About().Name
	}
	t := s.inHand(name)
	switch {
	case t == nil:
		if t, err = Deal(g, game.Setup{}, RandomDeal)(ctx); err != nil {
			return err
		}
	case name == "": // it is in hand already, and a save would make a copy that is open elsewhere stale
		s.sitAt(t)
		return nil
	}
	s.Take(t)
	return nil
}

func (s *Sitting) inHand(game string) *record.Table {
	for _, t := range slices.Backward(s.changed) {
		if t.Setup().Game == game {
			return t
		}
	}
	if s.store == nil {
		return nil
	}
	return s.store.InHand(game)
}

// Take makes t the game in hand, with no aids on. The one before it stays in the history.
// A finished game with no identity may be anybody's, so it is not saved unless the player goes on with it.
func (s *Sitting) Take(t *record.Table) {
	s.sitAt(t)
	outcome := t.Position().Outcome()
	own := t.Record().ID != "" || slices.Contains(s.changed, t)
	switch {
	case own || outcome == game.Playing || t.MoveCount() == 0:
		s.touch()
	case outcome == game.Won:
		t.NoteWinShown()
	}
}

func (s *Sitting) sitAt(t *record.Table) {
	s.table, s.aids, s.clock.since = t, game.Aids{}, s.clock.now()
}

// Table returns the game in hand, for reading. Changes go through the Sitting, so that they are saved.
func (s *Sitting) Table() *record.Table { return s.table }

// View returns the position in view, with the aids that are on.
func (s *Sitting) View() game.View { return s.table.Position().View(s.aids) }

// Shared returns the game so far as a record that anyone can replay, with nothing of the player's history.
func (s *Sitting) Shared() string {
	return record.Record{Setup: s.table.Setup(), Moves: s.table.Moves()}.String()
}

// PlaceOf returns the place with that ID, or the zero Place.
func PlaceOf(view game.View, id string) game.Place {
	if i := slices.IndexFunc(view.Places, func(p game.Place) bool { return p.ID == id }); i >= 0 {
		return view.Places[i]
	}
	return game.Place{}
}

// Statistics returns the player's history, the game in hand included.
func (s *Sitting) Statistics() Task[[]record.Statistics] {
	s.Save()
	history := s.store
	return func(context.Context) ([]record.Statistics, error) {
		if history == nil {
			return nil, errNoStore
		}
		return history.Statistics()
	}
}
