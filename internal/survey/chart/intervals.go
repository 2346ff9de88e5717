package chart

import (
	"cmp"

	"github.com/patience/patience/internal/words"
)

// Intervals shows ranges on a scale of 0 to 100%, one to a row.
type Intervals struct {
	Title, Note string
	Rows        []Interval
	Usual       []string // kinds that have the same colours in every chart
}

// Interval is one row. All its numbers are percentages.
type Interval struct {
	Group             string // a heading, drawn where it differs from the row above
	Label             string
	Kind              string  // rows of a kind have the same colour; if empty, it is the label
	Low, High         float64 // the whole interval
	CoreLow, CoreHigh float64 // the estimate within it: a point, or a range
	Figure, Detail    string  // written beside the row
}

const (
	rowHeight   = 26.0
	groupHeight = 28.0
	leastScale  = 260.0 // long names widen the picture, rather than crowd the ticks
)

func (p Intervals) heading() (title, note string) { return p.Title, p.Note }

// columns returns the room that the text takes to the left of the scale, and in the two columns to its right.
func (p Intervals) columns() (labels, figures, details float64) {
	for _, row := range p.Rows {
		labels = max(labels, textWidth(row.Label))
		figures = max(figures, textWidth(row.Figure))
		details = max(details, textWidth(row.Detail))
	}
	return labels + 36, figures + 24, details + 8
}

func (p Intervals) leastWidth() float64 {
	labels, figures, details := p.columns()
	return margin + labels + leastScale + figures + details + margin
}

func (p Intervals) draw(c *canvas, top float64) float64 {
	labels, figures, details := p.columns()
	figureEnd := c.width - margin - details
	left, right := margin+labels, figureEnd-figures
	x := func(percent float64) float64 { return left + (right-left)*percent/100 }

	hues := map[string]int{}
	for i, label := range p.Usual {
		hues[label] = i
	}
	y, group := top, ""
	for _, row := range p.Rows {
		if row.Group != group {
			group = row.Group
			y += groupHeight
			c.text(margin, y-8, "strong", group)
		}
		kind := cmp.Or(row.Kind, row.Label)
		if _, seen := hues[kind]; !seen {
			hues[kind] = len(hues)
		}
		for percent := 0.0; percent <= 100; percent += 10 {
			c.line(x(percent), y, x(percent), y+rowHeight, "grid")
		}
		middle := y + rowHeight/2
		c.text(margin+12, middle+4.5, "label", row.Label)
		c.printf(`<g class="%s">`, hue(hues[kind]))
		c.bar(x(row.Low), x(row.High), middle, 14, 0.3)
		c.bar(x(row.CoreLow), x(row.CoreHigh), middle, 7, 1)
		c.printf(`</g>`)
		c.text(figureEnd, middle+4.5, "end", row.Figure)
		c.text(c.width-margin, middle+4.5, "quiet end", row.Detail)
		y += rowHeight
	}
	c.line(left, y, right, y, "axis")
	for percent := 0; percent <= 100; percent += 20 {
		c.text(x(float64(percent)), y+18, "quiet middle", words.Percent(float64(percent), 0))
	}
	return y + 24
}

// bar covers a range exactly, but shrinks no further than a dot or a stroke that can be seen.
func (c *canvas) bar(from, to, y, height, opacity float64) {
	length := max(to-from, 7*opacity)
	c.printf(`<rect class="mark" x="%.1f" y="%.1f" width="%.1f" height="%g" rx="3.5" opacity="%g"/>`,
		(from+to-length)/2, y-height/2, length, height, opacity)
}
