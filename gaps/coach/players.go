package coach

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/packed"
	"github.com/patience/patience/gaps/method"
	"github.com/patience/patience/internal/games/gaps/keyreason"
)

// newMoves returns the legal moves that lead where the game has not been. A
// game that is not over always has one: only 2s let play go round, and while
// they can, one of them can come into the first column for good.
func newMoves(game []gaps.Tableau) []gaps.Move {
	if len(game) == 0 {
		return nil
	}
	past := sinceRedeal(game)
	return slices.DeleteFunc(past.now().Moves(), func(m gaps.Move) bool { return past.visits(m) > 0 })
}

// Book is the move of a plain player, given a game's tableaux so far, or false
// if it has none. It lengthens a run if it can, avoids opening a gap behind a
// king, never repeats a position, and redeals last of all.
func Book(game []gaps.Tableau) (gaps.Move, bool) {
	moves := newMoves(game)
	if len(moves) == 0 {
		return 0, false
	}
	now := game[len(game)-1]
	return slices.MaxFunc(moves, func(a, b gaps.Move) int { return appeal(now, a) - appeal(now, b) }), true
}

func appeal(t gaps.Tableau, m gaps.Move) int {
	from, _, err := t.Path(m)
	if err != nil {
		return -100 // the redeal
	}
	next := keyreason.After(t, m)
	appeal := 2 * (total(next.Runs()) - total(t.Runs()))
	if next.At(gaps.Place{Row: from.Row, Column: from.Column - 1}).Rank() == card.Rank(t.Ranks()) {
		appeal--
	}
	return appeal
}

// Method is the move of the method on the manual's strategy page, given a game's tableaux
// so far, or false if the game is over. Package method also says why it makes the move.
func Method(game []gaps.Tableau) (gaps.Move, bool) {
	if len(game) == 0 {
		return 0, false
	}
	choice, ok := method.Choose(game[len(game)-1])
	return choice.Move, ok
}

// Random is any legal move that does not repeat a position, or false if there is none.
// A nil generator stands for the global one.
func Random(game []gaps.Tableau, random *rand.Rand) (gaps.Move, bool) {
	moves := newMoves(game)
	if len(moves) == 0 {
		return 0, false
	}
	if random == nil {
		return moves[rand.IntN(len(moves))], true
	}
	return moves[random.IntN(len(moves))], true
}

// Ease says how readily a tableau is won without a redeal, from 0 to 100. It is
// the percentage of 25 seeded players who win by trial and error, as a person
// with undo does: play to a block, go back, put off a move, and keep what looks
// better. Each has 2,000 tries at 13 ranks, and fewer on a smaller tableau.
func Ease(ctx context.Context, t gaps.Tableau) (percent int) {
	const players = 25
	tries := [gaps.MaxRanks + 1]int{4: 2, 6, 16, 40, 90, 180, 350, 650, 1200, 2000}[t.Ranks()]
	engine := new(packed.Engine)
	for seed := uint64(1); seed <= players && ctx.Err() == nil; seed++ {
		if engine.WinsWithin(t, tries, seed) {
			percent += 100 / players
		}
	}
	return percent
}
