package batch

import (
	"context"
	"time"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Line is the result of one deal, as solve prints it and a survey file stores it.
// A solver gives a Verdict, and a player an Outcome.
type Line struct {
	game.Setup
	Verdict  search.Verdict `json:"verdict,omitempty"`
	Outcome  game.Outcome   `json:"outcome,omitempty"`
	Resigned bool           `json:"resigned,omitempty"` // the player lost by giving up, or by reaching the limit on moves
	Stopped  search.Limit   `json:"stopped,omitempty"`  // the limit behind an unknown verdict
	Reason   string         `json:"reason,omitempty"`   // why it is unwinnable, where that is short to say
	Why      finding.Fact   `json:"-"`                  // what Reason was made from
	Nodes    *int64         `json:"nodes,omitempty"`    // nil for a player
	Seconds  float64        `json:"seconds"`
	Moves    []string       `json:"moves,omitzero"` // empty but not nil for a position already won

	// Only Refine sets these.
	Shortest *bool    `json:"shortest,omitempty"` // whether it is proved that no win has fewer moves
	Key      game.Key `json:"key,omitempty"`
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
		l.Why = solver.WhyLost(start)
		l.Reason = words.Clause(l.Why)
	}
}

// Refinements are the ways to better a win. With both, the key is that of the short win.
type Refinements struct{ Shortest, Key bool }

// Refine spends what the solver left of the limits on a shorter win, or else on one with a smaller key.
func (l *Line) Refine(ctx context.Context, g game.Game, start game.Position, limits search.Limits, wanted Refinements) {
	if l.Verdict != search.Winnable || wanted == (Refinements{}) {
		return
	}
	began, spent := time.Now(), time.Duration(l.Seconds*float64(time.Second))
	if limits.Time > 0 {
		limits.Time = max(1, limits.Time-spent)
	}
	if limits.Nodes > 0 {
		limits.Nodes = max(1, limits.Nodes-*l.Nodes)
	}
	if wanted.Shortest {
		l.Shortest = new(bool)
		l.Moves, *l.Shortest = g.Shorten(ctx, start, l.Moves, limits)
	}
	switch keyer, hasKeys := g.(game.Keyer); {
	case !wanted.Key || !hasKeys:
	case wanted.Shortest:
		l.Key, _ = keyer.KeyToWin(ctx, start, l.Moves, nil)
	default:
		l.Key, l.Moves = keyer.KeyToWin(ctx, start, l.Moves, &limits)
	}
	l.Seconds = seconds(spent + time.Since(began))
}

// play has a player play one deal out. One who resigns has lost.
func play(ctx context.Context, player game.Player, start game.Position) (Line, error) {
	began := time.Now()
	moves, outcome, err := player.PlayOut(ctx, start)
	resigned := outcome == game.Playing
	if outcome != game.Won {
		outcome = game.Lost
	}
	return Line{
		Setup:    start.Setup(),
		Outcome:  outcome,
		Resigned: resigned,
		Seconds:  seconds(time.Since(began)),
		Moves:    append([]string{}, moves...),
	}, err
}

// seconds rounds to the microsecond, which keeps a line short.
func seconds(d time.Duration) float64 {
	return float64(d.Round(time.Microsecond).Microseconds()) / 1e6
}
