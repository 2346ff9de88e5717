package main

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/key"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

// Each deal gets little effort, so these are keys to the easier half, and not their smallest.
const solverNodes, keyNodes = 10_000, 4000

// shares counts how often each statement was true, and how often it was tested.
type shares map[string][2]int

func (s shares) note(statement string, holds bool) {
	count := s[statement]
	count[1]++
	if holds {
		count[0]++
	}
	s[statement] = count
}

func describeKeys(starts []gaps.Position) {
	var s solver.Solver
	ctx, found := context.Background(), shares{}
	for _, start := range starts {
		win := s.SolveTableau(ctx, start.Tableau, search.Limits{Nodes: solverNodes}).Moves
		k, keyed := key.Smallest(ctx, start.Tableau, win, search.Limits{Nodes: keyNodes})
		found.note("deals: with a key", keyed)
		if keyed {
			found.noteKey(start.Tableau, k)
		}
	}
	for _, statement := range slices.Sorted(maps.Keys(found)) {
		count := found[statement]
		fmt.Printf("%-62s %5.1f%%  %d of %d\n", statement, 100*float64(count[0])/float64(count[1]), count[0], count[1])
	}
}

// noteKey plays a key out, and looks at each hold when it first keeps a card from moving.
func (s shares) noteKey(t gaps.Tableau, k key.Key) {
	moves, _ := k.Win(t)
	met, changesRows := map[key.Hold]bool{}, false
	for i, move := range moves {
		_, forbidden := k.Moves(t)
		for _, tempting := range forbidden {
			if h, held := k.Holding(t, tempting.Card()); held && !met[h] {
				met[h] = true
				s.noteHold(t, h)
				s.note("holds: met in the first half of the win", i < len(moves)/2)
				s.note("holds: met in the last quarter of the win", i >= len(moves)*3/4)
			}
		}
		from, _, _ := t.Path(move)
		changesRows = changesRows || move.Card().Rank() == card.Two && from.Column == 0
		s.note("moves: of a king", move.Card().Rank() == card.King)
		s.note("moves: of a 2", move.Card().Rank() == card.Two)
		s.note("moves: of a card that was held", slices.ContainsFunc(slices.Collect(maps.Keys(met)), func(h key.Hold) bool {
			return h.Card == move.Card() && h.At == from
		}))
		k, _ = k.After(t, move)
		t, _ = t.Play(move)
	}
	s.note("keys: a 2 goes from one first place to another", changesRows)
}

func (s shares) noteHold(t gaps.Tableau, h key.Hold) {
	s.note("holds: of a king", h.Card.Rank() == card.King)
	s.note("holds: until the higher card has come behind", h.Reason() == key.HigherFirst)
	s.note("holds: the awaited card can move at once", slices.ContainsFunc(t.Moves(), func(m gaps.Move) bool { return m.Card() == h.Until }))
	after, err := t.Play(gaps.Follow(h.Card))
	s.note("holds: the move would lengthen a run", err == nil && after.Runs() != t.Runs())
}
