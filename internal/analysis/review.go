package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// ReviewGame finds, stage by stage, the move after which no win was left. It
// takes any game, finished or not, and fails only when ctx is cancelled.
func ReviewGame(ctx context.Context, coach game.Coach, t *record.Table) (finding.Review, error) {
	start := t.Puzzle().After
	stages := slices.DeleteFunc(splitStages(coach, t), func(s *stage) bool { return s.to < start })
	scope := stages[0].scope(start)
	review := finding.Review{Lead: len(stages) - 1, Hidden: scope.Hidden, Caveat: scope.Caveat}
	if finder, ok := t.Game().(game.FlawFinder); ok {
		review.Flaw = finder.FindFlaw(t.Positions()[start:])
	}
	for i, s := range stages {
		s.recall().findLosingMove(ctx)
		if err := ctx.Err(); err != nil {
			return finding.Review{}, err
		}
		report := s.report(ctx)
		if len(stages) == 1 {
			report.Name.Number = 0
		}
		if report.Back != nil {
			review.Lead = i
		}
		review.Stages = append(review.Stages, report)
		review.Proved = cmp.Or(string(s.provedOfDeal()), review.Proved)
	}
	review.TurningPoint = review.Stages[len(stages)-1].TurningPoint
	review.Back = review.Stages[review.Lead].Back
	review.Solution = review.Stages[review.Lead].Solution
	return review, nil
}

func (s *stage) report(ctx context.Context) finding.Stage {
	why := s.blame(ctx) // It may change the solution, so it comes first.
	report := finding.Stage{TurningPoint: s.turningPoint(), Name: s.name(), From: s.from, To: s.to, Fate: s.fate(), Why: why}
	report.Method = s.methodsRescue(ctx)
	if report.LosingMove != nil {
		report.LosingNumber = s.table.MoveNumber(*report.LosingMove)
	}
	if s.from <= s.won && s.won <= s.to && s.won < s.table.MoveCount() {
		report.Played = s.positions[s.won].Trace(s.moves[s.won])
		report.PlayedNumber = s.table.MoveNumber(s.won + 1)
		report.Instead = s.positions[s.won].Trace(s.solution[0])
	}
	if s.redealt() {
		report.Chances = new(s.chancesAtRedeal())
	} else {
		report.RedealLeft = !s.scope(s.from).Final && s.lost <= s.to
	}
	return report
}

func (s *stage) fate() finding.Fate {
	switch {
	case s.positions[s.to].Outcome() == game.Won:
		return finding.Won
	case s.won == s.to && s.redealt():
		return finding.RedealtWinnable
	case s.won >= s.to:
		return finding.StillWinnable
	case s.lost == s.from:
		return finding.NeverWinnable
	case s.certain():
		return finding.LostByMove
	case s.lost <= s.to:
		return finding.LostByThen
	}
	return finding.Unsettled
}

// blame says why the losing move lost, if that move is known.
func (s *stage) blame(ctx context.Context) finding.Finding {
	if s.fate() != finding.LostByMove {
		return finding.Finding{}
	}
	s.avoidReversing()
	p, losing := s.positions[s.won], s.moves[s.won]
	why := s.coach.Blame(ctx, p, losing, s.solution)
	if len(why.Right) < 2 {
		return why
	}
	// The right line ends with the move that the reason speaks of. If the win can begin with that, reason and remedy are one.
	named := why.Right[len(why.Right)-1]
	rest, carried := s.carry(p, named, s.solution)
	if !carried || len(rest) >= len(s.solution) {
		return why
	}
	s.solution = slices.Concat([]string{named}, rest)
	s.avoidReversing()
	return s.coach.Blame(ctx, p, losing, s.solution)
}

// avoidReversing begins the solution, if it can, with a move that does more than take back an earlier one.
func (s *stage) avoidReversing() {
	p := s.positions[s.won]
	earlier := s.index(s.positions[s.from:s.won])
	reverses := func(move string) bool {
		step, err := p.Play(move)
		if err != nil {
			return false
		}
		_, seen := earlier[s.fingerprint(step.After)]
		return seen
	}
	if !reverses(s.solution[0]) {
		return
	}
	for _, move := range p.Legal() {
		if win, carried := s.carry(p, move, s.solution); carried && !reverses(move) {
			s.solution = slices.Concat([]string{move}, win)
			return
		}
	}
}

func (s *stage) turningPoint() finding.TurningPoint {
	point := finding.TurningPoint{Certain: s.certain()}
	// A redeal made while a win was still there is the move that gave it up.
	if s.from < s.lost && s.lost <= s.to || s.won == s.to && s.redealt() {
		point.LosingMove = new(s.lost)
	}
	if s.won >= s.from {
		point.Back = new(s.lastWin())
		point.Solution = s.winFrom(s.lastWin())
	}
	// A move from further back would not be one to play instead of the losing move.
	if point.LosingMove != nil && point.Certain {
		point.Better = new(s.solution[0])
	}
	return point
}
