package method_test

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/method"
)

// This file is the strategy page in code, on the plain rules, as a twin for the packed method.

func beside(p gaps.Place, columns int) gaps.Place {
	return gaps.Place{Row: p.Row, Column: p.Column + columns}
}

func placeOf(t gaps.Tableau, c card.Card) gaps.Place {
	p, _ := t.Find(c)
	return p
}

func atHome(t gaps.Tableau, p gaps.Place) bool {
	suit, known := t.RowSuit(p.Row)
	if first := t.At(gaps.Place{Row: p.Row}); !known && first.Rank() == card.Two {
		suit, known = first.Suit(), true
	}
	return known && t.At(p) == card.New(card.Rank(p.Column+2), suit)
}

func canBeCleared(t gaps.Tableau, p gaps.Place) bool {
	for range 52 {
		c := t.At(p)
		switch {
		case p.Column >= t.Ranks():
			return false
		case c == card.None:
			return true
		case c.Rank() == card.Two:
			return slices.ContainsFunc(t.Moves(), func(m gaps.Move) bool { return m.Card() == c })
		}
		p = beside(placeOf(t, card.New(c.Rank()-1, c.Suit())), 1)
	}
	return false
}

func naiveCount(t gaps.Tableau) (counts method.Counts) {
	add := func(term method.Term, met bool) {
		if met {
			counts[term]++
		}
	}
	king := card.Rank(t.Ranks())
	for row, run := range t.Runs() {
		for i, term := range []method.Term{method.NextPlace, method.SecondPlace} {
			p := gaps.Place{Row: row, Column: run + i}
			add(term, p.Column >= t.Ranks()-1 || atHome(t, p) || canBeCleared(t, p))
		}
		for column := range t.Ranks() {
			p := gaps.Place{Row: row, Column: column}
			c, takes := t.At(p), t.Takes(p)
			add(method.InRun, column < run)
			add(method.LiveGap, len(takes) > 0)
			add(method.DyingGap, len(takes) > 0 && column > 0 && t.At(beside(placeOf(t, takes[0]), -1)).Rank() == king)
			add(method.KingAtEnd, c.Rank() == king && column == t.Ranks()-1)
		}
	}
	return counts
}

func allowedMoves(t gaps.Tableau) []gaps.Move {
	return slices.DeleteFunc(t.Moves(), func(m gaps.Move) bool {
		from := placeOf(t, m.Card())
		return m == gaps.Redeal || from.Column == 0 && t.Runs()[from.Row] > 0
	})
}

func naiveMove(t gaps.Tableau) gaps.Move {
	best, bestScore := gaps.Redeal, -1000
	var follow func(t gaps.Tableau, first, m gaps.Move, moves int)
	follow = func(t gaps.Tableau, first, m gaps.Move, moves int) {
		left := placeOf(t, m.Card())
		t, _ = t.Play(m)
		score := method.Printed().Score(naiveCount(t)) + moves*method.Printed()[method.MoveMade]
		if t.Won() {
			score = 1000
		}
		if score > bestScore {
			best, bestScore = first, score
		}
		for _, next := range allowedMoves(t) {
			if _, to, _ := t.Path(next); to == left && moves < method.LongestLine {
				follow(t, first, next, moves+1)
			}
		}
	}
	for _, m := range allowedMoves(t) {
		follow(t, m, m, 1)
	}
	return best
}
