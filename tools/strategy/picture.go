package main

import (
	"fmt"
	"html"
	"image"
	"strings"

	"github.com/patience/patience/card"
)

// These are in pixels. A cell is a card with the space round it.
const (
	cellWidth, cellHeight = 38, 46
	cardWidth, cardHeight = 34, 41
	margin                = 14
	lineHeight            = 18
)

const styles = `text{font:13px sans-serif;fill:#f6f2e4}.heading{font-weight:bold}` +
	`.pips{font-size:15px;text-anchor:middle;fill:#1b1f2a}.red{fill:#b3272f}.order{font:bold 11px sans-serif;text-anchor:middle;fill:#1b1f2a}` +
	`.card{fill:#fffefa}.run{fill:#b9dcbd}.gap{fill:#12523a}.mark{fill:none;stroke:#f4cd62;stroke-width:3}circle{fill:#f4cd62}`

// picture is cards and a few lines of text on a green cloth, which reads the same on a light page and a dark one.
type picture struct{ body strings.Builder }

func (p *picture) add(format string, values ...any) { fmt.Fprintf(&p.body, format+"\n", values...) }

func (p *picture) svg(width, height int) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">
<style>%s</style>
<rect width="100%%" height="100%%" rx="10" fill="#1a684b"/>
%s</svg>
`, width, height, styles, &p.body)
}

// write sets lines of text under a point. The first is their heading.
func (p *picture) write(at image.Point, heading string, lines ...string) {
	p.add(`<text x="%d" y="%d" class="heading">%s</text>`, at.X, at.Y+12, html.EscapeString(heading))
	for i, line := range lines {
		p.add(`<text x="%d" y="%d">%s</text>`, at.X, at.Y+12+(i+1)*lineHeight, html.EscapeString(line))
	}
}

func (p *picture) box(at image.Point, class string) {
	p.add(`<rect x="%d" y="%d" width="%d" height="%d" rx="4" class="%s"/>`, at.X, at.Y, cardWidth, cardHeight, class)
}

// card draws a card, or the gap where there is none.
func (p *picture) card(at image.Point, c card.Card, inRun bool) {
	switch {
	case c == card.None:
		p.box(at, "gap")
		return
	case inRun:
		p.box(at, "run")
	default:
		p.box(at, "card")
	}
	class := "pips"
	if c.Suit() == card.Hearts || c.Suit() == card.Diamonds {
		class += " red"
	}
	p.add(`<text x="%d" y="%d" class="%s">%s</text>`, at.X+cardWidth/2, at.Y+27, class, c.Symbol())
}

// number puts a numbered badge on a card's corner.
func (p *picture) number(at image.Point, number int) {
	p.add(`<circle cx="%d" cy="%d" r="8"/><text x="%[1]d" y="%[3]d" class="order">%d</text>`, at.X+5, at.Y+5, at.Y+9, number)
}

func signed(points int) string {
	if points == 0 {
		return "0"
	}
	return strings.Replace(fmt.Sprintf("%+d", points), "-", "−", 1)
}
