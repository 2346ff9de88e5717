package cartwheel

import (
	_ "embed"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/puzzle"
	"github.com/patience/patience/internal/words"
)

// puzzleData was written by tools/puzzles. It may grow at its end, and must not otherwise change.
//
//go:embed puzzles.bin
var puzzleData string

var puzzles = puzzle.Set{
	Game:        Game{},
	Rules:       "book",
	Data:        puzzleData,
	Ideas:       words.CartwheelPuzzleIdeas,
	MethodFrom:  204,
	MethodIdeas: words.CartwheelMethodIdeas,
}

func (Game) Puzzles() game.Puzzles { return &puzzles }
