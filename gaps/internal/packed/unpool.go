package packed

import (
	"slices"

	"github.com/patience/patience/gaps"
)

// unpool turns a win that leaves out the rows of pooled cards into single moves. It
// searches breadth first for the fewest changes of row that let each step be made in turn.
func unpool(t gaps.Tableau, line []step) []step {
	type node struct {
		board
		made, end int // the steps of the line that are made, and where its moves end in the trail
	}
	start, v := pack(t, false)
	level, below := []node{{board: start}}, []node(nil)
	moves, seen := trail{{}}, map[uint64]bool{}
	var buffer [maxSteps]step
	for ; len(level) > 0; level, below = below, level[:0] {
		for i := range level {
			n := &level[i]
			if n.made == len(line) && n.won(&v) {
				return moves.endingAt(n.end)
			}
			for _, s := range n.steps(&v, &buffer) {
				made := n.made
				inPool := s.card()%stride < twoSlot+poolWidth && s.to()%stride == s.card()%stride
				if made < len(line) && (s == line[made] || inPool && line[made] == newStep(s.card(), pool)) {
					made++
				} else if !inPool || n.cell[s.card()]%stride != s.card()%stride {
					continue
				}
				next := node{n.board, made, len(moves)}
				next.play(&v, s)
				// The steps made fix all the other cards.
				if reached := uint64(made)<<16 | next.rowsOfTwosAndThrees(); !seen[reached] {
					seen[reached] = true
					below, moves = append(below, next), append(moves, link{n.end, s})
				}
			}
		}
	}
	panic("packed: a win with pooled cards cannot be played")
}

func (b *board) rowsOfTwosAndThrees() (rows uint64) {
	for two := twoSlot; two < len(b.cell); two += stride {
		rows = rows<<4 | uint64(b.cell[two]/stride<<2|b.cell[two+1]/stride)
	}
	return rows
}

// trail holds many lines that share their beginnings. Its first link stands for no move.
type trail []link

type link struct {
	before int
	last   step
}

func (t trail) endingAt(i int) (line []step) {
	for ; i > 0; i = t[i].before {
		line = append(line, t[i].last)
	}
	slices.Reverse(line)
	return line
}
