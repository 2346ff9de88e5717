package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/internal/packed"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/search"
)

// naive tries every legal move through the rules, and prunes nothing. It
// remembers the positions of one deal by all that their moves depend on.
type naive struct {
	known   map[naiveKey]bool
	settled []verdict // a sample of the positions decided, with all where the first move loses and another wins
}

type verdict struct {
	cartwheel.Position
	won bool
}

func newNaive() *naive { return &naive{known: map[naiveKey]bool{}} }

const naiveLimit = 3000

// gaveUp reports that there were too many positions, so that wins may have answered wrongly.
func (n *naive) gaveUp() bool { return len(n.known) >= naiveLimit }

type naiveKey struct {
	rim       [cartwheel.RimSize]card.Card
	heap      string
	spokes    [3]card.Rank
	hub, pack int
}

func (n *naive) wins(p cartwheel.Position) bool {
	key := naiveKey{
		rim: [cartwheel.RimSize]card.Card(p.Rim()), heap: string(p.Heap()), hub: len(p.Hub()), pack: p.PackLeft(),
		spokes: [3]card.Rank{p.Spoke(card.Clubs), p.Spoke(card.Hearts), p.Spoke(card.Diamonds)},
	}
	slices.Sort(key.rim[:])
	if won, known := n.known[key]; known || n.gaveUp() {
		return won
	}
	harmless, doubling := splitMoves(p)
	firstWin := slices.IndexFunc(slices.Concat(harmless, doubling), func(m cartwheel.Move) bool {
		next, _ := p.Play(m)
		return n.wins(next)
	})
	won := firstWin >= 0 || p.Won()
	n.known[key] = won
	if !n.gaveUp() && (firstWin > 0 || len(n.known)%20 == 0) {
		n.settled = append(n.settled, verdict{p, won})
	}
	return won
}

// splitMoves sets apart the moves that double a card. They are tried last, since they take long to refute.
func splitMoves(p cartwheel.Position) (harmless, doubling []cartwheel.Move) {
	for _, m := range p.Moves() {
		if m.Target() == cartwheel.Hub && p.Doubles(p.At(m.Source())) {
			doubling = append(doubling, m)
		} else {
			harmless = append(harmless, m)
		}
	}
	return harmless, doubling
}

// pruningRules says of each named rule whether it bears on a position.
var pruningRules = map[string]func(p cartwheel.Position) bool{
	"doubled card": func(p cartwheel.Position) bool { return countBuilds(p, cartwheel.Hub, p.Doubles) > 0 },
	"alike cards":  func(p cartwheel.Position) bool { return countBuilds(p, cartwheel.Hub, hubOnly(p)) > 1 },
	"safe Spoke":   func(p cartwheel.Position) bool { return countBuilds(p, cartwheel.Spoke, p.Doubles) > 0 },
	"safe Hub":     func(p cartwheel.Position) bool { return countBuilds(p, cartwheel.Hub, hubOnly(p)) > 0 },
	"last pulls":   func(p cartwheel.Position) bool { return p.PackLeft() == 0 && len(p.Heap()) > 1 },
	"waiting places": func(p cartwheel.Position) bool {
		return p.PackLeft() > 0 && len(p.Heap()) > 0 && len(p.Moves()) > 2
	},
	"heap order":   func(p cartwheel.Position) bool { return len(p.Heap()) > 3 },
	"buried cards": func(p cartwheel.Position) bool { return p.PackLeft() == 0 && len(p.Heap()) > 3 },
}

func hubOnly(p cartwheel.Position) func(card.Card) bool {
	return func(c card.Card) bool { return c.Suit() == card.Spades || c.Rank() <= p.Spoke(c.Suit()) }
}

func countBuilds(p cartwheel.Position, to cartwheel.Target, counts func(card.Card) bool) (n int) {
	for _, m := range p.Moves() {
		if m != cartwheel.Turn && m.Target() == to && counts(p.At(m.Source())) {
			n++
		}
	}
	return n
}

// settleEndGames follows any win part of the way, and plays on at random.
// Then it works back from the end, for as long as the naive search can.
func settleEndGames(p cartwheel.Position, win []cartwheel.Move, rng *rand.Rand) []verdict {
	var positions []cartwheel.Position
	for moves, stray := p.Moves(), len(win)-10-rng.IntN(50); len(moves) > 0; moves = p.Moves() {
		if harmless, _ := splitMoves(p); len(harmless) > 0 {
			moves = harmless
		}
		if len(moves) > 1 && moves[len(moves)-1] == cartwheel.Turn && rng.IntN(10) > 0 {
			moves = moves[:len(moves)-1]
		}
		m := moves[rng.IntN(len(moves))]
		if len(positions) < stray {
			m = win[len(positions)]
		}
		positions = append(positions, p)
		p, _ = p.Play(m)
	}
	oracle := newNaive()
	for _, p := range slices.Backward(positions) {
		oracle.wins(p)
	}
	return oracle.settled
}

// packOnlyWins are deals that the solver soon wins under the rules where that is rare.
var packOnlyWins = []uint32{1, 2, 27}

func TestPruningAgreesWithNaiveSearch(t *testing.T) {
	const games = 80
	for _, rules := range everyRuleSet() {
		t.Run(rules.String(), func(t *testing.T) {
			var s solver.Solver
			rng := rand.New(rand.NewPCG(1, 2))
			tested, losses := map[string]int{}, 0
			for game := range games {
				start := cartwheel.Deal(uint32(game+1), rules)
				if rules.Refill == cartwheel.PackOnly {
					start = cartwheel.Deal(packOnlyWins[game%len(packOnlyWins)], rules)
				}
				var win []cartwheel.Move
				if game%2 == 0 || rules.Refill == cartwheel.PackOnly {
					win = s.Solve(t.Context(), start, search.Limits{Nodes: 10_000}).Moves
				}
				for _, p := range settleEndGames(start, win, rng) {
					got := s.Solve(t.Context(), p.Position, search.Limits{Nodes: 100 * naiveLimit}).Verdict
					if got == search.Unknown || (got == search.Winnable) != p.won {
						t.Fatalf("rim %v, heap %v, pack %v: %s, but naive search says %v", p.Rim(), p.Heap(), p.Pack(), got, p.won)
					}
					if !p.won {
						losses++
						continue
					}
					if !passesProofsOfLoss(p.Position) {
						t.Fatalf("rim %v, heap %v, pack %v can be won, but was proved lost", p.Rim(), p.Heap(), p.Pack())
					}
					for name, bears := range pruningRules {
						if bears(p.Position) {
							tested[name]++
						}
					}
				}
			}
			for name := range pruningRules {
				if tested[name] == 0 || losses == 0 {
					t.Errorf("%d lost end games, and %d won ones that the rule %q bears on", losses, tested[name], name)
				}
			}
		})
	}
}

// passesProofsOfLoss applies "buried cards" and "heap order" directly, since an easy win is found before the first is tried.
func passesProofsOfLoss(p cartwheel.Position) bool {
	var game packed.Game
	state, _ := game.Open(p.Wheel)
	game.Suppose(&state, p.Pack()...)
	return game.CanDigOut(&state) && !game.HeapOutOfOrder(&state)
}

// Long games try the proofs of loss on heaps that are too deep for the naive search.
func TestNoPositionOfAWinIsProvedLost(t *testing.T) {
	var s solver.Solver
	for _, rules := range everyRuleSet() {
		for deal := uint32(1); deal <= 40; deal++ {
			p := cartwheel.Deal(deal, rules)
			for i, m := range s.Solve(t.Context(), p, search.Limits{Nodes: 2000}).Moves {
				if !passesProofsOfLoss(p) {
					t.Fatalf("%v deal %d, after %d moves of a win", rules, deal, i)
				}
				p, _ = p.Play(m)
			}
		}
	}
}
