package coach

import (
	"context"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/internal/packed"
	"github.com/patience/patience/internal/finding"
)

const (
	width     = 3                     // the choices weighed before each draw,
	margin    = packed.ScoreScale     // if they score within this of the best
	easyScore = 3 * packed.ScoreScale // above this, about 95%, the best score is simply taken
	lastCards = 3                     // with no more than these in the pack, it looks to the end
	hintNodes = 40_000                // after which it weighs no further choice
)

// lookahead chooses by the average chance over the cards that could be drawn next.
type lookahead struct {
	game  packed.Game
	net   packed.Net
	reach [lastCards + 1]packed.Reach // by how many cards have been supposed
	nodes int64                       // that are left to spend
}

func (l *lookahead) open(w cartwheel.Wheel, nodes int64) (root packed.State, doubled card.Card) {
	l.net = packed.NetFor(w.Rules())
	l.nodes = nodes
	return l.game.Open(w)
}

func (l *lookahead) choose(ctx context.Context, w cartwheel.Wheel, root *packed.State) Hint {
	stops := l.shortlist(root, 0)
	if len(stops) == 0 {
		return playOn(w, finding.PlaysOn{})
	}
	moveTo := func(stop packed.Stop) cartwheel.Move { return packed.FirstMove(w, l.reach[0].StepsTo(stop)) }
	differs := func(stop packed.Stop) bool { return moveTo(stop) != moveTo(stops[0]) }
	draws := 0
	if w.PackLeft() <= lastCards {
		draws = w.PackLeft()
	} else if stops[0].Score <= easyScore && slices.ContainsFunc(stops[1:], differs) {
		draws = 1
	}
	stop, highest := l.best(ctx, stops, 0, draws)
	move := moveTo(stop)
	if highest == certain {
		return newHint(move, finding.About(finding.WinsAnyPack{PackLeft: w.PackLeft()}))
	}
	return newHint(move, reason(&w, move))
}

// shortlist returns the most promising states to draw from, the best first.
func (l *lookahead) shortlist(from *packed.State, ply int) []packed.Stop {
	reach := &l.reach[ply]
	l.nodes -= int64(reach.Explore(&l.game, l.net, from))
	slices.SortStableFunc(reach.Stops, func(a, b packed.Stop) int { return int(b.Score - a.Score) })
	n := min(width, len(reach.Stops))
	for n > 1 && reach.Stops[n-1].Score < reach.Stops[0].Score-margin {
		n--
	}
	return reach.Stops[:n]
}

// best weighs a shortlist by looking that many draws ahead.
func (l *lookahead) best(ctx context.Context, stops []packed.Stop, ply, draws int) (best packed.Stop, highest chance) {
	best, highest = stops[0], chanceOf(stops[0].Score)
	for i, stop := range stops {
		if draws == 0 || highest == certain || l.nodes < 0 || ctx.Err() != nil {
			break
		}
		if mean := l.afterDraw(ctx, l.reach[ply].State(stop), ply+1, draws-1); i == 0 || mean > highest {
			best, highest = stop, mean
		}
	}
	return best, highest
}

// afterDraw is the mean chance over the unseen cards. It is certain only if each is.
func (l *lookahead) afterDraw(ctx context.Context, from *packed.State, ply, draws int) chance {
	var sum chance
	for c := card.New(card.Ace, card.Clubs); c.Valid(); c++ {
		copies := chance(l.game.Unseen(from, c))
		if copies == 0 {
			continue
		}
		state := *from
		l.game.Suppose(&state, c)
		l.game.Draw(&state)
		if stops := l.shortlist(&state, ply); len(stops) > 0 {
			_, highest := l.best(ctx, stops, ply, draws)
			sum += copies * highest
		} else if l.reach[ply].Won {
			sum += copies * certain
		}
	}
	return sum / chance(l.game.PackLeft(from))
}
