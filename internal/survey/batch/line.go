package batch

import (
	"context"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// Line is the result of one deal, as solve prints it and a survey file stores it.
// A solver gives a Verdict, and a player an Outcome.
type Line struct {
	game.Setup
	Verdict search.Verdict `json:"verdict,omitempty"`
	Outcome game.Outcome   `json:"outcome,omitempty"`
	Stopped search.Limit   `json:"stopped,omitempty"` // the limit behind an unknown verdict
	Reason  string         `json:"reason,omitempty"`  // why it is unwinnable, where that is short to say
	Nodes   *int64         `json:"nodes,omitempty"`   // nil for a player
	Seconds float64        `json:"seconds"`
	Moves   []string       `json:"moves,omitzero"` // empty but not nil for a position already won

	// Only a Job's Refine sets these.
	Shortest *bool `json:"shortest,omitempty"` // whether it is proved that no win has fewer moves
	Key      any   `json:"key,omitempty"`
}

// Solve searches one position.
func Solve(ctx context.Context, solver game.Solver, start game.Position, limits search.Limits) Line {
	result := solver.Solve(ctx, start, limits)
	nodes := result.Nodes
	line := Line{
		Setup:   start.Setup(),
		Verdict: result.Verdict,
		Stopped: result.Stopped,
		Nodes:   &nodes,
		Seconds: seconds(result.Elapsed),
	}
	if result.Verdict == search.Winnable {
		line.Moves = append([]string{}, result.Moves...)
	}
	return line
}

// Explain adds the short reason for a loss, if it has one.
func (l *Line) Explain(solver game.Solver, start game.Position) {
	if l.Verdict == search.Unwinnable || l.Stopped == game.NeedsRedeal {
		l.Reason = solver.WhyLost(start)
	}
}

// play has a player play one deal out. One who resigns has lost.
func play(ctx context.Context, player game.Player, start game.Position) (Line, error) {
	began := time.Now()
	moves, outcome, err := player.PlayOut(ctx, start)
	if outcome != game.Won {
		outcome = game.Lost
	}
	return Line{
		Setup:   start.Setup(),
		Outcome: outcome,
		Seconds: seconds(time.Since(began)),
		Moves:   append([]string{}, moves...),
	}, err
}

// seconds rounds to the microsecond, which keeps a line short.
func seconds(d time.Duration) float64 {
	return float64(d.Round(time.Microsecond).Microseconds()) / 1e6
}
