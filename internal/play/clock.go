package play

import (
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
)

// idleLimit is the most that one wait adds to a game's time; after it the player has walked away.
const idleLimit = 3 * time.Minute

// clockRuns reports whether time counts, as it does from the first move to the last while the game in hand is on show.
func (s *Session) clockRuns() bool {
	if s.Table == nil || s.In(protocol.Visiting) || s.In(protocol.Revisiting) || s.In(protocol.Reviewing) || s.In(protocol.Learning) {
		return false
	}
	return !s.layingOutNewGame() && !unplayed(s.Table) && s.Table.Position().Outcome() == game.Playing
}

// layingOutNewGame reports whether the cards on show are those of a game that has not begun, which hide the game in hand.
func (s *Session) layingOutNewGame() bool {
	if m, found := modeOf[entering](s); found && m.IsLayout() {
		return true
	}
	m, found := modeOf[checking](s)
	return found && !m.Continues()
}

// timeThatCounts returns as much of a wait as goes on the clock.
func (s *Session) timeThatCounts(wait time.Duration) time.Duration {
	if !s.clockRuns() {
		return 0
	}
	return min(max(wait, 0), idleLimit)
}

// Spend puts one wait on the clock. Time alone is not worth a save: that
// would split in two a game that has since been continued elsewhere.
func (s *Session) Spend(wait time.Duration) {
	if s.clockRuns() {
		s.Table.AddTime(s.timeThatCounts(wait))
	}
}

// UpdateClock spends the time since it was last called, for a face that keeps its session.
// The clock is paused while the table is not in view.
func (s *Session) UpdateClock(now time.Time, inView bool) {
	if !s.lastSeen.IsZero() {
		s.Spend(now.Sub(s.lastSeen))
	}
	s.lastSeen = time.Time{}
	if inView {
		s.lastSeen = now
	}
}

// Elapsed returns the time on the clock.
func (s *Session) Elapsed(now time.Time) time.Duration {
	if s.layingOutNewGame() {
		return 0
	}
	if s.lastSeen.IsZero() {
		return s.Table.Played()
	}
	return s.Table.Played() + s.timeThatCounts(now.Sub(s.lastSeen))
}
