package solver

import (
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/packed"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

const (
	// However large the limits, redeals are tried after this many nodes.
	mostNodesBeforeRedeal = 10_000_000
	// Each round gives every open tableau effortGrowth times the nodes of the last.
	firstEffort  = 2048
	effortGrowth = 4
)

// stage is the first position of a tableau, and what is known of it.
type stage struct {
	gaps.Position
	parent   *stage
	exit     packed.Exit // from the parent
	searched int64       // the nodes that its last search for a win had
	lost     bool        // it has no win without another redeal
	opened   bool        // every stage that follows it is listed
}

// solveWithRedeals works through the tableaux that redeals bring, fewest
// redeals first, with an effort that grows until one is won or all are lost.
func (s *Solver) solveWithRedeals(m *meter.Meter, p gaps.Position) (bool, []gaps.Move) {
	verdict, moves := s.engine.Win(m, p.Tableau, func() bool { return m.HalfSpent() || m.Nodes() >= mostNodesBeforeRedeal })
	if verdict == search.Winnable {
		return true, moves
	}
	stages := []*stage{{Position: p, searched: m.Nodes(), lost: verdict == search.Unwinnable}}
	listed := map[gaps.Tableau]bool{}
	for effort, settled := int64(firstEffort), false; !settled; effort *= effortGrowth {
		settled = true
		for i := 0; i < len(stages); i++ {
			if !m.Spend() {
				return false, nil
			}
			current := stages[i]
			if won, moves := s.searchStage(m, current, effort); won {
				return true, append(current.approach(), moves...)
			}
			for _, next := range s.open(m, current, effort) {
				if !listed[next.Tableau] {
					listed[next.Tableau] = true
					stages = append(stages, next)
				}
			}
			settled = settled && current.lost && current.opened
		}
	}
	return false, nil
}

func (s *Solver) searchStage(m *meter.Meter, st *stage, effort int64) (bool, []gaps.Move) {
	if st.lost || effort <= st.searched {
		return false, nil
	}
	until := m.Nodes() + effort
	verdict, moves := s.engine.Win(m, st.Tableau, func() bool { return m.Nodes() >= until })
	st.searched, st.lost = effort, verdict == search.Unwinnable
	return verdict == search.Winnable, moves
}

// open returns the stages that one more redeal can bring, as far as the effort finds them.
func (s *Solver) open(m *meter.Meter, st *stage, effort int64) (next []*stage) {
	if st.opened || st.RedealsLeft() == 0 {
		st.opened = true
		return nil
	}
	var exits []packed.Exit
	exits, st.opened = s.engine.Exits(m, st.Tableau, effort)
	for _, exit := range exits {
		if !m.Spend() {
			break
		}
		next = append(next, &stage{Position: exit.Redeal(st.Position), parent: st, exit: exit})
	}
	return next
}

// approach returns the moves from the start of the search to a stage.
func (st *stage) approach() []gaps.Move {
	if st.parent == nil {
		return nil
	}
	return slices.Concat(st.parent.approach(), st.exit.Moves(st.parent.Tableau), []gaps.Move{gaps.Redeal})
}
