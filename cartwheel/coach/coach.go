// Package coach plays the Cartwheel without seeing the pack, and says why it
// chooses each move. It also holds the plainer players that it is measured against.
package coach

import (
	"context"
	"errors"

	"github.com/patience/patience/cartwheel"
)

// ErrGameOver is Hint's answer when no move is left.
var ErrGameOver = errors.New("the game is over, so there is no move to hint")

// Hint is one move and the reason for it.
type Hint struct {
	Move   cartwheel.Move
	Reason string
	Plan   []cartwheel.Move // the moves that follow Move, when Sure
	Sure   bool             // Move and Plan win, whatever is hidden
}

// Coach gives hints. The zero value is ready to use, by one goroutine at a time.
type Coach struct{}

// Hint advises a player who has seen this wheel.
func (c *Coach) Hint(ctx context.Context, w cartwheel.Wheel, plan []cartwheel.Move) (Hint, error) {
	move, ok := Book(w)
	if !ok {
		return Hint{}, ErrGameOver
	}
	return Hint{Move: move, Reason: "follows the book's advice"}, ctx.Err()
}
