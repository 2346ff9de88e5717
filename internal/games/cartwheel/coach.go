package cartwheel

import (
	"context"
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/search"
)

// wheelCoach hints from the wheel alone. Its probes look at the pack, and Scope says so.
type wheelCoach struct {
	adviser
	solver adapt.Lazy[solver.Solver]
	probes adapt.Probes[cartwheel.Position, cartwheel.Move]
}

func (Game) NewCoach() game.Coach { return new(wheelCoach) }

func (c *wheelCoach) See(p game.Position) game.Sight { return &sight{asWheel(p).Wheel} }

func (c *wheelCoach) Grade(ctx context.Context, start game.Position) game.Difficulty {
	return adapt.GradeScale{EasyFrom: 90, MediumFrom: 20}.Grade(coach.Ease(ctx, asWheel(start)))
}

func (c *wheelCoach) Scope(p game.Position) game.Scope {
	scope := game.Scope{Final: true, Noun: "game"}
	// The order of the last card is no secret, nor that of a last pair of twins.
	if w := p.(*wheelPosition); w.blind || w.now.PackLeft() > 2 || w.now.PackLeft() == 2 && w.now.Unseen()[0] != w.now.Unseen()[1] {
		scope.Hidden, scope.Caveat = true, w.caveat()
	}
	return scope
}

func (c *wheelCoach) Probe(ctx context.Context, p game.Position, nodes int64) search.Result[string] {
	if real := p.(*wheelPosition); real.blind {
		return real.blindVerdict()
	}
	return c.probes.Ask(ctx, asWheel(p), nodes, c.solver.Get().Solve)
}

func (c *wheelCoach) Budget() int64 { return 500_000 }

// Chance is 0, as the Cartwheel has no second stage.
func (c *wheelCoach) Chance(game.Position) float64 { return 0 }

func (c *wheelCoach) Flaw(positions []game.Position) *game.Flaw {
	for second := 1; second < len(positions); second++ {
		before, hub := asWheel(positions[second-1]), asWheel(positions[second]).Hub()
		doubled := hub[len(hub)-1]
		if len(hub) == len(before.Hub()) || !before.Doubles(doubled) {
			continue
		}
		first := slices.IndexFunc(positions, func(p game.Position) bool { return asWheel(p).Doubles(doubled) })
		when := fmt.Sprintf("at moves %d and %d", first, second)
		if first == 0 {
			when = fmt.Sprintf("the second at move %d", second) // the game was joined later than the first
		}
		return &game.Flaw{Card: doubled, First: first, Second: second, Text: fmt.Sprintf(
			"Both copies of %s went to the Hub, %s, so the Spoke of %v cannot get past %s.",
			doubled.Symbol(), when, doubled.Suit(), card.New(doubled.Rank()-1, doubled.Suit()).Symbol())}
	}
	return nil
}
