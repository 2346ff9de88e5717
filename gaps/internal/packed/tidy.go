package packed

import (
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// Dropping single moves takes time in the square of a line's length, so longer lines lose only their loops.
const longestTidied = 2000

// tidy shortens a line of unpooled steps without changing its last board.
// The result passes no board twice, and no move of it can be left out.
func tidy(t gaps.Tableau, line []step) []gaps.Move {
	return tidyUpTo(t, line, func(b, end *pooledBoard, _ *variant) bool { return b.Cell == end.Cell })
}

// tidyExit shortens a line without changing the redeal that follows it.
func tidyExit(t gaps.Tableau, line []step) []gaps.Move {
	anyTime := t.Rules().AnyTime
	return tidyUpTo(t, line, func(b, end *pooledBoard, v *variant) bool {
		return b.keeps(v) == end.keeps(v) && (anyTime || b.blocked(v))
	})
}

// tidyEnding shortens a line that ends at a block, and keeps as many cards in runs.
func tidyEnding(t gaps.Tableau, line []step) []gaps.Move {
	return tidyUpTo(t, line, func(b, end *pooledBoard, v *variant) bool {
		return b.inRuns(v) >= end.inRuns(v) && b.blocked(v)
	})
}

// likeness says whether a board will do in place of a line's last.
type likeness func(b, end *pooledBoard, v *variant) bool

func tidyUpTo(t gaps.Tableau, line []step, alike likeness) []gaps.Move {
	start, v := pack(t, false)
	line, end := cutLoops(start, &v, line)
	for before := longestTidied + 1; len(line) < before; {
		before = len(line)
		line, _ = cutLoops(start, &v, dropIdleSteps(start, &end, &v, line, alike))
	}
	return board.Moves(line)
}

func cutLoops(start pooledBoard, v *variant, line []step) (kept []step, end pooledBoard) {
	lastVisit := make(map[[64]uint8]int, len(line))
	end = start
	for i, s := range line {
		end.play(v, s)
		lastVisit[end.Cell] = i + 1
	}
	for b, i := start, lastVisit[start.Cell]; i < len(line); i = lastVisit[b.Cell] {
		b.play(v, line[i])
		kept = append(kept, line[i])
	}
	return kept, end
}

// dropIdleSteps leaves out each step in turn, and plays those later cards that can
// still move, wherever they then go. It keeps the shorter line if it ends the same way.
func dropIdleSteps(b pooledBoard, end *pooledBoard, v *variant, line []step, alike likeness) []step {
	var rest []step
	var without pooledBoard
	for i := 0; i < len(line); {
		without = b
		rest = rest[:0]
		for _, s := range line[i+1:] {
			if !board.IsTwo(s.Card()) {
				s = board.NewStep(s.Card(), without.Cell[s.Card()-1]+1)
			}
			if without.allows(v, s) {
				without.play(v, s)
				rest = append(rest, s)
			}
		}
		if alike(&without, end, v) {
			line = append(line[:i], rest...)
		} else {
			b.play(v, line[i])
			i++
		}
	}
	return line
}

func (b *pooledBoard) allows(v *variant, s step) bool {
	if !board.IsTwo(s.Card()) {
		return b.At[s.To()] == gap
	}
	var buffer [maxSteps]step
	return slices.Contains(b.steps(v, &buffer), s)
}
