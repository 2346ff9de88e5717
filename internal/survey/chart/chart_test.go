package chart

import (
	"bytes"
	"encoding/xml"
	"math"
	"slices"
	"strings"
	"testing"
)

type shape struct {
	Class string  `xml:"class,attr"`
	X     float64 `xml:"x,attr"`
	Width float64 `xml:"width,attr"`
	CX    float64 `xml:"cx,attr"`
	Text  string  `xml:",chardata"`
}

type picture struct {
	Width float64 `xml:"width,attr"`
	Texts []shape `xml:"text"`
	Bars  []shape `xml:"g>rect"`
	Ends  []shape `xml:"circle"`
}

func drawn(t *testing.T, panels ...Panel) picture {
	t.Helper()
	var svg bytes.Buffer
	if err := Write(&svg, panels...); err != nil {
		t.Fatal(err)
	}
	if text := svg.String(); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
		t.Fatalf("a coordinate is no number:\n%s", text)
	}
	var p picture
	if err := xml.Unmarshal(svg.Bytes(), &p); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p picture) xOf(t *testing.T, text string) float64 {
	t.Helper()
	i := slices.IndexFunc(p.Texts, func(s shape) bool { return s.Text == text })
	if i < 0 {
		t.Fatalf("%q is not in the picture", text)
	}
	return p.Texts[i].X
}

func TestAnIntervalLiesBetweenItsTicks(t *testing.T) {
	p := drawn(t, Intervals{Rows: []Interval{{Low: 20, High: 80, CoreLow: 40, CoreHigh: 40}}})
	whole, core := p.Bars[0], p.Bars[1]
	for tick, x := range map[string]float64{"20%": whole.X, "80%": whole.X + whole.Width, "40%": core.X + core.Width/2} {
		if math.Abs(x-p.xOf(t, tick)) > 0.2 {
			t.Errorf("%s is drawn at %g, and its tick at %g", tick, x, p.xOf(t, tick))
		}
	}
}

func TestLongNamesWidenThePictureAndLeaveTheScaleLegible(t *testing.T) {
	row := Interval{Label: "solver", Figure: "98.69 to 100.00%", Detail: "100,000 deals, 1,236 unknown"}
	if p := drawn(t, Intervals{Rows: []Interval{row}}); p.Width != 800 {
		t.Errorf("a usual picture is %g wide", p.Width)
	}
	row.Label = strings.Repeat("n", 40)
	p := drawn(t, Intervals{Rows: []Interval{row}})
	if gap := p.xOf(t, "100%") - p.xOf(t, "80%"); gap < textWidth("100%") {
		t.Errorf("the ticks are %g apart", gap)
	}
	if p.xOf(t, row.Label)+textWidth(row.Label) > p.xOf(t, "0%") || p.xOf(t, row.Detail) > p.Width {
		t.Errorf("the text overlaps the scale or the edge: %+v", p)
	}
}

func TestTimeIsLogarithmic(t *testing.T) {
	p := drawn(t, Curves{Curves: []Curve{{Points: []Point{{0.0001, 0}, {10, 90}}}, {Points: []Point{{0.01, 5}}}}})
	if p.Ends[0].CX != p.xOf(t, "10 s") || p.Ends[1].CX != p.xOf(t, "10 ms") {
		t.Errorf("the curves end at %+v", p.Ends)
	}
	if first, last := p.xOf(t, "1 ms")-p.xOf(t, "100 µs"), p.xOf(t, "10 s")-p.xOf(t, "1 s"); math.Abs(first-last) > 0.2 {
		t.Errorf("one decade is %g wide, another %g", first, last)
	}
}

func TestLabelsStayTextAndOddDataIsDrawn(t *testing.T) {
	const markup = `</text><script>&"%d`
	p := drawn(t,
		Intervals{Title: markup, Rows: []Interval{{Group: markup, Label: markup}}},
		Curves{Curves: []Curve{{Label: markup, Points: []Point{{0, 0}}}, {}}},
		Curves{}, Intervals{})
	p.xOf(t, markup)
}
