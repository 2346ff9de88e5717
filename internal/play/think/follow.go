package think

import (
	"context"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
)

// maxRun is as many moves as a player can take in at a glance, and a phone can show above its keys.
const maxRun = 4

// follow gives the hints from here, up to the first move whose real card must be entered.
func (r Request) follow(ctx context.Context) (Result, error) {
	ahead, coach := r.Table.Clone(), r.coach()
	var moves []string
	for len(moves) < maxRun && (moves == nil || ahead.Position().Outcome() == game.Playing) {
		hint, err := analysis.Advise(ctx, coach, ahead)
		if err != nil {
			return Result{}, err
		}
		move := game.Bare(hint.Move)
		if question := ahead.Position().Shows(move); question != nil {
			if certain := question.Fill(nil); question.Answered(certain) {
				move = game.WithShown(move, certain)
			} else {
				return Result{Moves: append(moves, move)}, nil
			}
		}
		if err := ahead.Play(move); err != nil {
			return Result{}, err
		}
		moves = append(moves, move)
	}
	return Result{Moves: moves}, nil
}
