package packed

import (
	"math/rand/v2"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// A scout gives up on positions that can be won, and keeps them in the table that proofs are made from.
func TestWhatAScoutGivesUpOnMisleadsNoProver(t *testing.T) {
	r, scout := new(rig), new(prover)
	random := rand.New(rand.NewPCG(11, 12))
	found, missed := 0, 0
	for range *boards / 2 {
		p, _ := gaps.Deal(random.Uint32(), gaps.Rules{}, 6)
		want := r.prove(p.Tableau, 0, 1<<40)

		r.memory.reset(p.Rules())
		root := r.game.open(p.Tableau, &r.memory.pools)
		scout.reset(&r.game, &r.memory, 0)
		scout.pass = newPass(1, 0)
		if scout.start(&root, nil) == won || scout.run(1<<40) == won {
			found++
			end, err := p.Replay(board.Moves(unpool(p.Tableau, scout.line)))
			if err != nil || !end.Won() {
				t.Fatalf("the scout's win of %v does not replay: %v", p, err)
			}
		} else if want == won {
			missed++
		}

		r.reset(&r.game, &r.memory, 0)
		got := r.start(&root, nil)
		if got == undecided {
			got = r.run(1 << 40)
		}
		if got != want {
			t.Fatalf("after a scout, %v is won: %v, want %v", p, got == won, want == won)
		}
	}
	if found == 0 || missed == 0 {
		t.Errorf("the scout found %d wins and missed %d, so one case was not tried", found, missed)
	}
}
