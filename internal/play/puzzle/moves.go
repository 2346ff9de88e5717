package puzzle

import (
	"errors"
	"slices"
	"strings"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/entry"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// CheckMove keeps a puzzle within its own tableau, and to the cards that it knows. It leaves other faults to the rules.
func CheckMove(t *record.Table, move string) error {
	now := t.Position()
	if strings.EqualFold(game.Bare(move), game.Redeal) && slices.Contains(now.Legal(), game.Redeal) {
		return errors.New(words.PuzzleNoRedeal)
	}
	if _, waits := entry.OfMove(t, move); waits {
		return errors.New(words.PuzzleNoUnknownCard)
	}
	return nil
}

// FinishingMoves returns the moves that win if nothing is left to decide, or nil.
// In a puzzle, even a ruin that is plain to see is a decision.
func FinishingMoves(t *record.Table) []string {
	moves := analysis.Finish(t)
	coach, now := t.Game().NewCoach(), t.Position()
	for _, move := range moves {
		sight := coach.See(now)
		ruinous := func(other string) bool { return coach.Ruin(sight, other).Found() }
		step, err := now.Play(move)
		if err != nil || slices.ContainsFunc(now.Legal(), ruinous) {
			return nil
		}
		now = step.After
	}
	return moves
}
