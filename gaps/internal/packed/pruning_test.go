package packed

import (
	"flag"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

var (
	boards = flag.Int("boards", 600, "how many small boards to hold against the naive search")
	reach  = flag.Int("reach", 600, "the most tableaux that one of them may reach")
)

// smallTableaux yields positions under every rule that bears on a card move, each with all that it can reach.
// Games of up to 9 ranks are played on at random until that is few enough to list.
func smallTableaux(count int) iter.Seq2[gaps.Tableau, []gaps.Tableau] {
	return func(yield func(gaps.Tableau, []gaps.Tableau) bool) {
		random := rand.New(rand.NewPCG(3, 4))
		for i := range count {
			rules := gaps.Rules{Redeals: 1, AnyTime: i%5 < 2, LockedTwos: i%6 >= 4, FixedSuits: i%6 == 3 || i%6 == 4}
			p, _ := gaps.Deal(random.Uint32(), rules, 4+random.IntN(1+random.IntN(6)))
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

func TestEachPruningRuleKeepsEveryVerdictOfANaiveSearch(t *testing.T) {
	rules := []struct {
		name    string
		pooling bool
		pruning pruning
		nodes   int64
	}{
		{name: "none"},
		{name: "pooled twos", pooling: true},
		{name: "reach", pruning: pruning{reach: true}},
		{name: "commuting", pruning: pruning{commuting: true}},
		{name: "sleeping", pruning: pruning{sleeping: true}},
		{name: "all", pooling: true, pruning: allRules},
	}
	w := new(walker)
	for tableau, all := range smallTableaux(*boards) {
		want := slices.ContainsFunc(all, gaps.Tableau.Won)
		for i, rule := range rules {
			m := meter.Start(t.Context(), search.Limits{})
			b, v := pack(tableau, rule.pooling)
			w.start(b, v, rule.pruning)
			won := b.won(&v)
			for w.advance(&m) {
				won = won || w.current().won(&v)
			}
			if won != want {
				t.Fatalf("with %s, %v under %v is won: %v, want %v", rule.name, tableau, tableau.Rules(), won, want)
			}
			if i == 0 && int(m.Nodes()) < len(all)-1 {
				t.Fatalf("a plain walk of %v made %d nodes for %d boards", tableau, m.Nodes(), len(all))
			}
			rules[i].nodes += m.Nodes()
		}
	}
	for _, rule := range rules[1:] {
		if rule.nodes >= rules[0].nodes {
			t.Errorf("%s pruned nothing: %d nodes against %d", rule.name, rule.nodes, rules[0].nodes)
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

func TestSeenKeepsEveryKeyThroughItsSplits(t *testing.T) {
	s := new(seen)
	s.clear()
	const count = 100_000
	for _, wantNew := range []bool{true, false} {
		random := source(9)
		for range count {
			k := key{uint32(random.next()), uint32(random.next()), usedBit}
			if _, news := s.add(k, 0); news != wantNew {
				t.Fatalf("add(%v) = %v", k, !wantNew)
			}
		}
	}
	if perKey := s.bytes() / count; perKey > 32 {
		t.Errorf("%d bytes a key", perKey)
	}
}

// Losses that a naive search cannot reach are checked the other way about: no position on a winning line may be called lost.
func TestNoRuleLosesAFullSizedWin(t *testing.T) {
	var e Engine
	wins := 0
	for i := range uint32(*boards / 10) {
		p, _ := gaps.Deal(1_000_000_001+i, gaps.Rules{LockedTwos: i%4 == 1, FixedSuits: i%4 == 2}, 13)
		b, v := pack(p.Tableau, true)
		e.annealer.start(b, v, 1)
		for range 3000 {
			if !e.annealer.try(orderliness) {
				continue
			}
			wins++
			line := e.annealer.held
			for made, s := range line[:len(line)-1] {
				if b.play(&v, s); made%5 == 0 && made > len(line)/4 && walkFindsNoWin(t, &e.walker, b, v) {
					t.Fatalf("deal %d is called lost %d steps into a win", p.Number(), made+1)
				}
			}
			break
		}
	}
	if wins < *boards/50 {
		t.Errorf("only %d wins were checked", wins)
	}
}

func walkFindsNoWin(t *testing.T, w *walker, b board, v variant) bool {
	m := meter.Start(t.Context(), search.Limits{Nodes: 20_000})
	for w.start(b, v, allRules); w.advance(&m); {
		if w.current().won(&v) {
			return false
		}
	}
	return w.exhausted()
}
