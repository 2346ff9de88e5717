package cartwheel

import (
	_ "embed"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/puzzle"
)

// puzzleData was written by tools/puzzles. It may grow at its end, and must not otherwise change.
//
//go:embed puzzles.bin
var puzzleData string

var puzzles = puzzle.Set{Game: Game{}, Rules: "book", Data: puzzleData, Ideas: []string{
	"Keep a Spoke's card off the Hub. Once the Hub has one copy of a club, heart or diamond, the other must go to its Spoke.",
	"Give the Hub the card that can be spared. If a card's twin lies deep in the heap, its Spoke may need this copy now.",
	"A Spoke can wait. If the Hub's other cards of a rank are buried, it needs this copy, and the Spoke can have the twin.",
}}

func (Game) Puzzles() game.Puzzles { return &puzzles }
