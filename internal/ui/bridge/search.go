package bridge

import (
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// What the page's Solve may spend. The memory is what a phone's browser will grant.
const (
	solveTime   = 20 * time.Second
	solveMemory = 256 << 20
)

// Searches reports whether an operation may think for long. None of those touches the history.
func Searches(op string) bool { return new(call).search(op) != nil }

func (c *call) search(op string) operation {
	switch op {
	case "hint":
		return c.withTable(func(t *record.Table) (any, error) { return analysis.Advise(c.ctx, t.Game().NewCoach(), t) })
	case "lamp":
		return c.withTable(func(t *record.Table) (any, error) { return analysis.LightLamp(c.ctx, t.Game().NewCoach(), t), nil })
	case "review":
		return c.withTable(func(t *record.Table) (any, error) { return analysis.ReviewGame(c.ctx, t.Game().NewCoach(), t) })
	case "solve":
		return c.withTable(c.solve)
	case "find":
		return c.find
	}
	return nil
}

func (c *call) solve(t *record.Table) (any, error) {
	result := t.Game().NewSolver().Solve(c.ctx, t.Position(), search.Limits{Time: solveTime, Memory: solveMemory})
	return struct {
		Verdict search.Verdict `json:"verdict"`
		Moves   []string       `json:"moves,omitempty"`
	}{result.Verdict, result.Moves}, nil
}

// find gives the record of a deal that meets a wish.
func (c *call) find() (any, error) {
	game, err := games.Find(c.Setup.Game)
	if err != nil {
		return nil, err
	}
	t, err := analysis.FindDeal(c.ctx, game, c.Setup, c.Wish)
	if err != nil {
		return nil, err
	}
	return struct {
		Record string `json:"record"`
	}{t.Record().String()}, nil
}
