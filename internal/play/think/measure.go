package think

import (
	"context"

	"github.com/patience/patience/internal/history"
)

// measure has the method play a lost game's deal. That is no help, as it tells of no move.
// Only a numbered deal is played: any other may rest on cards that nobody knows.
func (r Request) measure(ctx context.Context) (Result, error) {
	if setup := r.Table.Setup(); setup.Real || setup.Layout != nil {
		return Result{}, nil
	}
	player, err := r.Table.Game().NewPlayer("method")
	if err != nil {
		return Result{}, err
	}
	position := r.Table.PositionAt(0)
	moves, _, err := player.PlayOut(ctx, position)
	if err != nil {
		return Result{}, err
	}
	for _, move := range moves {
		step, err := position.Play(move)
		if err != nil {
			return Result{}, err
		}
		position = step.After
	}
	placed, _ := history.CardsPlaced(position)
	return Result{PlacedByMethod: &placed}, nil
}
