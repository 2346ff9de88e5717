package gaps_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/gaps"
)

func rowsOf(p game.Position) [][]card.Card { return p.Cards(false)["rows"].([][]card.Card) }

// numberedAndReal lays out a deal, and the same cards as real ones.
func numberedAndReal(t *testing.T, rules string, deal uint32) (numbered, real game.Position) {
	numbered, err := gaps.Game{}.Start(game.Setup{Rules: rules, Deal: deal})
	if err == nil {
		real, err = gaps.Game{}.Start(game.Setup{Rules: rules, Layout: rowsOf(numbered), Real: true})
	}
	if err != nil {
		t.Fatal(err)
	}
	return numbered, real
}

func playLine(t *testing.T, p game.Position, moves ...string) game.Position {
	for _, move := range moves {
		step, err := p.Play(move)
		if err != nil {
			t.Fatalf("%v in %v", err, moves)
		}
		p = step.After
	}
	return p
}

// playAtRandom returns each position of a game up to its first redeal, which is made when no card can move.
func playAtRandom(t *testing.T, p game.Position, seed uint64) (cardMoves []game.Position, redealt game.Position) {
	dice := rand.New(rand.NewPCG(seed, 1))
	for range 200 { // 2s can go to and fro for ever
		moves := slices.DeleteFunc(p.Legal(), func(move string) bool { return move == game.Redeal })
		if len(moves) == 0 {
			break
		}
		p = playLine(t, p, moves[dice.IntN(len(moves))])
		cardMoves = append(cardMoves, p)
	}
	return cardMoves, playLine(t, p, game.Redeal)
}

func TestARouteLeadsToWhereverPlayHasGone(t *testing.T) {
	var tried, gaveUp, gaveUpOnRedeal int
	for _, rules := range []string{"book", "aisleriot", "addiction", "blue-moon"} {
		for deal := uint32(101); deal <= 115; deal++ {
			numbered, real := numberedAndReal(t, rules, deal)
			findRoute := func(target game.Position) game.Route {
				route := real.(game.Router).RouteTo(rowsOf(target))
				if !route.GaveUp && !reflect.DeepEqual(rowsOf(playLine(t, real, route.Moves...)), rowsOf(target)) {
					t.Errorf("%s %d: %+v does not lead to %v", rules, deal, route, rowsOf(target))
				}
				return route
			}
			played, redealt := playAtRandom(t, numbered, uint64(deal))
			for made := 0; made < min(len(played), 60); made += 8 {
				tried++
				if findRoute(played[made]).GaveUp {
					gaveUp++
				}
			}
			if findRoute(redealt).GaveUp {
				gaveUpOnRedeal++
			}
		}
	}
	t.Logf("it gave up on %d of %d positions within 60 moves, and on %d of 60 whole tableaux with their redeals", gaveUp, tried, gaveUpOnRedeal)
	if gaveUp > tried/100 || gaveUpOnRedeal > 6 {
		t.Fail()
	}
}

func TestThereIsNoRouteToAnotherDeal(t *testing.T) {
	_, real := numberedAndReal(t, "book", 1)
	for _, rules := range []string{"book", "blue-moon"} {
		other, _ := numberedAndReal(t, rules, 2)
		if route := real.(game.Router).RouteTo(rowsOf(other)); route.Found || route.GaveUp {
			t.Errorf("to a deal of %s: %+v", rules, route)
		}
	}
}
