package report

import (
	"errors"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/survey"
	"github.com/patience/patience/internal/words"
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
			return words.ReportIllegalMove(r.Deal, i+1, move, err)
		}
		position = step.After
	}
	switch {
	case position.Outcome() == game.Won:
		return nil
	case len(moves) == 0:
		return errors.New(words.ReportNoMoves(r.Deal, r.Claim))
	}
	return errors.New(words.ReportMovesDoNotWin(r.Deal, len(moves)))
}
