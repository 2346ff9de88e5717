package gaps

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
	Rules:       "one-deal",
	Data:        puzzleData,
	Ideas:       words.GapsPuzzleIdeas,
	MethodFrom:  1005,
	MethodIdeas: words.GapsMethodIdeas,
	Ranks:       map[int]int{1005: 6, 1006: 6, 1007: 6, 1008: 6}, // These are whole games, from the opening.
}

func (Game) Puzzles() game.Puzzles { return &puzzles }
