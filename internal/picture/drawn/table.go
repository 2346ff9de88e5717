// Package drawn draws made-up cards and tables, for training the picture reader and for testing it.
// The program itself does not import it.
package drawn

import (
	"errors"
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture/view"
)

// A Table is a way to show a layout. Its lengths are in card widths, except where they are said to be pixels.
type Table struct {
	Design    *Design
	Cloth     Cloth
	CardWidth float64    // in pixels
	Space     view.Point // between neighbours; negative if they overlap
	AcesApart float64    // more space after the first of 14 columns
	Margin    view.Point // around the layout
	Clutter   bool       // there are menus, buttons and a stock in the margin
	Untidy    float64    // how far a card may be from its place
}

// PlainTable has a clear pack on green cloth.
func PlainTable() Table {
	red := rgb(205, 20, 30)
	d := &Design{
		Height: 1.4, paper: white, edge: rgb(60, 60, 60), inks: [4]color.RGBA{black, red, black, red}, radius: 0.08, edgeThickness: 0.012,
		signWidth: 0.9,
		index:     signBelow, left: true, twoWay: true,
		indexHeight: 0.19, indexSign: 0.17, indexMargin: pt(0.05, 0.07), indexSpace: 0.03, tenWidth: 1.6,
		pipBox: box{0.35, 0.3, 0.3, 0.8}, pipSize: 0.21, frameBox: box{0.25, 0.15, 0.5, 1.1}, frameColour: black, courtSign: -1,
	}
	font := GoFonts()[0]
	for rank := card.Ace; rank <= card.King; rank++ {
		d.ranks[rank] = font.write(rank.Symbol(), 0.08)
	}
	for suit, letter := range suitLetters {
		d.signs[suit] = font[letter]
	}
	green := rgb(20, 105, 60)
	cloth := Cloth{Gaps: OutlinedGap, colour: green, farColour: green, gapColour: rgb(90, 160, 115)}
	return Table{Design: d, Cloth: cloth, CardWidth: 72, Space: pt(0.12, 0.15), Margin: pt(0.4, 0.4)}
}

// Plain draws a layout on the PlainTable. Each row has 13 places, or 14 for a Moon game.
func Plain(rows [][]card.Card) *image.RGBA { return PlainTable().Draw(NewDice(1), rows) }

// NewTable makes up a program's window, with a pack that has an index.
func NewTable(dice Dice, fonts []Font) Table {
	t := Table{Design: NewDesign(dice, fonts), Cloth: NewCloth(dice), Clutter: dice.Chance(0.7)}
	for !t.Design.HasIndex() {
		t.Design = NewDesign(dice, fonts)
	}
	t.CardWidth = dice.Scale(max(40, 8/t.Design.indexHeight), 125)
	t.Space = pt(dice.Scale(0.02, 0.3), dice.Scale(0.03, 0.6))
	if dice.Chance(0.15) {
		shown := t.Design.overlap(dice)
		t.Space = pt(shown.X-1, (shown.Y-1)*t.Design.Height)
	}
	t.AcesApart = oneOf(dice, 0, dice.Between(0, 0.5))
	t.Margin = pt(dice.Scale(0.1, 3), dice.Scale(0.1, 3))
	return t
}

// Place is where a card lies on a tidy table whose rows are so long, in pixels.
func (t Table) Place(row, column, columns int) view.Quad {
	x := t.Margin.X + float64(column)*(1+t.Space.X)
	if columns == 14 && column > 0 {
		x += t.AcesApart
	}
	y := t.Margin.Y + float64(row)*(t.Design.Height+t.Space.Y)
	return view.Rectangle(x*t.CardWidth, y*t.CardWidth, t.CardWidth, t.Design.Height*t.CardWidth)
}

// Draw makes a screenshot of a layout.
func (t Table) Draw(dice Dice, rows [][]card.Card) *image.RGBA {
	columns := len(rows[0])
	size := t.Place(len(rows)-1, columns-1, columns)[2].Add(t.Margin.Times(t.CardWidth))
	p := newPen(t.Cloth.spread(dice, int(size.X), int(size.Y)))
	if t.Clutter {
		t.drawSurroundings(p, dice, size.Times(1/t.CardWidth))
	}
	// The gaps go first, since cards that overlap lie on top of them.
	for _, gaps := range []bool{true, false} {
		for row, cards := range rows {
			for column, c := range cards {
				if gaps != (c == card.None) {
					continue
				}
				t.placePen(p, dice, t.Place(row, column, columns))
				if gaps {
					t.Cloth.drawGap(p, t.Design)
				} else {
					t.Design.drawCard(p, dice, c, t.CardWidth)
				}
			}
		}
	}
	return p.picture
}

func (t Table) placePen(p *pen, dice Dice, place view.Quad) {
	slip := func() float64 { return dice.Between(-t.Untidy, t.Untidy) }
	centre := place.Centre().Add(pt(slip(), slip()).Times(t.CardWidth))
	sin, cos := math.Sincos(slip())
	p.place = func(q point) point {
		q = q.Sub(pt(0.5, t.Design.Height/2)).Times(t.CardWidth)
		return centre.Add(pt(q.X*cos-q.Y*sin, q.X*sin+q.Y*cos))
	}
}

func (t Table) drawSurroundings(p *pen, dice Dice, size point) {
	p.place = func(q point) point { return q.Times(t.CardWidth) }
	if t.Margin.Y > 0.5 {
		drawClutter(p, dice, t.Design, box{0, 0, size.X, t.Margin.Y * dice.Between(0.5, 0.9)}, 0.15)
	}
	if t.Margin.X > 0.8 {
		drawClutter(p, dice, t.Design, box{0, t.Margin.Y, t.Margin.X * dice.Between(0.5, 0.9), size.Y * 0.6}, 0.15)
	}
	if t.Margin.Y > t.Design.Height+0.3 {
		stock := pt(size.X*dice.Between(0.1, 0.8), size.Y-t.Margin.Y+dice.Between(0.1, 0.3))
		p.place = func(q point) point { return q.Add(stock).Times(t.CardWidth) }
		drawBack(p, dice, t.Design)
	}
}

// Smudge makes a card of a Plain picture illegible, by giving it a figure and no index.
// Two such cards cannot be told apart, so both are doubtful.
func Smudge(plain *image.RGBA, row, column int) {
	t := PlainTable()
	t.Design.plainCourts = true
	t.Design.courtPalette = []color.RGBA{rgb(205, 20, 30), rgb(240, 200, 40), rgb(40, 60, 170)}
	p := newPen(plain)
	dice := NewDice(1)
	t.placePen(p, dice, t.Place(row, column, 13))
	t.Design.drawCard(p, dice, card.New(card.King, card.Spades), t.CardWidth)
}

// ParseRows reads lines of cards, such as "7H TS --". It skips comments, and does not check that the layout is legal.
func ParseRows(text string) (rows [][]card.Card, err error) {
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		var row []card.Card
		for _, word := range strings.Fields(line) {
			c, err := card.Parse(word)
			if err != nil {
				return nil, err
			}
			row = append(row, c)
		}
		if row != nil {
			rows = append(rows, row)
		}
	}
	if rows == nil {
		return nil, errors.New("there are no cards to draw")
	}
	return rows, nil
}
