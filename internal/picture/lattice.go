package picture

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/picture/view"
)

// A cell is a place of a grid, counted from any one of them.
type cell struct{ row, column int }

// A lattice is a set of outlines of one size that stand in rows and columns. Many of its cells may be missing.
type lattice map[cell]view.Quad

// fewestCards is the least that makes a lattice. Courts and crowded cards often give no outline.
const fewestCards = 10

// A link leads to a nearby outline of the same size.
// Its offset is in the widths and heights of the card that it starts from, which perspective does not change.
type link struct {
	to     int
	offset point
}

// findLattices sorts outlines into the lattices that they form.
func findLattices(outlines []view.Quad) (lattices []lattice) {
	links := linkAlike(outlines)
	grouped := make([]bool, len(outlines))
	for first := range outlines {
		group := gather(first, links, grouped)
		if len(group) < fewestCards {
			continue
		}
		pitch, regular := pitchOf(group, links)
		if !regular {
			continue
		}
		// The best-connected outline is surely in the layout, and not a stock beside it.
		seed := slices.MaxFunc(group, func(a, b int) int { return len(links[a]) - len(links[b]) })
		found := lattice{}
		for at, i := range number(seed, links, pitch) {
			found[at] = outlines[i]
		}
		found.keepFullestRows()
		if len(found) >= fewestCards {
			lattices = append(lattices, found)
		}
	}
	return lattices
}

func linkAlike(outlines []view.Quad) [][]link {
	alike := func(a, b point) bool { return a.Length() < 1.16*b.Length() && b.Length() < 1.16*a.Length() }
	type measures struct{ centre, across, down point }
	measured := make([]measures, len(outlines))
	for i, q := range outlines {
		measured[i] = measures{q.Centre(), q.Across(), q.Down()}
	}
	links := make([][]link, len(outlines))
	for i, a := range measured {
		for j, b := range measured {
			if i == j || !alike(a.across, b.across) || !alike(a.down, b.down) {
				continue
			}
			// Cards laid by hand are each a little askew, so the two share in setting the directions.
			across, down := a.across.Add(b.across).Times(0.5), a.down.Add(b.down).Times(0.5)
			step := b.centre.Sub(a.centre)
			offset := point{X: step.Cross(down), Y: across.Cross(step)}.Times(1 / across.Cross(down))
			if math.Abs(offset.X) < 4.5 && math.Abs(offset.Y) < 3.2 {
				links[i] = append(links[i], link{j, offset})
			}
		}
	}
	return links
}

// gather returns all that is linked to the first, and is in no group yet.
func gather(first int, links [][]link, grouped []bool) []int {
	if grouped[first] {
		return nil
	}
	grouped[first] = true
	group := []int{first}
	for next := 0; next < len(group); next++ {
		for _, l := range links[group[next]] {
			if !grouped[l.to] {
				grouped[l.to] = true
				group = append(group, l.to)
			}
		}
	}
	return group
}

// pitchOf gives the offset from one column to the next, and from one row to the next.
func pitchOf(group []int, links [][]link) (pitch point, regular bool) {
	var across, down []float64
	for _, i := range group {
		nearest := point{X: math.Inf(1), Y: math.Inf(1)}
		for _, l := range links[i] {
			if l.offset.X > 0.85 && math.Abs(l.offset.Y) < 0.3 {
				nearest.X = min(nearest.X, l.offset.X)
			}
			if l.offset.Y > 0.85 && math.Abs(l.offset.X) < 0.45 {
				nearest.Y = min(nearest.Y, l.offset.Y)
			}
		}
		across = append(across, nearest.X)
		down = append(down, nearest.Y)
	}
	pitch = point{X: singleStep(across), Y: singleStep(down)}
	return pitch, pitch.X < 2.2 && pitch.Y < 3.2
}

// singleStep finds the usual one among distances that are each one step or several, or infinite.
func singleStep(distances []float64) float64 {
	slices.Sort(distances)
	short := distances[max(1, len(distances)/10)]
	return median(slices.DeleteFunc(distances, func(d float64) bool { return d > 1.4*short }))
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// number gives each outline a cell. It follows the shortest links first, since they are the surest.
func number(seed int, links [][]link, pitch point) map[cell]int {
	type claim struct {
		outline int
		at      cell
		length  float64
	}
	cells := map[cell]int{}
	numbered := map[int]bool{}
	claims := []claim{{outline: seed}}
	for len(claims) > 0 {
		next := slices.MinFunc(claims, func(a, b claim) int { return cmp.Compare(a.length, b.length) })
		cells[next.at] = next.outline
		numbered[next.outline] = true
		for _, l := range links[next.outline] {
			columns, rows := l.offset.X/pitch.X, l.offset.Y/pitch.Y
			if math.Abs(rows-math.Round(rows)) < 0.3 {
				// Columns are rounded toward zero, since a Moon game's aces may stand a little apart.
				step := cell{int(math.Round(rows)), int(columns + math.Copysign(0.35, columns))}
				at := cell{next.at.row + step.row, next.at.column + step.column}
				claims = append(claims, claim{l.to, at, math.Hypot(columns, 1.3*rows)})
			}
		}
		claims = slices.DeleteFunc(claims, func(c claim) bool {
			_, taken := cells[c.at]
			return taken || numbered[c.outline]
		})
	}
	return cells
}

// cells are in reading order, so that no result depends on the order of a map.
func (l lattice) cells() []cell {
	return slices.SortedFunc(maps.Keys(l), func(a, b cell) int {
		if a.row != b.row {
			return a.row - b.row
		}
		return a.column - b.column
	})
}

// A block is a rectangle of cells.
type block struct{ top, left, rows, columns int }

func (b block) bottom() int { return b.top + b.rows }

func (b block) right() int { return b.left + b.columns }

func (b block) has(c cell) bool {
	return c.row >= b.top && c.row < b.bottom() && c.column >= b.left && c.column < b.right()
}

func (b block) union(other block) block {
	top, left := min(b.top, other.top), min(b.left, other.left)
	return block{top, left, max(b.bottom(), other.bottom()) - top, max(b.right(), other.right()) - left}
}

func (b block) cells() (cells []cell) {
	for row := b.top; row < b.bottom(); row++ {
		for column := b.left; column < b.right(); column++ {
			cells = append(cells, cell{row, column})
		}
	}
	return cells
}

// extent is the smallest block that holds the lattice.
func (l lattice) extent() block {
	cells := l.cells()
	extent := block{cells[0].row, cells[0].column, 1, 1}
	for _, c := range cells {
		extent = extent.union(block{c.row, c.column, 1, 1})
	}
	return extent
}

// keepFullestRows drops what lies above and below the layout, such as a stock.
func (l lattice) keepFullestRows() {
	extent := l.extent()
	var fullest block
	most := 0
	for top := extent.top; top < extent.bottom(); top++ {
		rows := block{top, extent.left, gaps.Rows, extent.columns}
		count := 0
		for c := range l {
			if rows.has(c) {
				count++
			}
		}
		if count > most {
			fullest, most = rows, count
		}
	}
	maps.DeleteFunc(l, func(c cell, _ view.Quad) bool { return !fullest.has(c) })
}
