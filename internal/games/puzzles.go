package games

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// OpenPuzzle returns a numbered puzzle, and an ordinary game that has been played up to it.
func OpenPuzzle(g game.Game, number int) (game.Puzzle, *record.Table, error) {
	p, err := g.Puzzles().Get(number)
	if err != nil {
		return p, nil, err
	}
	t, err := record.Open(g, record.Record{Setup: p.Setup, Moves: p.Moves})
	return p, t, err
}
