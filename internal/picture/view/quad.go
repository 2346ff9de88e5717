// Package view cuts one card out of a picture, in the form that the network takes.
// The reader and the trainer share it, so that the network is taught on what it will be shown.
package view

import (
	"image"
	"math"
)

// A Point is a position in a picture, in pixels, or the step between two positions.
type Point struct{ X, Y float64 }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Length is the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Cross is the signed area of the parallelogram on p and q.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// A Quad is the outline of a card: its four corners, clockwise from the top left.
type Quad [4]Point

// Rectangle returns an upright Quad.
func Rectangle(x, y, width, height float64) Quad {
	return Quad{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}
}

// At returns the point at the fraction u of the way across the card and v of the way down.
func (q Quad) At(u, v float64) Point {
	top := q[0].Add(q[1].Sub(q[0]).Times(u))
	bottom := q[3].Add(q[2].Sub(q[3]).Times(u))
	return top.Add(bottom.Sub(top).Times(v))
}

// Centre is the middle of the card.
func (q Quad) Centre() Point { return q.At(0.5, 0.5) }

// Across is the step from the card's left side to its right.
func (q Quad) Across() Point { return q.At(1, 0.5).Sub(q.At(0, 0.5)) }

// Down is the step from the card's top to its bottom.
func (q Quad) Down() Point { return q.At(0.5, 1).Sub(q.At(0.5, 0)) }

// Turned is the same outline as seen from the other side of the table.
func (q Quad) Turned() Quad { return Quad{q[2], q[3], q[0], q[1]} }

// cornerPart is how much of a card, across and down, the outline of a corner takes.
const cornerPart = 0.55

// LeftCorner is the top left part of the card. A view of it shows the index at nearly twice the size.
func (q Quad) LeftCorner() Quad {
	return Quad{q[0], q.At(cornerPart, 0), q.At(cornerPart, cornerPart), q.At(0, cornerPart)}
}

// RightCorner is the top right part of the card.
func (q Quad) RightCorner() Quad {
	return Quad{q.At(1-cornerPart, 0), q[1], q.At(1, cornerPart), q.At(1-cornerPart, cornerPart)}
}

// Bounds is the smallest rectangle of whole pixels, near enough, that holds the outline.
func (q Quad) Bounds() image.Rectangle {
	round := func(x float64) int { return int(math.Round(x)) }
	return image.Rect(
		round(min(q[0].X, q[1].X, q[2].X, q[3].X)), round(min(q[0].Y, q[1].Y, q[2].Y, q[3].Y)),
		round(max(q[0].X, q[1].X, q[2].X, q[3].X)), round(max(q[0].Y, q[1].Y, q[2].Y, q[3].Y)),
	)
}
