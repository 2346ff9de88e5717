package packed

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// naivelyWinnable tries every move of a position, asleep or not, and remembers only where it has been.
func naivelyWinnable(g *game, p position, seen map[visit]bool) bool {
	if p.rows == nil || seen[visit{p.key, p.rows}] {
		return false
	}
	seen[visit{p.key, p.rows}] = true
	return g.won(&p) || winsByMoving(g, p, g.movers(&p), seen)
}

func winsByMoving(g *game, p position, cards uint64, seen map[visit]bool) bool {
	for ; cards != 0; cards &= cards - 1 {
		for to := g.targets(&p, lowest(cards)); to != 0; to &= to - 1 {
			next := p
			g.play(&next, board.NewStep(lowest(cards), lowest(to)))
			if naivelyWinnable(g, next, seen) {
				return true
			}
		}
	}
	return false
}

// audit searches a tableau a move at a time, and holds all that the prover takes for lost against
// a naive search. Other threads can make a prover try its moves in any order, so it shuffles them.
func (r *rig) audit(t gaps.Tableau, random *rand.Rand) (entries int, err error) {
	r.memory.reset(t.Rules())
	p := r.game.open(t, &r.memory.pools)
	r.reset(&r.game, &r.memory, 0)
	knownLost := map[visit]bool{}
	for result := r.start(&p, nil); result == undecided && len(r.path) > 0; {
		f := &r.path[len(r.path)-1]
		if winsByMoving(&r.game, f.position, r.movers(&f.position)&f.asleep, knownLost) {
			return entries, fmt.Errorf("after %v, a card that wins is asleep", r.line[:f.depth])
		}
		if f.left > 0 {
			random.Shuffle(f.left, func(i, j int) { f.moves[i], f.moves[j] = f.moves[j], f.moves[i] })
			result = r.run(1)
			continue
		}
		r.leave(f)
		if r.notLost(f.key, f.rows) == nil {
			entries++
			if naivelyWinnable(&r.game, f.position, knownLost) {
				return entries, fmt.Errorf("after %v, a winnable position is stored as lost", r.line[:f.depth])
			}
		}
	}
	return entries, nil
}

// The table outlives the search that fills it, so each entry must be true whatever slept when
// it was made. A false one seldom changes a verdict, since a winnable board has many wins.
func TestAllThatSleepsOrIsStoredIsLost(t *testing.T) {
	r, random := new(rig), rand.New(rand.NewPCG(9, 10))
	checked := 0
	for i := range *boards {
		rules := gaps.Rules{LockedTwos: i%8 == 0, FixedSuits: i%8 == 1}
		p, _ := gaps.Deal(random.Uint32(), rules, 5+i%2)
		entries, err := r.audit(p.Tableau, random)
		if err != nil {
			t.Fatalf("%v under %v: %v", p, rules, err)
		}
		checked += entries
	}
	if checked < *boards {
		t.Errorf("only %d entries were checked", checked)
	}
}
