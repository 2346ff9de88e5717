package drawn

import (
	"image/color"
	"strings"

	"github.com/patience/patience/card"
)

// An indexStyle says where the small suit sign stands, beside the rank in a card's corner.
type indexStyle int

const (
	signBelow indexStyle = iota
	signBeside
	signOpposite // in the other top corner
	signBelowAndOpposite
	rankAlone
	noIndex
)

// A bodyStyle says what fills a number card.
type bodyStyle int

const (
	pips bodyStyle = iota
	largeSign
	largeRank
	largeRankAndSign
	blank
)

// A courtStyle says what fills a jack, a queen or a king.
type courtStyle int

const (
	framedFigure courtStyle = iota
	bareFigure
	emblem
	likeNumbers
)

// A Design is the look of one pack. Lengths are fractions of a card's width.
type Design struct {
	Height float64

	paper, edge   color.RGBA
	inks          [4]color.RGBA
	solid         bool // the card has its suit's colour, and is printed in the paper's
	shading       float64
	radius        float64
	edgeThickness float64
	jagged        bool

	ranks      [14]shape // each is about one unit high
	signs      [4]shape
	signWidth  float64 // as a fraction of the sign's height
	signRelief float64 // how much paler a large sign is in its middle

	index               indexStyle
	left, right, twoWay bool // which corners have the index
	indexHeight         float64
	indexSign           float64
	indexMargin         point
	indexSpace          float64
	tenWidth            float64 // the most that a ten may take, as a multiple of an eight's width

	body         bodyStyle
	bodyBox      box // where a large sign or rank stands
	pipBox       box // the centres of the outermost pips
	pipSize      float64
	eightInRows  bool
	numberFrame  bool
	frameBox     box
	frameColour  color.RGBA
	court        courtStyle
	courtPalette []color.RGBA
	courtSign    float64 // where a court's own pip stands, from 0 to 1 across its frame; negative for none
	plainCourts  bool    // the courts have no index
}

// NewDesign makes up a pack.
func NewDesign(dice Dice, fonts []Font) *Design {
	d := &Design{Height: dice.Between(1.28, 1.58)}
	if dice.Chance(0.1) {
		d.Height = dice.Between(1, 1.8)
	}
	d.chooseColours(dice)
	d.chooseLettering(dice, fonts)
	d.chooseIndex(dice)
	d.chooseBody(dice)
	return d
}

// HasIndex is true if every card has its rank in a corner.
func (d *Design) HasIndex() bool { return d.index != noIndex && !d.plainCourts }

// SmallIndex says which top corners have an index that is worth a closer look.
func (d *Design) SmallIndex() (left, right bool) {
	small := d.HasIndex() && d.indexHeight < 0.28
	return small && d.left, small && d.right
}

func (d *Design) chooseColours(dice Dice) {
	d.inks = suitColours(dice)
	d.paper = oneOf(dice, white, white, dice.near(rgb(245, 245, 242), 10), dice.near(rgb(245, 235, 205), 18))
	d.edge = oneOf(dice, black, black, mix(black, d.paper, dice.Between(0.2, 0.75)))
	switch dice.weighted(88, 9, 3) {
	case 1:
		d.paper = dice.near(rgb(35, 35, 42), 28)
		d.edge = mix(d.paper, white, dice.Between(0.25, 0.9))
		paler := dice.Between(0.15, 0.4)
		for suit, ink := range d.inks {
			d.inks[suit] = mix(ink, white, paler)
			if max(ink.R, ink.G, ink.B) <= 100 {
				d.inks[suit] = mix(ink, white, 1.1-paler)
			}
		}
	case 2:
		d.solid = true
		d.edge = d.paper
	}
	if dice.Chance(0.2) {
		d.shading = dice.Between(0.03, 0.18)
	}
	d.radius = dice.Between(0.01, 0.12)
	d.edgeThickness = dice.Between(0.008, 0.022)
	d.jagged = dice.Chance(0.2)
}

func (d *Design) chooseLettering(dice Dice, fonts []Font) {
	font := oneOf(dice, fonts...)
	if dice.Chance(0.25) {
		font = strokeFont(dice)
	}
	courts := []string{"J Q K", "V D R", "B D K"}[dice.weighted(94, 3, 3)]
	ace := []string{"A", "1"}[dice.weighted(9, 1)]
	stretch := dice.Scale(0.52, 1.22)
	bolder := oneOf(dice, 0, dice.Between(0, 0.09))
	space := dice.Between(0.02, 0.16)
	pixelRows := 0
	if dice.Chance(0.1) {
		pixelRows = 7 + dice.IntN(6)
		bolder = dice.Between(0.04, 0.09)
	}
	for i, text := range strings.Fields(ace + " 2 3 4 5 6 7 8 9 10 " + courts) {
		letters := font.write(text, space+bolder).mapped(func(p point) point { return pt(p.X*stretch, p.Y) })
		if bolder > 0 {
			letters = letters.emboldened(bolder)
		}
		if pixelRows > 0 {
			letters = letters.pixelated(pixelRows)
		}
		d.ranks[i+1] = letters
	}
	d.tenWidth = dice.Between(1.15, 2.1)
	d.signs = suitSigns(dice, fonts)
	if pixelRows > 0 || dice.Chance(0.1) {
		rows := 8 + dice.IntN(8)
		for suit, sign := range d.signs {
			d.signs[suit] = sign.pixelated(rows)
		}
	}
	d.signWidth = dice.Between(0.72, 1.08)
	if dice.Chance(0.15) {
		d.signRelief = dice.Between(0.15, 0.7)
	}
}

func (d *Design) chooseIndex(dice Dice) {
	d.body = bodyStyle(dice.weighted(64, 20, 4, 4, 8))
	d.index = indexStyle(dice.weighted(66, 11, 7, 5, 8, 3))
	d.indexHeight = dice.Scale(0.095, 0.26)
	d.twoWay = dice.Chance(0.93)
	if d.body != pips {
		d.index = indexStyle(dice.weighted(22, 32, 30, 6, 10))
		d.indexHeight = dice.Scale(0.16, 0.52)
		d.twoWay = d.indexHeight < 0.33 && dice.Chance(0.55)
		if d.index == rankAlone && (d.body == largeRank || d.body == blank) {
			d.index = signOpposite
		}
		if d.body == largeRankAndSign && dice.Chance(0.4) {
			d.index = noIndex
		}
	}
	d.left = dice.Chance(0.92)
	d.right = !d.left
	if (d.index == signBelow || d.index == rankAlone) && d.indexHeight < 0.25 && dice.Chance(0.18) {
		d.left, d.right = true, true
	}
	d.indexSign = min(0.48, max(0.085, d.indexHeight*dice.Between(0.5, 1.1)))
	d.indexMargin = pt(dice.Scale(0.018, 0.1), dice.Scale(0.025, 0.12))
	if d.body == blank {
		d.indexMargin = pt(dice.Scale(0.03, 0.16), dice.Scale(0.04, 0.3))
	}
	d.indexSpace = dice.Between(0.01, 0.05)
	d.plainCourts = d.body == pips && dice.Chance(0.03)
}

func (d *Design) chooseBody(dice Dice) {
	side := dice.Between(0.22, 0.3) + d.indexHeight*dice.Between(0, 0.35)
	top := d.Height * dice.Between(0.14, 0.27)
	if d.index != signBelow && d.index != noIndex {
		top = max(top, d.indexMargin.Y+d.indexHeight+dice.Between(0.05, 0.14))
	}
	d.pipBox = box{side, top, 1 - 2*side, d.Height - 2*top}
	d.pipSize = min(d.pipBox.height/3, d.pipBox.width*0.75) * dice.Between(0.7, 1.15)
	d.eightInRows = dice.Chance(0.2)

	below := d.indexMargin.Y + d.indexHeight
	size := min(0.85, (d.Height-below)*dice.Between(0.5, 0.9))
	d.bodyBox = centred(0.5+oneOf(dice, 0, 0, dice.Between(0, 0.9-size)/2), (d.Height+below)/2, size, size)
	if d.twoWay || d.index == noIndex {
		size = dice.Between(0.35, 0.7)
		d.bodyBox = centred(0.5, d.Height/2, size, size)
	}

	margin := pt(dice.Between(0.02, 0.23), dice.Between(0.02, 0.23))
	d.frameBox = box{margin.X, margin.Y, 1 - 2*margin.X, d.Height - 2*margin.Y}
	d.numberFrame = dice.Chance(0.15)
	d.frameColour = oneOf(dice, d.inks[card.Spades], dice.anyColour())
	d.court = courtStyle(dice.weighted(45, 43, 10, 2))
	if d.body != pips && !d.plainCourts {
		d.court = courtStyle(dice.weighted(15, 20, 15, 50))
	}
	if d.body == largeRankAndSign {
		d.court = likeNumbers
	}
	d.courtSign = oneOf(dice, -1, -1, 0.2, 0.27, 0.8)
	if d.courtSign < 0.5 && margin.X < 0.1 {
		d.courtSign = -1 // it would lie under the index
	}
	if d.courtSign < 0 && d.index >= rankAlone {
		d.courtSign = 0.8
	}
	switch dice.weighted(5, 3, 2) {
	case 0:
		d.courtPalette = []color.RGBA{
			dice.near(rgb(220, 20, 20), 35), dice.near(rgb(245, 210, 30), 35), dice.near(rgb(40, 50, 170), 45), black, d.paper,
		}
	case 1:
		for range 6 {
			d.courtPalette = append(d.courtPalette, mix(dice.anyColour(), rgb(170, 130, 90), dice.Float64()))
		}
	}
}
