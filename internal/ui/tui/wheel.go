package tui

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// wheel is the table of The Cartwheel: a ring of cards round the Hub and its
// Spokes, with the pack and heap on the left and the ledger on the right.
type wheel struct{}

const (
	hubID, packID, heapID = "hub", "pack", "heap"
	ledgerWidth           = 11
)

// spokeWays says which way each Spoke lies from the Hub: one square on, two at the far corners.
var spokeWays = map[string]image.Point{"spokeC": {0, -1}, "spokeH": {-1, 1}, "spokeD": {1, 1}}

// wheelScale is a size of wheel at which no card hides another's index.
// Its radius across is even, or half of it would round either way.
type wheelScale struct{ rim, pile, radius image.Point }

var wheelScales = []wheelScale{
	{rim: image.Pt(9, 7), pile: image.Pt(11, 8), radius: image.Pt(46, 19)},
	{rim: image.Pt(7, 6), pile: image.Pt(9, 8), radius: image.Pt(38, 16)},
	{rim: image.Pt(7, 5), pile: image.Pt(7, 6), radius: image.Pt(36, 13)},
	{rim: image.Pt(5, 4), pile: image.Pt(7, 6), radius: image.Pt(30, 12)},
	{rim: image.Pt(5, 4), pile: image.Pt(7, 4), radius: image.Pt(24, 10)},
	{rim: image.Pt(5, 3), pile: image.Pt(7, 4), radius: image.Pt(24, 8)},
}

func scaleFor(area image.Rectangle) (scale wheelScale) {
	for _, scale = range wheelScales {
		whole := scale.radius.Mul(2).Add(scale.rim).Add(image.Pt(2*(ledgerWidth+2), 0))
		if whole.X <= area.Dx() && whole.Y <= area.Dy() {
			break
		}
	}
	return scale
}

func (wheel) arrange(view game.View, area image.Rectangle) spots {
	scale := scaleFor(area)
	centre := middle(area)
	rim := view.Where(func(p game.Place) bool { return p.Kind == game.Rim })
	s := spots{}
	for i, id := range rim {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / float64(len(rim)))
		offset := image.Pt(int(math.Round(sin*float64(scale.radius.X))), -int(math.Round(cos*float64(scale.radius.Y))))
		s[id] = around(centre.Add(offset), scale.rim)
	}
	s[hubID] = around(centre.Add(image.Pt(0, 1)), scale.pile)
	for id, way := range spokeWays {
		offset := image.Pt(way.X*scale.radius.X*3/8, scale.radius.Y*3/8)
		if way.X == 0 {
			offset.Y = scale.pile.Y
		}
		s[id] = s[hubID].Add(image.Pt(offset.X, way.Y*offset.Y))
	}
	left := centre.X - scale.radius.X - scale.rim.X/2 - ledgerWidth/2 - 3
	s[packID] = around(image.Pt(left, centre.Y-scale.pile.Y/2-1), scale.pile)
	s[heapID] = s[packID].Add(image.Pt(0, scale.pile.Y+2))
	return s
}

func (wheel) backdrop(c *canvas, s scene) {
	var spokes []image.Point
	for id := range spokeWays {
		spokes = append(spokes, middle(s.spots[id]).Sub(middle(s.spots[hubID])))
	}
	c.cartwheel(middle(s.area), scaleFor(s.area).radius, spokes)
}

func (wheel) labels(c *canvas, s scene) {
	scale, centre := scaleFor(s.area), middle(s.area)
	c.seams(s.spots)
	label := func(id, text string, y int) { c.centre(s.spots[id], y, text, normal(c.muted)) }
	label(hubID, words.ScreenHub, c.solid(s.spots[hubID]).Max.Y)
	label(packID, words.CounterPack+" "+strconv.Itoa(s.view.Place(packID).Count), s.spots[packID].Min.Y-1)
	label(heapID, words.CounterHeap+" "+strconv.Itoa(s.view.Place(heapID).Count), s.spots[heapID].Min.Y-1)
	if s.ledger {
		c.ledger(centre.X+scale.radius.X+scale.rim.X/2+2, centre.Y-int(card.King)/2-1, s.view)
	}
}

// ledger lists the cards that the Hub has taken, a column to each Spoke's suit.
func (c *canvas) ledger(x, y int, view game.View) {
	c.write(x, y, " "+words.ScreenLedger, normal(c.muted))
	for _, p := range view.Places {
		if _, isSpoke := spokeWays[p.ID]; !isSpoke {
			continue
		}
		for rank := card.Ace; rank <= card.King; rank++ {
			entry := card.New(rank, p.Card.Suit())
			text := "· "
			style := normal(c.spokes)
			if slices.Contains(view.Ledger, entry) {
				text, style = entry.Symbol(), pen{Fg: c.suits[entry.Suit()], Bg: c.face}
			}
			c.write(x, y+int(rank), strings.Repeat(" ", 3-width(text))+text, style)
		}
		x += 4
	}
}

func (wheel) keyed(view game.View) (places []string, revealsMoves bool) {
	return slices.DeleteFunc(sources(view), func(id string) bool { return id == packID }), true
}

func (wheel) controls() []words.KeyHelp {
	return []words.KeyHelp{{Keys: "1-9", Does: words.KeysPlayLitCard}, {Keys: "t", Does: words.KeysTurn}}
}
