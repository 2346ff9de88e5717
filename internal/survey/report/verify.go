package report

import (
	"fmt"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/survey"
)

// verify replays a claimed win through the rules.
func verify(r *survey.Result) error {
	position, err := r.Start(r.Deal)
	if err != nil {
		return err
	}
	moves := r.Moves()
	for i, move := range moves {
		step, err := position.Play(move)
		if err != nil {
			return fmt.Errorf("deal %d does not replay: move %d, %.20q: %w", r.Deal, i+1, move, err)
		}
		position = step.After
	}
	switch {
	case position.Outcome() == game.Won:
		return nil
	case len(moves) == 0:
		return fmt.Errorf("deal %d is %s, but has no moves to replay; was it surveyed with --no-moves?", r.Deal, r.Claim)
	}
	return fmt.Errorf("deal %d does not replay: its %d moves do not win", r.Deal, len(moves))
}
