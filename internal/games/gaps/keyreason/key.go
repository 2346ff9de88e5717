// Package keyreason puts a Gaps key in the form that tables use, and reads off it why a move is right or wrong.
// The game's adapter and the library's coach both take their reasons from here.
package keyreason

import (
	"context"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/key"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/search"
)

// tableauKey is a key, and the tableau for which it is proved to hold.
type tableauKey struct {
	key key.Key
	now gaps.Tableau
}

// nearbyNodes is spent on finding a win with a key, where the one in hand has none.
const nearbyNodes = 3000

// Of takes a key that is proved to hold for a tableau.
func Of(k key.Key, t gaps.Tableau) game.Key { return &tableauKey{k, t} }

// Find is game.Keyer's FindKey.
func Find(ctx context.Context, t gaps.Tableau, win []gaps.Move, nodes int64) game.Key {
	for _, nodes := range []int64{max(nodes, 1), nearbyNodes} {
		if k, found := key.Smallest(ctx, t, win, search.Limits{Nodes: nodes}); found {
			return &tableauKey{k, t}
		}
	}
	return nil
}

func (k *tableauKey) After(text string) game.Key {
	move, err := gaps.ParseMove(text)
	if next, allowed := k.key.After(k.now, move); err == nil && allowed {
		return &tableauKey{next, After(k.now, move)}
	}
	return nil
}

func (k *tableauKey) Win() []string {
	moves, _ := k.key.Win(k.now)
	return adapt.Spell(moves)
}

func (k *tableauKey) MarshalJSON() ([]byte, error) { return k.key.MarshalJSON() }

func (k *tableauKey) Legend() finding.Fact { return finding.KeyLegend{TwosMove: len(k.key.Twos) > 0} }

func (k *tableauKey) Lines() []finding.Finding { return k.state(k.key.Lines(k.now)) }

func (k *tableauKey) Due() []finding.Finding {
	var lines []key.Line
	legal := k.now.Moves()
	for _, m := range legal {
		if hold, held := k.key.Holding(k.now, m.Card()); held && !slices.Contains(lines, key.Line{Hold: hold}) {
			lines = append(lines, key.Line{Hold: hold})
		}
	}
	if len(k.key.Twos) > 0 && slices.ContainsFunc(legal, isTwo) {
		lines = append(lines, key.Line{Two: k.key.Twos[0]})
	}
	return k.state(lines)
}

func (k *tableauKey) state(lines []key.Line) (stated []finding.Finding) {
	for _, line := range lines {
		stated = append(stated, k.stateLine(line))
	}
	return stated
}

func (k *tableauKey) stateLine(line key.Line) finding.Finding {
	if two := line.Two; two != 0 {
		return finding.Finding{
			Fact:    keyTwo(two),
			Drawing: finding.Drawing{Awaited: append(k.places(two.Card()), finding.CellOf(headOf(two)))},
		}
	}
	h := line.Hold
	return finding.Finding{
		Fact:    finding.KeyHold{Card: h.Card, At: finding.CellOf(h.At), Until: h.Until, Reaches: finding.CellOf(h.Reaches)},
		Drawing: finding.Drawing{Waits: k.places(h.Card), Awaited: k.places(h.Until)},
	}
}

// places says where the cards lie now. It passes over card.None.
func (k *tableauKey) places(cards ...card.Card) (places []finding.Place) {
	for _, c := range cards {
		if at, found := k.now.Find(c); found {
			places = append(places, finding.CellOf(at))
		}
	}
	return places
}

func keyTwo(two gaps.Move) finding.KeyTwo { return finding.KeyTwo{Two: two.Card(), Row: two.Row() + 1} }

// headOf returns the place to which a move takes a 2.
func headOf(two gaps.Move) gaps.Place { return gaps.Place{Row: two.Row()} }
