package main

import (
	"context"
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/method"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

const (
	winNodes     = 3000 // in which a full game must be won, to be of use
	openingRanks = 6    // few enough that a whole game is a short puzzle
	lastMoves    = 45   // of a full game's win, among which a puzzle is sought
)

// gapsRival returns the move that the method would make without one rule, if that rule decides.
type gapsRival func(gaps.Tableau, method.Choice) (gaps.Move, bool)

type gapsCourseMaker struct {
	solver solver.Solver
	wins   map[uint32][]gaps.Move // of full games, by deal
}

// gapsCourse has no puzzle for leaving a 2 that heads a run. Such a 2 can always move back, so to move it never loses.
func gapsCourse() []courseRule {
	m := &gapsCourseMaker{wins: map[uint32][]gaps.Move{}}
	term := func(term method.Term, ranks int) courseRule {
		return m.rule(term.String(), ranks, withoutGapsTerm(term))
	}
	return []courseRule{
		m.rule("follow each gap", openingRanks, lookingOneMoveAhead),
		term(method.InRun, openingRanks),
		term(method.LiveGap, openingRanks),
		term(method.NextPlace, openingRanks),
		term(method.SecondPlace, gaps.MaxRanks),
		term(method.KingAtEnd, gaps.MaxRanks),
		term(method.DyingGap, gaps.MaxRanks),
		term(method.MoveMade, gaps.MaxRanks),
	}
}

func withoutGapsTerm(term method.Term) gapsRival {
	without := method.Printed()
	without[term] = 0
	return func(t gaps.Tableau, choice method.Choice) (gaps.Move, bool) {
		other, _ := without.Choose(t)
		if choice.Rule != method.BestScore || other.Move == choice.Move {
			return 0, false
		}
		// The term must be the plainest difference between the lines too, so that a hint names it.
		compared, _ := method.Printed().ChooseOver(t, other.Move)
		return other.Move, compared.Edge.Term == term
	}
}

// lookingOneMoveAhead picks the move that itself scores most, if there is just one.
func lookingOneMoveAhead(t gaps.Tableau, choice method.Choice) (gaps.Move, bool) {
	score := func(move gaps.Move) int { return method.Printed().Score(method.Count(must(t.Play(move)))) }
	moves := method.Moves(t)
	slices.SortStableFunc(moves, func(a, b gaps.Move) int { return score(b) - score(a) })
	return moves[0], choice.Rule == method.BestScore && moves[0] != choice.Move && score(moves[0]) > score(moves[1])
}

func (m *gapsCourseMaker) rule(name string, ranks int, rival gapsRival) courseRule {
	find := func(deal uint32, fewerThan int) (game.Puzzle, bool) {
		start := must(gaps.Deal(deal, gaps.Rules{}, ranks))
		var line []gaps.Move
		if ranks == gaps.MaxRanks {
			line = m.win(start)
		}
		for at := len(line); at >= max(len(line)-lastMoves, 0); at-- {
			t := must(start.Replay(line[:at])).Tableau
			if solution, _, err := m.decides(t, rival, fewerThan); err == nil {
				setup := game.Setup{Rules: "one-deal", Deal: deal, Ranks: ranks}
				return game.Puzzle{Setup: setup, Moves: spell(line[:at]), Solution: spell(solution)}, true
			}
		}
		return game.Puzzle{}, false
	}
	prove := func(p game.Puzzle) (string, error) {
		solution, losing, err := m.decides(gapsPuzzle(p), rival, mostCourseMoves)
		if err == nil && !slices.Equal(spell(solution), p.Solution) {
			err = errNotTheMethod
		}
		return losing.String(), err
	}
	return courseRule{name, find, prove}
}

func (m *gapsCourseMaker) win(start gaps.Position) []gaps.Move {
	win, known := m.wins[start.Number()]
	if !known {
		win = m.solver.SolveTableau(context.Background(), start.Tableau, search.Limits{Nodes: winNodes}).Moves
		m.wins[start.Number()] = win
	}
	return win
}

// decides returns the method's win, and the rival move that is proved to lose.
func (m *gapsCourseMaker) decides(t gaps.Tableau, rival gapsRival, fewerThan int) (solution []gaps.Move, losing gaps.Move, err error) {
	choice, _ := method.Choose(t)
	if len(method.Moves(t)) < 2 {
		return nil, 0, errUndecided
	}
	losing, differs := rival(t, choice)
	if !differs {
		return nil, 0, errUndecided
	}
	solution, _ = method.Printed().PlayTableau(t)
	end := t
	for _, move := range solution {
		end = must(end.Play(move))
	}
	if !end.Won() || len(solution) >= fewerThan {
		return nil, 0, errNotTheMethod
	}
	if m.solver.SolveTableau(context.Background(), must(t.Play(losing)), search.Limits{Nodes: fairNodes}).Verdict != search.Unwinnable {
		return nil, 0, errUnproved
	}
	return solution, losing, nil
}
