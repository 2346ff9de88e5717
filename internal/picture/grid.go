package picture

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/patience/patience/internal/picture/view"
)

// widestLattice allows for a few piles beside a Moon game.
const widestLattice = 18

// A grid gives an outline for every cell, whether or not one was seen there.
type grid struct {
	seen        lattice
	perspective perspective
	cardSize    point           // as a fraction of the pitch
	shifts      map[int]float64 // how far a column stands from its regular place, in pitches
	tolerance   float64         // how far a true outline may be from the expected one, in card widths
	weight      float64         // greater for a grid that is likelier to be the layout
}

// findGrids returns the distinct grids in a picture, the likeliest first.
func findGrids(pixels *image.RGBA) (grids []*grid) {
	sets := findOutlines(pixels)
	var all []*grid
	for _, outlines := range sets {
		for _, l := range findLattices(outlines) {
			g := &grid{seen: l, shifts: map[int]float64{}}
			if extent := l.extent(); extent.columns <= widestLattice && g.fit() {
				all = append(all, g)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *grid) int { return cmp.Compare(b.weight, a.weight) })
	everyOutline := slices.Concat(sets...)
	for _, g := range all {
		if len(grids) < gridsTried && !slices.ContainsFunc(grids, g.same) && g.complete(everyOutline) {
			grids = append(grids, g)
		}
	}
	return grids
}

// outline is the one that was seen in a cell, or else the one expected there.
func (g *grid) outline(c cell) view.Quad {
	if seen, found := g.seen[c]; found {
		return seen
	}
	return g.expected(c)
}

func (g *grid) onTable(c cell) point {
	return point{X: float64(c.column) + g.shifts[c.column], Y: float64(c.row)}
}

func (g *grid) expected(c cell) view.Quad {
	corner := g.onTable(c).Sub(g.cardSize.Times(0.5))
	outline := view.Rectangle(corner.X, corner.Y, g.cardSize.X, g.cardSize.Y)
	for i, p := range outline {
		outline[i] = g.perspective.apply(p)
	}
	return outline
}

// pitch gives the steps in the picture from a cell to the next column and to the next row.
func (g *grid) pitch(c cell) (across, down point) {
	step := func(half point) point {
		return g.perspective.apply(g.onTable(c).Add(half)).Sub(g.perspective.apply(g.onTable(c).Sub(half)))
	}
	return step(point{X: 0.5}), step(point{Y: 0.5})
}

// fit works out the grid from the outlines that were seen. It is false if they do not settle one.
func (g *grid) fit() bool {
	cells := g.seen.cells()
	if len(cells) < fewestCards {
		return false
	}
	// Shifts and perspective depend on each other, so they are fitted by turns.
	for range 4 {
		var onTable, inPicture []point
		for _, c := range cells {
			onTable = append(onTable, g.onTable(c))
			inPicture = append(inPicture, g.seen[c].Centre())
		}
		var settled bool
		if g.perspective, settled = fitPerspective(onTable, inPicture); !settled {
			return false
		}
		g.fitShifts(cells)
	}
	var widths, heights, misses []float64
	for _, c := range cells {
		across, down := g.pitch(c)
		widths = append(widths, g.seen[c].Across().Length()/across.Length())
		heights = append(heights, g.seen[c].Down().Length()/down.Length())
	}
	g.cardSize = point{X: median(widths), Y: median(heights)}
	for _, c := range cells {
		misses = append(misses, mismatch(g.seen[c], g.expected(c)))
	}
	usualMiss := median(misses)
	g.tolerance = min(0.4, 0.03+3*usualMiss)
	// Frames and pictures on the cards form lattices too, but smaller ones.
	g.weight = float64(min(len(cells), 48)) * math.Sqrt(area(g.expected(cells[len(cells)/2]))) * (1 - usualMiss)
	return usualMiss < 0.25
}

func (g *grid) fitShifts(cells []cell) {
	misses := map[int][]float64{}
	for _, c := range cells {
		across, down := g.pitch(c)
		miss := g.seen[c].Centre().Sub(g.perspective.apply(g.onTable(c)))
		misses[c.column] = append(misses[c.column], miss.Cross(down)/across.Cross(down))
	}
	// Only the first column is ever set apart.
	first := g.seen.extent().left
	if len(misses[first]) >= 2 {
		g.shifts = map[int]float64{first: g.shifts[first] + median(misses[first])}
	}
}

// mismatch is the greatest distance between two outlines' corners, in card widths.
func mismatch(a, b view.Quad) (greatest float64) {
	for i := range a {
		greatest = max(greatest, a[i].Sub(b[i]).Length())
	}
	return greatest / b.Across().Length()
}

// complete gives each cell the outline that suits it best, whichever test found it, and drops those that suit badly.
func (g *grid) complete(outlines []view.Quad) bool {
	// The second round reaches cells that the first fit was too rough to find.
	for range 2 {
		extent := g.seen.extent()
		reach := max(0, moonColumns-extent.columns)
		around := block{extent.top, extent.left - reach, extent.rows, extent.columns + 2*reach}
		seen := lattice{}
		for _, c := range around.cells() {
			expected := g.expected(c)
			least := g.tolerance
			for _, outline := range outlines {
				if miss := mismatch(outline, expected); miss < least {
					seen[c], least = outline, miss
				}
			}
		}
		g.seen = seen
		if !g.fit() {
			return false
		}
	}
	return true
}

// same is true if most of this grid's outlines are also the other's.
func (g *grid) same(other *grid) bool {
	shared := 0
	for _, mine := range g.seen {
		for _, theirs := range other.seen {
			if mismatch(mine, theirs) < 0.06 {
				shared++
				break
			}
		}
	}
	return 4*shared > 3*len(g.seen)
}
