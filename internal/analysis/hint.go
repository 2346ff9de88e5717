package analysis

import (
	"context"
	"errors"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// Advise asks the coach for the next move, keeping to the table's plan while that holds.
func Advise(ctx context.Context, coach game.Coach, t *record.Table) (game.Hint, error) {
	switch t.Position().Outcome() {
	case game.Won:
		return game.Hint{}, errors.New("the game is already won, so there is no move to hint")
	case game.Lost:
		return game.Hint{}, errors.New("the game is lost: no move is left to hint")
	}
	return coach.Hint(ctx, t.Positions(), t.Plan())
}

// KeepWin makes hints follow a win that other help has found from the position in view, and reports
// whether that changed the plan. It ignores a win that rests on hidden cards or on a coming redeal.
func KeepWin(t *record.Table, moves []string) bool {
	if len(moves) == 0 {
		return false
	}
	coach, now := t.Game().NewCoach(), t.Position()
	if coach.Scope(now).Caveat != "" || winsStage(coach, now, t.Plan()) || !winsStage(coach, now, moves) {
		return false
	}
	t.SetPlan(moves)
	return true
}
