package chart

import (
	"fmt"
	"math"
	"strings"

	"github.com/patience/patience/internal/words"
)

// Curves shows percentages against time, on a logarithmic axis.
type Curves struct {
	Title, Note string
	XLabel      string
	Curves      []Curve
}

// Curve is a named line through points in order of time.
type Curve struct {
	Label  string
	Points []Point
}

// Point is a percentage at a time. Times under a microsecond are drawn at one.
type Point struct{ Seconds, Percent float64 }

const plotHeight = 280.0

// MostCurves is how many curves of one panel differ in hue or dash.
const MostCurves = len(lightHues) * len(dashes)

var dashes = [...]string{"none", "7 4", "2 3"}

func (p Point) decade() float64 { return math.Log10(max(p.Seconds, 1e-6)) }

func (p Curves) heading() (title, note string) { return p.Title, p.Note }

// leastWidth is nothing, since the plot and its legend fit any picture.
func (Curves) leastWidth() float64 { return 0 }

func (p Curves) draw(c *canvas, top float64) float64 {
	top += 10
	left := margin + 44
	right := c.width - margin - 18
	bottom := top + plotHeight
	first, last := p.decades()
	x := func(decade float64) float64 { return left + (right-left)*(decade-first)/(last-first) }
	y := func(percent float64) float64 { return bottom - plotHeight*percent/100 }

	for percent := 0.0; percent <= 100; percent += 20 {
		c.line(left, y(percent), right, y(percent), "grid")
		c.text(left-8, y(percent)+4, "quiet end", words.Percent(percent, 0))
	}
	for decade := first; decade <= last; decade++ {
		c.line(x(decade), top, x(decade), bottom, "grid")
		c.text(x(decade), bottom+20, "quiet middle", words.ChartDecade(int(decade)))
		for step := 1.0; step < 10 && decade < last; step++ {
			at := x(decade + math.Log10(step))
			c.line(at, bottom, at, bottom+4, "axis")
		}
	}
	c.line(left, bottom, right, bottom, "axis")
	c.text((left+right)/2, bottom+40, "quiet middle", p.XLabel)

	for i, curve := range p.Curves {
		if len(curve.Points) == 0 {
			continue
		}
		var path strings.Builder
		for _, point := range curve.Points {
			fmt.Fprintf(&path, " %.1f %.1f", x(point.decade()), y(point.Percent))
		}
		c.stroke(i, path.String())
		end := curve.Points[len(curve.Points)-1]
		c.printf(`<circle class="mark %s" cx="%.1f" cy="%.1f" r="3.5"/>`, hue(i), x(end.decade()), y(end.Percent))
	}
	return p.drawLegend(c, left, bottom+68)
}

// decades returns the powers of ten at the two ends of the axis.
func (p Curves) decades() (first, last float64) {
	first, last = math.Inf(1), math.Inf(-1)
	for _, curve := range p.Curves {
		for _, point := range curve.Points {
			first, last = min(first, point.decade()), max(last, point.decade())
		}
	}
	if first > last {
		return -3, 0
	}
	// A search runs a hair past its limit, which should not cost a whole decade.
	first = math.Floor(first + 1e-9)
	return first, max(math.Ceil(last-0.01), first+1)
}

func (p Curves) drawLegend(c *canvas, left, y float64) float64 {
	x := left
	for i, curve := range p.Curves {
		length := 32 + textWidth(curve.Label)
		if x > left && x+length > c.width-margin {
			x, y = left, y+22
		}
		c.stroke(i, fmt.Sprintf("%.1f %.1fh24", x, y-4.5))
		c.text(x+32, y, "label", curve.Label)
		x += length + 16
	}
	return y + 6
}

func (c *canvas) stroke(curve int, path string) {
	c.printf(`<path class="curve %s" stroke-dasharray="%s" d="M%s"/>`, hue(curve), dashes[curve/len(lightHues)%len(dashes)], path)
}
