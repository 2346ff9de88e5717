package packed

import (
	"slices"

	"github.com/patience/patience/gaps"
)

// unpool turns a win that leaves out the rows of pooled cards into single moves. It
// searches breadth first for the fewest changes of row that let each step be made in turn.
func unpool(t gaps.Tableau, line []step) []step {
	type progress struct {
		made int
		rows [4][poolWidth]uint8 // the cells of the 2s and 3s; the steps made fix all the others
	}
	type node struct {
		board
		made, parent int
		last         step
	}
	start, v := pack(t, false)
	nodes, seen := []node{{board: start}}, map[progress]bool{}
	var buffer [maxSteps]step
	i := 0
	for ; nodes[i].made < len(line) || !nodes[i].won(&v); i++ {
		for _, s := range nodes[i].steps(&v, &buffer) {
			next := node{nodes[i].board, nodes[i].made, i, s}
			inPool := s.card()%stride < twoSlot+poolWidth && s.to()%stride == s.card()%stride
			if next.made < len(line) && (s == line[next.made] || inPool && line[next.made] == newStep(s.card(), pool)) {
				next.made++
			} else if !inPool || next.cell[s.card()]%stride != s.card()%stride {
				continue
			}
			next.play(&v, s)
			reached := progress{made: next.made}
			for suit := range reached.rows {
				reached.rows[suit] = [poolWidth]uint8(next.cell[suit*stride+twoSlot:])
			}
			if !seen[reached] {
				seen[reached] = true
				nodes = append(nodes, next)
			}
		}
	}
	var plain []step
	for ; i > 0; i = nodes[i].parent {
		plain = append(plain, nodes[i].last)
	}
	slices.Reverse(plain)
	return plain
}
