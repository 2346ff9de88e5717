package analysis

import (
	"context"
	"slices"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// Choice is a legal move, and whether its stage can be won after it.
type Choice struct {
	Move    string
	Why     finding.Finding
	Verdict search.Verdict
	Plan    []string // the rest of a win; empty but not nil if Move is its last
}

// firstLookShare is the fraction of the budget that goes to a first, quick search of every move.
const firstLookShare = 64

// Choices weighs every legal move. Like a hint, it uses no hidden card. It shares one budget among
// the moves that a quick search leaves open.
func Choices(ctx context.Context, coach game.Coach, t *record.Table) ([]Choice, error) {
	if err := checkPlaying(t); err != nil {
		return nil, err
	}
	s := stageInView(coach, t)
	var key game.Key
	if !s.scope(s.to).Hidden && s.settle(ctx, s.to) == search.Winnable {
		key = s.findKey(ctx, s.to, s.winFrom(s.to), 0)
	}
	legal := t.Position().Legal()
	choices := make([]Choice, len(legal))
	var open []*Choice
	for i, move := range legal {
		choices[i] = s.weighWithoutSearch(move)
		if !choices[i].Why.Found() {
			open = append(open, &choices[i])
		}
	}
	for _, budget := range []int64{coach.Budget() / firstLookShare, coach.Budget()} {
		nodes := budget / int64(max(len(open), 2))
		for _, choice := range open {
			*choice = s.weighBySearch(ctx, choice.Move, nodes, key)
		}
		open = slices.DeleteFunc(open, func(choice *Choice) bool { return choice.Verdict != search.Unknown })
	}
	for i, move := range legal {
		choices[i].Why.Move = t.Position().Trace(move)
	}
	return choices, ctx.Err()
}

// weighWithoutSearch leaves the Why empty for a move that needs a search.
func (s *stage) weighWithoutSearch(move string) Choice {
	now := s.positions[s.to]
	scope := s.scope(s.to)
	choice := Choice{Move: move, Verdict: search.Unknown, Why: s.coach.Ruin(s.coach.See(now), move)}
	switch {
	case choice.Why.Found():
		choice.Verdict = search.Unwinnable
	case scope.Hidden:
		choice.Why.Fact = finding.RestsOnHiddenCards{}
	case move == game.Redeal:
		choice.Why.Fact = finding.GivesUpStage{Unit: scope.Unit, Chances: s.chancesAtRedeal()}
	}
	return choice
}

func (s *stage) weighBySearch(ctx context.Context, move string, nodes int64, key game.Key) Choice {
	choice := Choice{Move: move}
	choice.Verdict, choice.Plan = s.try(ctx, move, nodes)
	switch {
	case choice.Verdict == search.Winnable:
		choice.Plan = append([]string{}, choice.Plan...)
		choice.Why.Fact = finding.WinFollows{MoreMoves: len(choice.Plan)}
	case choice.Verdict == search.Unknown:
		choice.Why.Fact = finding.SearchUndecided{}
	case s.verdict(s.to) == search.Unwinnable:
		choice.Why.Fact = finding.LostAnyway{Unit: s.scope(s.to).Unit}
	case key != nil:
		choice.Why = key.Against(move)
		choice.Why.Fact = finding.AgainstKnownWin{InTheWin: choice.Why.Fact}
	default:
		choice.Why.Fact = finding.EveryWayTried{}
	}
	return choice
}
