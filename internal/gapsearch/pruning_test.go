package gapsearch

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

var boards = flag.Int("boards", 600, "how many small boards to hold against the naive search")

// smallTableaux yields deals and mid-game positions of 4 to 6 ranks under every rule that bears on a card move.
func smallTableaux(count int) []gaps.Tableau {
	random := rand.New(rand.NewPCG(3, 4))
	tableaux := make([]gaps.Tableau, count)
	for i := range tableaux {
		rules, ranks := gaps.Rules{Redeals: 1, LockedTwos: i%6 >= 4, FixedSuits: i%6 == 3 || i%6 == 4}, 4+i%5/3
		if rules.LockedTwos || rules.FixedSuits {
			ranks++
		}
		p, _ := gaps.Deal(random.Uint32(), rules, ranks)
		for range random.IntN(8) + 8*(ranks-4) {
			if moves := p.Moves(); !p.Blocked() {
				p, _ = p.Play(moves[random.IntN(len(moves))])
			}
		}
		tableaux[i] = p.Tableau
	}
	return tableaux
}

// reachable lists every tableau that the plain rules reach without a redeal.
func reachable(t gaps.Tableau) []gaps.Tableau {
	found, seen := []gaps.Tableau{t}, map[gaps.Tableau]bool{t: true}
	for i := 0; i < len(found); i++ {
		for _, m := range found[i].Moves() {
			if next, _ := found[i].Imagine(0).Play(m); m != gaps.Redeal && !seen[next.Tableau] {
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
		{name: "all", pooling: true, pruning: pruning{reach: true, commuting: true}},
	}
	w := new(walker)
	for _, tableau := range smallTableaux(*boards) {
		all := reachable(tableau)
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
	for i, tableau := range smallTableaux(*boards / 10) {
		rules := tableau.Rules()
		rules.AnyTime = i%5 < 2
		start, _ := gaps.New(tableau.Cards(), rules, 7)
		missing := map[gaps.Position]bool{}
		for _, before := range reachable(start.Tableau) {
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
			t.Fatalf("%v under %v: %d redeals were missed", start, rules, len(missing))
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
			if k := (key{uint32(random.next()), uint32(random.next()), 1}); s.add(k) != wantNew {
				t.Fatalf("add(%v) = %v", k, !wantNew)
			}
		}
	}
	if perKey := s.bytes() / count; perKey > 32 {
		t.Errorf("%d bytes a key", perKey)
	}
}
