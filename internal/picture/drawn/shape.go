package drawn

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"github.com/patience/patience/internal/picture/view"
)

type point = view.Point

func pt(x, y float64) point { return point{X: x, Y: y} }

// A shape is a set of polygons. One that runs against the polygon around it is a hole.
type shape [][]point

// A box is an upright rectangle.
type box struct{ x, y, width, height float64 }

func centred(x, y, width, height float64) box { return box{x - width/2, y - height/2, width, height} }

func (b box) inset(by float64) box { return box{b.x + by, b.y + by, b.width - 2*by, b.height - 2*by} }

func (b box) at(u, v float64) point { return pt(b.x+u*b.width, b.y+v*b.height) }

func (s shape) mapped(move func(point) point) shape {
	moved := make(shape, len(s))
	for i, polygon := range s {
		moved[i] = make([]point, len(polygon))
		for j, p := range polygon {
			moved[i][j] = move(p)
		}
	}
	return moved
}

func (s shape) bounds() box {
	low, high := pt(math.Inf(1), math.Inf(1)), pt(math.Inf(-1), math.Inf(-1))
	for _, polygon := range s {
		for _, p := range polygon {
			if p.X < low.X {
				low.X = p.X
			}
			if p.Y < low.Y {
				low.Y = p.Y
			}
			if p.X > high.X {
				high.X = p.X
			}
			if p.Y > high.Y {
				high.Y = p.Y
			}
		}
	}
	return box{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// in stretches the shape to fill a box.
func (s shape) in(b box) shape {
	from := s.bounds()
	return s.mapped(func(p point) point { return b.at((p.X-from.x)/from.width, (p.Y-from.y)/from.height) })
}

// clockwise turns every polygon the same way, so that they add up where they overlap.
func (s shape) clockwise() shape {
	for _, polygon := range s {
		area := 0.0
		for i, p := range polygon {
			area += p.Cross(polygon[(i+1)%len(polygon)])
		}
		if area < 0 {
			slices.Reverse(polygon)
		}
	}
	return s
}

func rectangle(b box) shape { return shape{{b.at(0, 0), b.at(1, 0), b.at(1, 1), b.at(0, 1)}} }

func ellipse(b box) shape {
	const corners = 14
	polygon := make([]point, corners)
	for i := range polygon {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		polygon[i] = b.at(0.5+cos/2, 0.5+sin/2)
	}
	return shape{polygon}
}

func rounded(b box, radius float64) shape {
	corners := rectangle(b)[0]
	return shape{roundCorners(slices.Concat(corners[3:], corners, corners[:1]), radius)[1:21]}
}

// frame is the outline of a rounded box.
func frame(b box, radius, thickness float64) shape {
	hole := rounded(b.inset(thickness), max(0, radius-thickness))[0]
	slices.Reverse(hole)
	return append(rounded(b, radius), hole)
}

// roundCorners puts a curve of five points in place of each inner corner of a line.
func roundCorners(line []point, radius float64) []point {
	curved := []point{line[0]}
	for i := 1; i < len(line)-1; i++ {
		toward := func(other point) point {
			step := other.Sub(line[i])
			return line[i].Add(step.Times(min(0.5, radius/step.Length())))
		}
		curved = appendCurve(append(curved, toward(line[i-1])), 4, line[i], toward(line[i+1]))
	}
	return append(curved, line[len(line)-1])
}

// appendCurve continues a line along a Bézier curve of any degree.
func appendCurve(line []point, steps int, controls ...point) []point {
	start := line[len(line)-1]
	for step := 1; step <= steps; step++ {
		points := append([]point{start}, controls...)
		for n := len(controls); n > 0; n-- {
			for i := range n {
				points[i] = points[i].Add(points[i+1].Sub(points[i]).Times(float64(step) / float64(steps)))
			}
		}
		line = append(line, points[0])
	}
	return line
}

// stroke gives a line a thickness.
func stroke(line []point, thickness float64) shape {
	var s shape
	for i := 1; i < len(line); i++ {
		step := line[i].Sub(line[i-1])
		if step.Length() < 1e-9 {
			continue
		}
		along := step.Times(thickness / 2 / step.Length())
		side := pt(-along.Y, along.X)
		// Each piece runs a little past its ends, to close the joints.
		from, to := line[i-1].Sub(along.Times(0.4)), line[i].Add(along.Times(0.4))
		s = append(s, []point{from.Sub(side), to.Sub(side), to.Add(side), from.Add(side)})
	}
	return s
}

// pixelated rebuilds a shape from squares, so many to its height.
func (s shape) pixelated(rows int) shape {
	whole := s.bounds()
	columns := max(3, int(math.Round(float64(rows)*whole.width/whole.height)))
	grid := image.Rect(0, 0, columns, rows)
	cover := new(pen).coverage(s.in(box{0, 0, float64(columns), float64(rows)}), grid)
	threshold := uint8(0.45 * float64(slices.Max(cover.Pix)))
	var squares shape
	for i, amount := range cover.Pix {
		if amount >= threshold {
			squares = append(squares, rectangle(box{float64(i % columns), float64(i / columns), 1, 1})...)
		}
	}
	return squares.in(whole)
}

// A pen fills shapes on a picture.
type pen struct {
	picture    *image.RGBA
	place      func(point) point // from the coordinates of a drawing to those of the picture
	jagged     bool              // edges are not smoothed, as in old bitmaps
	rasterizer vector.Rasterizer
}

func newPen(picture *image.RGBA) *pen {
	return &pen{picture: picture, place: func(p point) point { return p }}
}

// turned draws upside down, about the middle of a box.
func (p *pen) turned(about box, drawing func()) {
	place := p.place
	p.place = func(q point) point { return place(about.at(0.5, 0.5).Times(2).Sub(q)) }
	drawing()
	p.place = place
}

func (p *pen) fill(s shape, colour color.RGBA) {
	s = s.mapped(p.place)
	b := s.bounds()
	area := image.Rect(int(b.x)-1, int(b.y)-1, int(b.x+b.width)+1, int(b.y+b.height)+1).Intersect(p.picture.Rect)
	if len(s) == 0 || area.Empty() {
		return
	}
	cover := p.coverage(s, area)
	for y := range area.Dy() {
		row := p.picture.Pix[p.picture.PixOffset(area.Min.X, area.Min.Y+y):]
		for x, amount := range cover.Pix[y*cover.Stride:][:area.Dx()] {
			pixel := row[4*x:][:3]
			switch {
			case amount == 255, p.jagged && amount >= 96:
				pixel[0] = colour.R
				pixel[1] = colour.G
				pixel[2] = colour.B
			case amount > 0 && !p.jagged:
				mixed := mix(color.RGBA{pixel[0], pixel[1], pixel[2], 255}, colour, float64(amount)/255)
				pixel[0] = mixed.R
				pixel[1] = mixed.G
				pixel[2] = mixed.B
			}
		}
	}
}

// coverage says how much of each pixel in an area the shape covers.
func (p *pen) coverage(s shape, area image.Rectangle) *image.Alpha {
	p.rasterizer.Reset(area.Dx(), area.Dy())
	p.rasterizer.DrawOp = draw.Src
	for _, polygon := range s {
		for i, corner := range polygon {
			x, y := float32(corner.X)-float32(area.Min.X), float32(corner.Y)-float32(area.Min.Y)
			if i == 0 {
				p.rasterizer.MoveTo(x, y)
			} else {
				p.rasterizer.LineTo(x, y)
			}
		}
		p.rasterizer.ClosePath()
	}
	cover := image.NewAlpha(p.rasterizer.Bounds())
	p.rasterizer.Draw(cover, cover.Rect, image.Opaque, image.Point{})
	return cover
}
