package packed

import (
	"flag"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

var (
	boards = flag.Int("boards", 600, "how many small boards to hold against the naive search")
	reach  = flag.Int("reach", 600, "the most tableaux that one of them may reach")
)

// smallTableaux yields positions under every rule that bears on a card move, each with all that it can reach.
// Games are played on at random until that is few enough to list.
func smallTableaux(count int) iter.Seq2[gaps.Tableau, []gaps.Tableau] {
	return func(yield func(gaps.Tableau, []gaps.Tableau) bool) {
		random := rand.New(rand.NewPCG(3, 4))
		for i := range count {
			rules := gaps.Rules{Redeals: 1, AnyTime: i%5 < 2, LockedTwos: i%6 >= 4, FixedSuits: i%6 == 3 || i%6 == 4}
			ranks := 4 + random.IntN(1+random.IntN(6))
			if i%48 == 3 {
				rules.Moon, rules.AnyTime = gaps.BlueMoon, true
			}
			p, err := gaps.Deal(random.Uint32(), rules, ranks)
			if err != nil {
				panic(err)
			}
			all := reachable(p.Tableau)
			for ; all == nil; all = reachable(p.Tableau) {
				for range 3 {
					if moves := cardMoves(p.Tableau); len(moves) > 0 {
						p, _ = p.Play(moves[random.IntN(len(moves))])
					}
				}
			}
			if !yield(p.Tableau, all) {
				return
			}
		}
	}
}

func cardMoves(t gaps.Tableau) []gaps.Move {
	return slices.DeleteFunc(t.Moves(), func(m gaps.Move) bool { return m == gaps.Redeal })
}

// reachable lists every tableau that the plain rules reach without a redeal, or nil if they are too many.
func reachable(t gaps.Tableau) []gaps.Tableau {
	found, seen := []gaps.Tableau{t}, map[gaps.Tableau]bool{t: true}
	for i := 0; i < len(found); i++ {
		if len(found) > *reach {
			return nil
		}
		for _, m := range cardMoves(found[i]) {
			if next, _ := found[i].Imagine(0).Play(m); !seen[next.Tableau] {
				seen[next.Tableau] = true
				found = append(found, next.Tableau)
			}
		}
	}
	return found
}

// rig is a prover with a memory of its own.
type rig struct {
	prover
	game   game
	memory memory
}

// prove searches from a tableau, for about that many nodes.
func (r *rig) prove(t gaps.Tableau, off Pruning, nodes int64) outcome {
	r.memory.reset(t.Rules())
	p := r.game.open(t, &r.memory.pools)
	r.reset(&r.game, &r.memory, off)
	if r.start(&p, nil) == won {
		return won
	}
	return r.run(nodes)
}

const allRules = reachTest | commutingMoves | sleepSets

func TestEachPruningRuleKeepsEveryVerdictOfANaiveSearch(t *testing.T) {
	r, nodes := new(rig), map[Pruning]int64{}
	for tableau, all := range smallTableaux(*boards) {
		want := slices.ContainsFunc(all, gaps.Tableau.Won)
		for off := Pruning(0); off <= allRules; off += reachTest {
			got := r.prove(tableau, off, 1<<40)
			if (got == won) != want {
				t.Fatalf("without rules %04b, %v under %v is won: %v, want %v", off, tableau, tableau.Rules(), !want, want)
			}
			if got == lost {
				nodes[off] += r.nodes
			} else if end, err := tableau.Imagine(0).Replay(board.Moves(unpool(tableau, r.line))); err != nil || !end.Won() {
				t.Fatalf("without rules %04b, the win of %v does not replay: %v", off, tableau, err)
			}
		}
	}
	for _, rule := range []Pruning{reachTest, commutingMoves, sleepSets} {
		if nodes[allRules&^rule] >= nodes[allRules] {
			t.Errorf("rule %04b pruned nothing: %v", rule, nodes)
		}
	}
}

func TestExitsBringEveryTableauThatARedealCan(t *testing.T) {
	var e Engine
	for tableau, befores := range smallTableaux(*boards / 10) {
		start := tableau.Imagine(7)
		missing := map[gaps.Position]bool{}
		for _, before := range befores {
			if after, err := before.Imagine(7).Play(gaps.Redeal); err == nil {
				missing[after] = true
			}
		}
		m := meter.Start(t.Context(), search.Limits{})
		exits, all := e.Exits(&m, start.Tableau, 1<<30)
		for _, exit := range exits {
			after, err := start.Replay(append(exit.Moves(start.Tableau), gaps.Redeal))
			if err != nil || after != exit.Redeal(start) {
				t.Fatalf("%v: a tidied exit leads elsewhere: %v", start, err)
			}
			delete(missing, after)
		}
		if !all || len(missing) > 0 {
			t.Fatalf("%v under %v: %d redeals were missed", start, start.Rules(), len(missing))
		}
	}
}

// Losses that a naive search cannot reach are checked the other way about: no position on a winning line may be called lost.
func TestNoRuleLosesAFullSizedWin(t *testing.T) {
	a, r := new(annealer), new(rig)
	wins := 0
	for i := range uint32(*boards / 10) {
		p, _ := gaps.Deal(1_000_000_001+i, gaps.Rules{LockedTwos: i%4 == 1, FixedSuits: i%4 == 2}, 13)
		b, v := pack(p.Tableau, true)
		a.start(b, v, 1)
		for range 3000 {
			if !a.try(orderliness) {
				continue
			}
			wins++
			line := board.Moves(unpool(p.Tableau, a.held))
			for made, move := range line {
				if p, _ = p.Play(move); made%5 == 0 && made > len(line)/4 && r.prove(p.Tableau, 0, 5000) == lost {
					t.Fatalf("deal %d is called lost %d moves into a win", p.Number(), made+1)
				}
			}
			break
		}
	}
	if wins < *boards/50 {
		t.Errorf("only %d wins were checked", wins)
	}
}

// crowded returns a tableau with many cards in their own columns, but in any rows.
func crowded(random *rand.Rand, rules gaps.Rules, ranks int) gaps.Tableau {
	cells := make([]card.Card, gaps.Rows*ranks)
	for column := range ranks - 1 {
		for row, suit := range random.Perm(gaps.Rows) {
			cells[row*ranks+column] = card.New(card.Two+card.Rank(column), card.Suit(suit))
		}
	}
	for range 2 * ranks {
		i, j := random.IntN(len(cells)), random.IntN(len(cells))
		if i%ranks > 0 && j%ranks > 0 || random.IntN(4) == 0 {
			cells[i], cells[j] = cells[j], cells[i]
		}
	}
	p, _ := gaps.New(slices.Collect(slices.Chunk(cells, ranks)), rules, 1)
	return p.Tableau
}

// What disturbs a move is subtlest when the pool is nearly full, which few deals come to with a narrow win left.
func TestTheOtherRulesKeepEveryVerdictOfACrowdedPool(t *testing.T) {
	r, random := new(rig), rand.New(rand.NewPCG(5, 6))
	for i := range *boards * 20 {
		tableau := crowded(random, gaps.Rules{LockedTwos: i%4 == 1}, 4+i%3/2)
		if r.prove(tableau, 0, 1<<40) == lost && r.prove(tableau, allRules, 1<<40) == won {
			t.Fatalf("board %d, %v under %v, is called lost", i, tableau, tableau.Rules())
		}
	}
}
