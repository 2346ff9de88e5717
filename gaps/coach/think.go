package coach

import (
	"context"
	"math"
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/odds"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

// The nodes that the coach spends.
const (
	openingNodes    = 1_000_000 // to win a tableau as it is dealt, which is as far as a table's lamp looks
	lastChanceNodes = 3_000_000 // the same, after the last redeal
	laterNodes      = 100_000   // to win it after a move that was not the coach's
	quickNodes      = 10_000    // to see whether it is plainly won or lost
	steeringNodes   = 5_000     // to choose where to leave it

	fewestSteeringNodes = 100 // however small the budget
)

type question struct {
	tableau gaps.Tableau
	nodes   int64
}

type thought struct {
	win  []gaps.Move // nil if none was found
	lost bool        // it is proved that only a redeal can win
}

// opening returns the line chosen when the tableau was dealt. If the game is now plainly
// lost it cannot be on a winning line, so the search for one need not be repeated.
func (c *Coach) opening(ctx context.Context, past history) []gaps.Move {
	switch dealt := past[0]; {
	case len(past) > 1 && c.think(ctx, past.now(), quickNodes).lost:
		return c.steer(ctx, dealt)
	case dealt.RedealsLeft() == 0 && dealt.Rules().Redeals > 0:
		return c.winOrSteer(ctx, dealt, lastChanceNodes)
	default:
		return c.winOrSteer(ctx, dealt, openingNodes)
	}
}

func (c *Coach) winOrSteer(ctx context.Context, t gaps.Tableau, nodes int64) []gaps.Move {
	if win := c.think(ctx, t, nodes).win; win != nil {
		return win
	}
	return c.steer(ctx, t)
}

// think looks for a win. More nodes never change a win that fewer would find.
func (c *Coach) think(ctx context.Context, t gaps.Tableau, nodes int64) thought {
	const mostRemembered = 1024
	nodes = c.scaled(nodes)
	asked := question{t, nodes}
	if known, ok := c.thoughts[asked]; ok {
		return known
	}
	m := meter.Start(ctx, search.Limits{Nodes: nodes})
	verdict, win := c.engine.Win(&m, t, m.Stopped)
	answer := thought{win, verdict == search.Unwinnable}
	if c.thoughts == nil || len(c.thoughts) == mostRemembered {
		c.thoughts = map[question]thought{}
	}
	if ctx.Err() == nil {
		c.thoughts[asked] = answer
	}
	return answer
}

// steer heads for the redeal that is best for the coach or, with none left, for the longest runs.
func (c *Coach) steer(ctx context.Context, t gaps.Tableau) []gaps.Move {
	return c.steerBy(ctx, t, odds.LogOdds)
}

// steerBy is steer, with some model of what a redeal is worth.
func (c *Coach) steerBy(ctx context.Context, t gaps.Tableau, logOdds func(gaps.Rules, [gaps.Rows]int, int) int32) []gaps.Move {
	m := meter.Start(ctx, search.Limits{Nodes: min(steeringNodes, max(c.scaled(steeringNodes), fewestSteeringNodes))})
	if t.RedealsLeft() == 0 {
		return c.engine.Steer(&m, t, false, func(runs [gaps.Rows]int) int32 { return int32(total(runs)) * odds.Unit })
	}
	rules, ranks := t.Rules(), t.Ranks()
	line := c.engine.Steer(&m, t, rules.AnyTime, func(runs [gaps.Rows]int) int32 {
		const sharpness = 4 // the annealer would take small differences in the odds for noise
		return sharpness * logOdds(rules, runs, ranks)
	})
	if end, _ := t.Imagine(0).Replay(line); end.Won() {
		return line
	}
	return append(line, gaps.Redeal)
}

// scaled fits a usual budget to the coach's Nodes.
func (c *Coach) scaled(nodes int64) int64 {
	if c.Nodes <= 0 {
		return nodes
	}
	return max(nodes*min(c.Nodes, math.MaxInt64/lastChanceNodes)/openingNodes, 1)
}

// BestEnding returns the card moves to the best place found at which to leave a
// tableau, and the tableau that they leave. With a redeal left, that is where the
// redeal has the best Chance or, for the aim Solo, ChanceSolo; with none, where the
// most cards are in runs. It does not search for a win, but takes one that it meets.
func (c *Coach) BestEnding(ctx context.Context, t gaps.Tableau) ([]gaps.Move, gaps.Tableau) {
	if t.Ranks() == 0 || t.Won() {
		return nil, t
	}
	logOdds := odds.LogOdds
	if c.Aim == Solo {
		logOdds = odds.SoloLogOdds
	}
	line := slices.DeleteFunc(c.steerBy(ctx, t, logOdds), func(m gaps.Move) bool { return m == gaps.Redeal })
	end, _ := t.Imagine(0).Replay(line)
	return line, end.Tableau
}

func total(runs [gaps.Rows]int) int { return runs[0] + runs[1] + runs[2] + runs[3] }

// Chance estimates how often the coach wins if the tableau is redealt as it
// stands, from 0 to 1. Any further redeal is counted as one more such chance.
// That runs low, so it is never put below ChanceSolo: the coach finds the wins that the method does.
func Chance(t gaps.Tableau) float64 {
	if t.RedealsLeft() == 0 {
		return 0
	}
	nextTableau := odds.Chance(odds.LogOdds(t.Rules(), t.Runs(), t.Ranks()))
	return max(1-math.Pow(1-nextTableau, float64(t.RedealsLeft())), ChanceSolo(t))
}
