package main

import (
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
)

func TestWithNoHabitItIsThePlainPlayer(t *testing.T) {
	for deal := uint32(1); deal <= 100; deal++ {
		start, _ := gaps.Deal(deal, gaps.Book(), gaps.MaxRanks)
		p, seen := start, []gaps.Tableau{start.Tableau}
		for move, ok := coach.Book(seen); ok; move, ok = coach.Book(seen) {
			p, _ = p.Play(move)
			seen = append(seen, p.Tableau)
		}
		if got := play(start, nil); got != p {
			t.Errorf("deal %d ends as %v, not %v", deal, got, p)
		}
	}
}
