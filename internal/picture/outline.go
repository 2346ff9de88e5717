package picture

import (
	"cmp"
	"slices"

	"github.com/patience/patience/internal/picture/view"
)

type point = view.Point

// leastFill is how much of its outline a card's convex hull covers. Pips and letters cover less.
const leastFill = 0.9

// outlineOf fits four straight sides around a region, moved out by so many pixels.
// It works from the convex hull, so pips and letters that break into the card's margin do no harm.
func outlineOf(r region, grow float64) (outline view.Quad, isCard bool) {
	hull := convexHull(r)
	var sides [4]line
	for i, heading := range []point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
		side, found := sideOf(hull, heading)
		if !found {
			return outline, false
		}
		sides[i] = side
	}
	if polygonArea(hull) < leastFill*area(corners(sides)) {
		return outline, false
	}
	for i, side := range sides {
		outward := point{X: side.direction.Y, Y: -side.direction.X}
		sides[i].through = side.through.Add(outward.Times(grow))
	}
	return corners(sides), true
}

// convexHull goes clockwise: down the right ends of the rows, and up their left ends.
func convexHull(r region) (hull []point) {
	add := func(x, y int32) {
		p := point{X: float64(x), Y: float64(y)}
		for n := len(hull); n >= 2 && hull[n-1].Sub(hull[n-2]).Cross(p.Sub(hull[n-1])) <= 0; n-- {
			hull = hull[:n-1]
		}
		hull = append(hull, p)
	}
	top, bottom := r[0], r[len(r)-1]
	add(top.left, top.y)
	for _, s := range r {
		add(s.right, s.y)
	}
	add(bottom.right, bottom.y+1)
	add(bottom.left, bottom.y+1)
	for _, s := range slices.Backward(r) {
		add(s.left, s.y)
	}
	return hull[:len(hull)-1] // it ended where it began
}

func polygonArea(polygon []point) (total float64) {
	for i, p := range polygon {
		total += p.Cross(polygon[(i+1)%len(polygon)]) / 2
	}
	return total
}

// A line has a direction of length one.
type line struct{ through, direction point }

// sideOf takes the hull's edges that run within 30° of a heading, and returns their median by length.
func sideOf(hull []point, heading point) (side line, found bool) {
	type edge struct {
		line
		length float64
	}
	var edges []edge
	total := 0.0
	for i, p := range hull {
		step := hull[(i+1)%len(hull)].Sub(p)
		length := step.Length()
		if step.X*heading.X+step.Y*heading.Y > 0.866*length {
			edges = append(edges, edge{line{p, step.Times(1 / length)}, length})
			total += length
		}
	}
	slices.SortFunc(edges, func(a, b edge) int { return cmp.Compare(heading.Cross(a.direction), heading.Cross(b.direction)) })
	passed := 0.0
	for _, e := range edges {
		passed += e.length
		if passed >= total/2 {
			return e.line, true
		}
	}
	return side, false
}

// corners takes the top, the right, the bottom and the left.
func corners(sides [4]line) (q view.Quad) {
	for i, side := range sides {
		before := sides[(i+3)%4]
		along := before.through.Sub(side.through).Cross(before.direction) / side.direction.Cross(before.direction)
		q[i] = side.through.Add(side.direction.Times(along))
	}
	return q
}
