package analysis

import (
	"context"
	"errors"
	"slices"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Decision is a moment in a solution at which a move must be left alone, or one chosen among several.
type Decision struct {
	At  int // how many moves of the game stand played
	Why finding.Finding
}

// Simplify takes a win from so many moves into the game, and returns one with fewer decisions, and those
// decisions. Of a win that redeals it changes only the last stage. A game with no keys has no decisions.
func Simplify(ctx context.Context, coach game.Coach, t *record.Table, at int, win []string) ([]string, []Decision) {
	s := lastStageOf(coach, t, at, win)
	if s == nil {
		return win, nil
	}
	from := max(at, s.from)
	key := s.findKey(ctx, from, s.moves[from:], lessonNodes)
	if key == nil {
		return win, nil
	}
	t.Remember(record.Proofs{Keys: s.table.Proofs().Keys})
	moves := key.Win()
	return slices.Concat(s.moves[at:from], moves), s.decisions(from, key, moves)
}

func (s *stage) decisions(at int, key game.Key, win []string) (all []Decision) {
	passed, _ := s.replay(s.positions[at], win)
	var passedOver []string
	for i, move := range win {
		if reason := key.Explain(move, passedOver); reason.Clue.Found() {
			all = append(all, Decision{at + i, reason.Why})
		}
		key = key.After(move)
		passedOver = without(passed[i].Legal(), move)
	}
	return all
}

// ToDecision returns the moves from the position in view up to the next decision of a known win, or to
// its end: one at least. Its errors are in a player's words.
func ToDecision(ctx context.Context, coach game.Coach, t *record.Table) ([]string, error) {
	if scope := coach.Scope(t.Position()); scope.Hidden {
		return nil, errors.New(words.NoDecisionsWhenHidden(scope.Unit))
	}
	advice, err := HintFromSimplestWin(ctx, coach, t)
	if err != nil {
		return nil, err
	}
	s := stageInView(coach, t)
	key, _ := s.recallKey(s.to)
	if key == nil {
		return nil, errors.New(words.NoDecisionsWithoutKey)
	}
	win := advice.Line()
	for _, decision := range s.decisions(s.to, key, win) {
		if decision.At > s.to {
			return win[:decision.At-s.to], nil
		}
	}
	return win, nil
}

// Finish returns the moves that win if nothing is left to decide, or nil. It gives nothing away, so it is not help.
func Finish(t *record.Table) []string {
	coach := t.Game().NewCoach()
	return coach.Finish(coach.See(t.Position()))
}
