package packed

import (
	"slices"

	"github.com/patience/patience/gaps"
)

// Dropping single moves takes time in the square of a line's length, so longer lines lose only their loops.
const longestTidied = 2000

// tidy shortens a line of unpooled steps without changing its last board.
// The result passes no board twice, and no move of it can be left out.
func tidy(t gaps.Tableau, line []step) []gaps.Move {
	return tidyUpTo(t, line, func(b, end *board, _ *variant) bool { return b.cell == end.cell })
}

// tidyExit shortens a line without changing the redeal that follows it.
func tidyExit(t gaps.Tableau, line []step) []gaps.Move {
	anyTime := t.Rules().AnyTime
	return tidyUpTo(t, line, func(b, end *board, v *variant) bool {
		return b.keeps(v) == end.keeps(v) && (anyTime || b.blocked(v))
	})
}

// likeness says whether a board will do in place of a line's last.
type likeness func(b, end *board, v *variant) bool

func tidyUpTo(t gaps.Tableau, line []step, alike likeness) []gaps.Move {
	start, v := pack(t, false)
	line, end := cutLoops(start, &v, line)
	for before := longestTidied + 1; len(line) < before; {
		before = len(line)
		line, _ = cutLoops(start, &v, dropIdleSteps(start, &end, &v, line, alike))
	}
	return asMoves(line)
}

func cutLoops(start board, v *variant, line []step) (kept []step, end board) {
	lastVisit := make(map[[64]uint8]int, len(line))
	end = start
	for i, s := range line {
		end.play(v, s)
		lastVisit[end.cell] = i + 1
	}
	for b, i := start, lastVisit[start.cell]; i < len(line); i = lastVisit[b.cell] {
		b.play(v, line[i])
		kept = append(kept, line[i])
	}
	return kept, end
}

// dropIdleSteps leaves out each step in turn, and plays those later cards that can
// still move, wherever they then go. It keeps the shorter line if it ends the same way.
func dropIdleSteps(b board, end *board, v *variant, line []step, alike likeness) []step {
	var rest []step
	var without board
	for i := 0; i < len(line); {
		without = b
		rest = rest[:0]
		for _, s := range line[i+1:] {
			if !isTwo(s.card()) {
				s = newStep(s.card(), without.cell[s.card()-1]+1)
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

func (b *board) allows(v *variant, s step) bool {
	if !isTwo(s.card()) {
		return b.at[s.to()] == gap
	}
	var buffer [maxSteps]step
	return slices.Contains(b.steps(v, &buffer), s)
}
