// Package chart draws percentages as SVG: intervals, and curves against time.
//
// A picture carries its own background, light or dark as the reader prefers,
// so it is legible on any page.
package chart

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	usualWidth = 800.0
	margin     = 28.0
)

// The hues differ in lightness too, and repeat with another dash.
var (
	lightHues = [...]string{"#0b7a5c", "#c8501e", "#2f63c0", "#a3428f", "#93720a", "#52606d"}
	darkHues  = [...]string{"#4cc9a0", "#f59563", "#7fabf7", "#e08fd0", "#dfc04f", "#aab6c2"}
)

const style = `text{font-family:system-ui,-apple-system,"Segoe UI",Helvetica,Arial,sans-serif;font-size:13px;` +
	`font-variant-numeric:tabular-nums;fill:#1f2429}.title{font-size:18px;font-weight:600}.strong{font-weight:600}` +
	`.quiet{fill:#5b646e;font-size:12px}.middle{text-anchor:middle}.end{text-anchor:end}` +
	`.page{fill:#fdfcf9;stroke:#dcd9d0}.grid{stroke:#e7e4dc}.axis{stroke:#a3a8ad}` +
	`.mark{fill:currentColor}.curve{fill:none;stroke:currentColor;stroke-width:2.25;stroke-linejoin:round}`

const darkStyle = `text{fill:#e8ebee}.quiet{fill:#a0aab4}.page{fill:#161b21;stroke:#343c45}.grid{stroke:#2a313a}.axis{stroke:#66707b}`

// Panel is one chart of a picture: Intervals or Curves.
type Panel interface {
	heading() (title, note string)
	leastWidth() float64
	// draw starts at a height and returns the one at which it ended.
	draw(c *canvas, top float64) float64
}

// Write draws the panels one under another as an SVG document.
func Write(w io.Writer, panels ...Panel) error {
	body := canvas{width: usualWidth}
	for _, panel := range panels {
		body.width = max(body.width, math.Ceil(panel.leastWidth()))
	}
	var titles []string
	y := 0.0
	for _, panel := range panels {
		title, note := panel.heading()
		titles = append(titles, title)
		body.text(margin, y+42, "title", title)
		body.text(margin, y+62, "quiet", note)
		y = panel.draw(&body, y+80)
	}
	y += margin - 8

	var c canvas
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" role="img">`, body.width, y)
	c.printf(`<title>%s</title>`, escape(strings.Join(slices.Compact(titles), "; ")))
	c.printf(`<style>%s%s@media(prefers-color-scheme:dark){%s%s}</style>`, style, hueStyle(lightHues), darkStyle, hueStyle(darkHues))
	c.printf(`<rect class="page" x=".5" y=".5" width="%g" height="%g" rx="10"/>`, body.width-1, y-1)
	c.printf(`%s</svg>`, body.Bytes())
	_, err := c.WriteTo(w)
	return err
}

func hueStyle(hues [len(lightHues)]string) string {
	var css strings.Builder
	for i, colour := range hues {
		fmt.Fprintf(&css, ".%s{color:%s}", hue(i), colour)
	}
	return css.String()
}

func hue(i int) string { return fmt.Sprintf("hue%d", i%len(lightHues)) }

type canvas struct {
	bytes.Buffer
	width float64
}

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func (c *canvas) text(x, y float64, class, text string) {
	c.printf(`<text class="%s" x="%.1f" y="%.1f">%s</text>`, class, x, y, escape(text))
}

func (c *canvas) line(x1, y1, x2, y2 float64, class string) {
	c.printf(`<path class="%s" d="M%.1f %.1fL%.1f %.1f"/>`, class, x1, y1, x2, y2)
}

func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder cannot fail
	return escaped.String()
}

// textWidth errs on the wide side, since the reader's font is not known.
func textWidth(text string) float64 { return 7.4 * float64(utf8.RuneCountInString(text)) }
