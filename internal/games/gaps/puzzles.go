package gaps

import (
	_ "embed"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/puzzle"
)

// puzzleData was written by tools/puzzles. It may grow at its end, and must not otherwise change.
//
//go:embed puzzles.bin
var puzzleData string

var puzzles = puzzle.Set{Game: Game{}, Rules: "one-deal", Data: puzzleData, Ideas: []string{
	"Wait for the higher card. A card that can move need not: the next higher one may first have to come behind it where it lies.",
	"Keep a gap from behind a king. Nothing follows a king, so one that moves too soon can kill the gap that you need.",
	"Save a gap for another card. When the card before a gap is about to leave, the gap may be wanted for what comes next.",
	"Choose a 2's row. While the first column has a gap the 2s can change rows; once it is full, each suit's row is fixed for good.",
}}

func (Game) Puzzles() game.Puzzles { return &puzzles }
