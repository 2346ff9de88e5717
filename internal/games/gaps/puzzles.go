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
	"Wait for the higher card. Sometimes a card must stay put until the next card of its suit has come behind it.",
	"Keep a gap from behind a king. Nothing follows a king, so a king that lands just before a gap kills that gap.",
	"Save a gap for another card. If the card on a gap's left is about to move, a different card may soon need that gap.",
	"Choose a 2's row. While the first column has a gap the 2s can change rows; once it is full, each suit's row is fixed for good.",
}}

func (Game) Puzzles() game.Puzzles { return &puzzles }
