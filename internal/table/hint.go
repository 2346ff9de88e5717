package table

import (
	"context"
	"errors"
)

// Advise asks the coach for the next move, keeping to the table's plan while that holds.
func Advise(ctx context.Context, coach Coach, t *Table) (Hint, error) {
	switch t.Position().Outcome() {
	case Won:
		return Hint{}, errors.New("the game is already won, so there is no move to hint")
	case Lost:
		return Hint{}, errors.New("the game is lost: no move is left to hint")
	}
	return coach.Hint(ctx, t.Positions(), t.Plan())
}
