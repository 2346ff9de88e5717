package tui

import (
	"image"
	"math"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// board is the shape of one game's table. It knows where places lie, and no rule.
type board interface {
	// arrange gives each place the largest card that lets them all fit in the area.
	arrange(view game.View, area image.Rectangle) spots
	// backdrop draws what lies under the cards, and labels what is written beside them.
	backdrop(c *canvas, s scene)
	labels(c *canvas, s scene)
	// keyed lists the places that get a digit key, and says whether the digits give moves away.
	keyed(view game.View) (places []string, revealsMoves bool)
	// controls explains the keys that differ from game to game.
	controls() []words.KeyHelp
}

func boardFor(view game.View) board {
	if view.Shape == game.Grid {
		return grid{}
	}
	return wheel{}
}

// scene is what a board is drawn from.
type scene struct {
	view    game.View
	area    image.Rectangle
	spots   spots
	caption string // about the place pointed at
	ledger  bool
}

// spots holds each place's area by its ID.
type spots map[string]image.Rectangle

// towards returns the nearest place in a direction, coming round from the far side if there is none.
func (s spots) towards(view game.View, from string, direction image.Point) string {
	const sidewaysCost, wrapCost = 3, 1 << 20
	best, bestCost := from, math.MaxInt
	for _, p := range view.Places {
		offset := middle(s[p.ID]).Sub(middle(s[from]))
		offset.Y *= 2 // a cell is about twice as tall as it is wide
		along := offset.X*direction.X + offset.Y*direction.Y
		across := offset.X*direction.Y + offset.Y*direction.X
		cost := along + sidewaysCost*max(across, -across)
		if along <= 0 {
			cost += wrapCost
		}
		if p.ID != from && cost < bestCost {
			best, bestCost = p.ID, cost
		}
	}
	return best
}

// sources lists the places that a legal move starts from, in table order.
func sources(view game.View) []string {
	var ids []string
	for _, p := range view.Places {
		if slices.ContainsFunc(view.Moves, func(m game.Move) bool { return m.From == p.ID }) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// digits holds the key of each place that has one.
type digits map[string]string

// renumber gives the places their digits. A place keeps the digit that it had,
// so the gap that a move opens inherits the digit of the one that it filled.
func (d digits) renumber(places []string) digits {
	next := digits{}
	for _, id := range places {
		if key, had := d[id]; had {
			next[id] = key
		}
	}
	for _, id := range places {
		for key := '1'; key <= '9' && next[id] == ""; key++ {
			if next.place(string(key)) == "" {
				next[id] = string(key)
			}
		}
	}
	return next
}

func (d digits) place(key string) string {
	for id, held := range d {
		if held == key {
			return id
		}
	}
	return ""
}
