// Package wins searches among the wins of one Gaps tableau for a better one,
// by whatever measure the caller brings. The solver finds the first.
package wins

import (
	"context"
	"slices"
	"time"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

// Goal says what makes one win better than another. Its units are those of board.LinkMerit.
type Goal struct {
	// Cost rates a line from the start, whether or not it wins.
	Cost func(line []board.Step) int
	// Slack is the most that one change is hoped to save.
	Slack int
}

const (
	episode     = 10_000 // trials from one starting win
	mostStray   = 1500   // trials away from any win before the search goes back
	returnEvery = 3      // one episode in so many starts from the best win
	solverNodes = 3      // of the solver's cost as much as one trial
)

// Search anneals in episodes, each from the best win so far or from a fresh one of the solver's.
// A node is about one game played out.
type Search struct {
	meter.Meter
	Best []board.Step // the caller sets it

	ctx      context.Context
	limits   search.Limits
	started  time.Time
	tableau  gaps.Tableau
	root     board.Board
	annealer annealer
	home     []board.Step // the episode's cheapest win
	homeCost int
	trials   int64
	stray    int

	solver solver.Solver
	effort int64 // the solver's nodes for the next fresh win
	solved int64 // and those that it has had
}

// NewSearch starts from a win of at most MaxLine steps.
func NewSearch(ctx context.Context, t gaps.Tableau, win []board.Step, goal Goal, limits search.Limits) *Search {
	s := &Search{Meter: meter.Start(ctx, limits), Best: win, ctx: ctx, limits: limits, started: time.Now(), tableau: t, root: board.Pack(t), effort: 2 * episode}
	s.annealer.Goal = goal
	return s
}

// Try makes one trial, and returns the win that it found, if any, with its cost. The next call overwrites the win.
func (s *Search) Try() (win []board.Step, cost int) {
	s.trials++
	if s.trials%episode == 1 {
		s.home = s.startingWin()
		s.annealer.start(s.root, s.home)
		s.homeCost = s.annealer.heldCost
		return s.home, s.homeCost
	}
	s.stray++
	if s.annealer.heldShortfall == 0 {
		s.stray = 0
	} else if s.stray > mostStray {
		s.annealer.start(s.root, s.home)
	}
	if win, cost = s.annealer.try(); win != nil && cost <= s.homeCost {
		s.home, s.homeCost = append(s.home[:0], win...), cost
	}
	return win, cost
}

// Charge spends several nodes.
func (s *Search) Charge(nodes int64) {
	for ; nodes > 0 && s.Spend(); nodes-- {
	}
}

func (s *Search) startingWin() []board.Step {
	if s.trials/episode%returnEvery != 0 && s.solved <= s.trials {
		if win := s.freshWin(); win != nil {
			return win
		}
	}
	return slices.Clone(s.Best)
}

// freshWin has the solver win the tableau with its rows and suits in another order, which sends it another way.
func (s *Search) freshWin() []board.Step {
	order, back := [4]int{0, 1, 2, 3}, [4]uint8{}
	for i := range order {
		j := s.annealer.random.Below(i + 1)
		order[i], order[j] = order[j], order[i]
	}
	rows := make([][]card.Card, gaps.Rows)
	for row, cards := range s.tableau.Cards() {
		rows[order[row]], back[order[row]] = cards, uint8(row)
		for i, c := range cards {
			if c != card.None {
				cards[i] = card.New(c.Rank(), card.Suit(order[c.Suit()]))
			}
		}
	}
	twin, err := gaps.New(rows, s.tableau.Rules(), 0)
	if err != nil {
		return nil
	}
	limits := search.Limits{Nodes: s.effort, Memory: s.Memory()}
	if s.limits.Time > 0 {
		limits.Time = max(1, s.limits.Time-time.Since(s.started))
	}
	if s.limits.Nodes > 0 {
		limits.Nodes = min(limits.Nodes, 1+(s.limits.Nodes-s.Nodes())*solverNodes)
	}
	result := s.solver.SolveTableau(s.ctx, twin.Tableau, limits)
	s.solved += result.Nodes
	s.Charge(result.Nodes / solverNodes)
	win, won := board.PackWin(twin.Tableau, result.Moves)
	if !won || len(win) > MaxLine {
		s.effort *= 2
		return nil
	}
	restore := func(x uint8) uint8 { return back[x/board.Stride]*board.Stride + x%board.Stride }
	for i, step := range win {
		win[i] = board.NewStep(restore(step.Card()), restore(step.To()))
	}
	return win
}
