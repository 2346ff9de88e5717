package local

import (
	"cmp"
	"errors"
	"io"

	"golang.org/x/term"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/internal/words"
)

// Options say what to play at a terminal.
type Options struct {
	Store  *store.Store      // nil plays unsaved
	Table  *record.Table     // nil resumes the game in hand, or deals one
	Game   string            // whose game in hand; empty means the last one played
	Real   *game.Setup       // begins by asking for a layout of real cards under these rules
	Puzzle string            // begins with this puzzle, as protocol.Puzzle names them
	Aim    game.Aim          // of the hints; empty leaves it as the preferences have it
	Check  *protocol.Command // begins by showing a picture's cards, to be checked
	In     io.Reader
	Out    io.Writer
}

// Begin puts the first game on the table. A terminal gives a lesson only when it is asked to.
func (o Options) Begin(preferences protocol.Preferences) (*play.Session, protocol.Reply, error) {
	preferences.Taught = play.AllTaught()
	preferences.Aim = cmp.Or(o.Aim, preferences.Aim)
	s := &play.Session{Preferences: preferences, History: history.Unavailable(errors.New(words.NoDataDirectory))}
	if o.Store != nil {
		s.History = o.Store.History
	}
	if o.Table != nil {
		return s, s.Take(o.Table), nil
	}
	first := protocol.Command{Do: protocol.Resume, Setup: game.Setup{Game: o.Game}}
	if o.Puzzle != "" {
		first.Do, first.Name = protocol.Puzzle, o.Puzzle
	}
	reply, err := s.Do(first)
	if err == nil && o.Real != nil {
		reply, err = s.Do(protocol.Command{Do: protocol.Deal, Name: protocol.RealDeal, Setup: *o.Real})
	}
	if err == nil && o.Check != nil {
		reply, err = s.Do(*o.Check)
	}
	return s, reply, err
}

// IsTerminal reports whether a reader or writer is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(interface{ Fd() uintptr })
	return ok && term.IsTerminal(int(file.Fd()))
}
