package packed

import (
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// unpool turns a win that leaves out the rows of pooled cards into single moves.
func unpool(t gaps.Tableau, line []step) []step {
	return unpoolTo(t, line, gaps.Rows*(t.Ranks()-1))
}

// unpoolTo does that for a line that brings so many cards into runs. It searches
// breadth first for the fewest changes of row that let each step be made in turn.
func unpoolTo(t gaps.Tableau, line []step, inRuns int) []step {
	type node struct {
		pooledBoard
		made, end int // the steps of the line that are made, and where its moves end in the trail
	}
	start, v := pack(t, false)
	level, below := []node{{pooledBoard: start}}, []node(nil)
	moves, seen := trail{{}}, map[uint64]bool{}
	var buffer [maxSteps]step
	for ; len(level) > 0; level, below = below, level[:0] {
		for i := range level {
			n := &level[i]
			if n.made == len(line) && n.inRuns(&v) >= inRuns {
				return moves.endingAt(n.end)
			}
			for _, s := range n.steps(&v, &buffer) {
				made := n.made
				inPool := s.Card()%stride < twoSlot+poolWidth && s.To()%stride == s.Card()%stride
				if made < len(line) && (s == line[made] || inPool && line[made] == board.NewStep(s.Card(), pool)) {
					made++
				} else if !inPool || n.Cell[s.Card()]%stride != s.Card()%stride {
					continue
				}
				next := node{n.pooledBoard, made, len(moves)}
				next.play(&v, s)
				// The steps made fix all the other cards.
				if reached := uint64(made)<<16 | next.rowsOfTwosAndThrees(); !seen[reached] {
					seen[reached] = true
					below, moves = append(below, next), append(moves, link{n.end, s})
				}
			}
		}
	}
	panic("packed: a line with pooled cards cannot be played")
}

func (b *pooledBoard) rowsOfTwosAndThrees() (rows uint64) {
	for two := twoSlot; two < len(b.Cell); two += stride {
		rows = rows<<4 | uint64(b.Cell[two]/stride<<2|b.Cell[two+1]/stride)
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
