package tui

import (
	"image"
	"strconv"

	uv "github.com/charmbracelet/ultraviolet"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// grid is the table of Gaps: rows of cards, numbered down the side and along the top.
type grid struct{}

// gridCards are the sizes of card, the largest first.
var gridCards = []image.Point{{13, 10}, {11, 8}, {9, 8}, {9, 7}, {7, 6}, {7, 5}, {5, 4}, {slimWidth, 4}}

// Cards this slim let a Moon game's fourteen columns fit in 80.
const slimWidth = 4

// The row and column numbers lie before the cards, and the caption under them.
var gridMargin = image.Pt(2, 1)

func (grid) arrange(view game.View, area image.Rectangle) spots {
	rows := len(view.Places) / view.Columns
	var size, whole image.Point
	for _, size = range gridCards {
		whole = image.Pt(view.Columns*(size.X+1), rows*size.Y+1).Add(gridMargin)
		if whole.X <= area.Dx() && whole.Y <= area.Dy() {
			break
		}
	}
	origin := area.Min.Add(area.Size().Sub(whole).Add(image.Pt(0, 1)).Div(2)).Add(gridMargin)
	s := spots{}
	for i, p := range view.Places {
		s[p.ID] = uv.Rect(origin.X+i%view.Columns*(size.X+1), origin.Y+i/view.Columns*size.Y, size.X, size.Y)
	}
	return s
}

func (grid) backdrop(*canvas, scene) {}

func (grid) labels(c *canvas, s scene) {
	var area image.Rectangle
	labels := s.view.ColumnLabels()
	for i, p := range s.view.Places {
		area = s.spots[p.ID]
		row, column := i/s.view.Columns, i%s.view.Columns
		if row == 0 {
			c.centre(area, area.Min.Y-1, labels[column], normal(c.spokes))
		}
		if column == 0 {
			c.write(area.Min.X-gridMargin.X, area.Min.Y+(area.Dy()-1)/2, strconv.Itoa(row+1), normal(c.spokes))
		}
	}
	c.centre(s.area, area.Max.Y, shorten(s.caption, s.area.Dx()), normal(c.muted))
}

func (grid) keyed(view game.View) (places []string, revealsMoves bool) {
	for _, p := range view.Places {
		if p.Card == card.None {
			places = append(places, p.ID)
		}
	}
	return places, false
}

func (grid) controls() []words.KeyHelp {
	return []words.KeyHelp{{Keys: "1-4", Does: words.KeysFillGap}, {Keys: "r", Does: words.KeysRedeal}}
}
