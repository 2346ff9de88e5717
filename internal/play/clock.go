package play

import (
	"time"

	"github.com/patience/patience/internal/game"
)

// idleLimit is the most that one wait adds to a game's time; after it the player has walked away.
const idleLimit = 3 * time.Minute

type clock struct {
	now   func() time.Time
	since time.Time // when the player was last seen; zero while paused
}

// Running reports whether time counts in the game in hand, as it does from the first move to the last.
func (s *Sitting) Running() bool {
	return (s.table.CanUndo() || s.table.CanRedo()) && s.table.Position().Outcome() == game.Playing
}

func (s *Sitting) waited() time.Duration {
	if s.clock.since.IsZero() || !s.Running() {
		return 0
	}
	return min(s.clock.now().Sub(s.clock.since), idleLimit)
}

// Attend notes that the player is at the table.
func (s *Sitting) Attend() {
	s.table.AddTime(s.waited())
	s.clock.since = s.clock.now()
}

// Pause stops the clock until the next Attend.
func (s *Sitting) Pause() {
	s.table.AddTime(s.waited())
	s.clock.since = time.Time{}
}

// Elapsed returns the time on the clock.
func (s *Sitting) Elapsed() time.Duration { return s.table.Played() + s.waited() }
