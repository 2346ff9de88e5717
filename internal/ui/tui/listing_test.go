package tui

import (
	"testing"
	"time"
)

func TestPuzzlesDailyDealsAndPastGamesAreOneKeyAway(t *testing.T) {
	p := sit(t, gapsDeal(t, "7H"))
	p.keys("p")
	p.sees("Puzzle of the day")
	p.keys("9 9 9 9 9 enter")
	p.sees("from 1 to")
	p.keys("down 7 enter")
	p.sees("puzzle 7")

	p.keys("p tab")
	p.sees(time.Now().Format("Monday 2 January") + ": waiting")
	p.keys("enter")
	p.sees("daily deal of")

	p.keys("p shift+tab")
	p.sees("Unfinished, unaided, 1 move")
	p.keys("up up right")
	p.sees("None of your games")
	p.keys("left down down r")
	p.sees("Move 1 of 1")
}
