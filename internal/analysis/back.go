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

var errAlreadyWon = words.Refuse(finding.AlreadyWon{})

// WayBack finds where to take a game back to. Its errors are in a player's words.
func WayBack(ctx context.Context, coach game.Coach, t *record.Table) (finding.WayBack, error) {
	if t.Position().Outcome() == game.Won {
		return finding.WayBack{}, errAlreadyWon
	}
	stages := splitStages(coach, t)
	for i, s := range slices.Backward(stages) {
		s.recall().findLosingMove(ctx)
		if err := ctx.Err(); err != nil {
			return finding.WayBack{}, err
		}
		if s.won >= s.from {
			return s.wayBack(ctx, stages[i+1:]), nil
		}
	}
	start := t.Positions()[t.Puzzle().After]
	return finding.WayBack{}, errors.New(words.NoWayBack(coach.Scope(start).Caveat))
}

// lastWin is the last position that stands played and is known to be winnable.
func (s *stage) lastWin() int { return min(s.won, s.to) }

func (s *stage) wayBack(ctx context.Context, later []*stage) finding.WayBack {
	why := s.blame(ctx) // It may change the solution, so it comes first.
	at := s.lastWin()
	back := finding.WayBack{
		At:                 at,
		Distance:           s.table.MoveCount() - at,
		Solution:           s.winFrom(at),
		Stage:              s.name(),
		Why:                why,
		LaterStages:        len(later),
		LaterNeverWinnable: !slices.ContainsFunc(later, func(s *stage) bool { return s.lost > s.from }),
		Caveat:             s.scope(at).Caveat,
	}
	if back.Distance > 0 && s.certain() {
		back.LosingNumber = s.table.MoveNumber(at + 1)
	}
	return back
}

func (s *stage) name() finding.StageName {
	scope := s.scope(s.from)
	return finding.StageName{Unit: scope.Unit, Number: scope.Stage + 1}
}
