package play

import (
	"time"

	"github.com/patience/patience/internal/game"
)

// idleLimit is the most that one wait adds to a game's time; after it the player has walked away.
const idleLimit = 3 * time.Minute

// running reports whether time counts, as it does from the first move to the last while the player's own game is on show.
func (s *Session) running() bool {
	return s.Table != nil && !s.Visiting && !s.Timeline.isOpen() && !s.unplayed() && s.Table.Position().Outcome() == game.Playing
}

func (s *Session) counted(wait time.Duration) time.Duration {
	if !s.running() {
		return 0
	}
	return min(max(wait, 0), idleLimit)
}

// Spend puts one wait on the clock. Time alone is not worth a save: that
// would split in two a game that has since been continued elsewhere.
func (s *Session) Spend(wait time.Duration) {
	if s.running() {
		s.Table.AddTime(s.counted(wait))
	}
}

// Attend spends the time since the player was last seen, for a face that keeps its session.
// The clock is paused while the table is not in view.
func (s *Session) Attend(now time.Time, inView bool) {
	if !s.since.IsZero() {
		s.Spend(now.Sub(s.since))
	}
	if s.since = now; !inView {
		s.since = time.Time{}
	}
}

// Elapsed returns the time on the clock.
func (s *Session) Elapsed(now time.Time) time.Duration {
	if s.since.IsZero() {
		return s.Table.Played()
	}
	return s.Table.Played() + s.counted(now.Sub(s.since))
}
