package games_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
)

// beginnersMoves are those that a player might make who remembers nothing and looks one move ahead. In Gaps they
// leave a settled 2 alone, and open a live gap if any can. In the Cartwheel they build if any can, on a Spoke first.
func beginnersMoves(view game.View) []game.Move {
	merit := func(m game.Move) int {
		from, to := view.Place(m.From), view.Place(m.To)
		switch {
		case from.Settled:
			return -1
		case from.Card == card.None:
			return 0
		case m.Opens != "" || to.Kind == game.Spoke:
			return 2
		}
		return 1
	}
	best := slices.MaxFunc(view.Moves, func(a, b game.Move) int { return merit(a) - merit(b) })
	return slices.DeleteFunc(view.Moves, func(m game.Move) bool { return merit(m) < merit(best) })
}

func TestTheEasyDealIsWonByTheMethodAndMostlyByABeginner(t *testing.T) {
	const tries = 20
	dice := rand.New(rand.NewPCG(3, 4))
	for _, g := range games.All() {
		start := must(g.Start(g.Lesson().EasyDeal))
		if _, outcome, _ := must(g.NewPlayer("method")).PlayOut(t.Context(), start); outcome != game.Won {
			t.Errorf("the method has %s the easy deal of %s", outcome, g.About().Name)
		}
		wins := 0
		for range tries {
			p := start
			for p.Outcome() == game.Playing {
				moves := beginnersMoves(p.View(game.Aids{}))
				p = must(p.Play(moves[dice.IntN(len(moves))].Move)).After
			}
			if p.Outcome() == game.Won {
				wins++
			}
		}
		if wins < tries*3/4 {
			t.Errorf("a beginner won %d of %d games at the easy deal of %s", wins, tries, g.About().Name)
		}
	}
}
