package coach

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/patience/patience/cartwheel"
)

const (
	easeGames = 100
	whimOdds  = 3 // the casual player leaves the book's order once in this many moves
)

// Ease returns how many of 100 games from this position a casual player wins:
// one who sees only the wheel, never doubles a card by choice and builds
// whenever possible, but one time in three picks the build at random instead
// of by the book. The answer is the same on every machine, unless ctx ends and
// cuts the count short.
func Ease(ctx context.Context, start cartwheel.Position) int {
	wins := 0
	for game := uint64(0); game < easeGames && ctx.Err() == nil; game++ {
		p := start
		rng := rand.New(rand.NewPCG(game, 0))
		for m, ok := casual(&p.Wheel, rng); ok; m, ok = casual(&p.Wheel, rng) {
			p, _ = p.Play(m) // casual picks among the legal moves
		}
		if p.Won() {
			wins++
		}
	}
	return wins
}

func casual(w *cartwheel.Wheel, rng *rand.Rand) (cartwheel.Move, bool) {
	moves := bookOrder(w)
	if len(moves) == 0 {
		return 0, false
	}
	builds := slices.IndexFunc(moves, func(m cartwheel.Move) bool { return adviceFor(w, m) >= turn })
	if builds < 0 {
		builds = len(moves)
	}
	if builds > 1 && rng.IntN(whimOdds) == 0 {
		return moves[rng.IntN(builds)], true
	}
	return moves[0], true
}
