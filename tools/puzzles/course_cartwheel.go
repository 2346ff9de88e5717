package main

import (
	"context"
	"slices"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/method"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// wheelFairNodes is the most that the proof of a wrong move may take, so that the table judges it at once.
const wheelFairNodes = 3000

// wheelRival returns the move that the method would make without one rule, if that rule decides.
type wheelRival func(cartwheel.Position, method.Choice) (cartwheel.Move, bool)

type wheelCourseMaker struct {
	solver solver.Solver
	wins   map[uint32][]cartwheel.Move // the method's, by deal
}

// wheelCourse has no puzzle for the empty heap, as none has been found in which that term's other move is proved to lose.
func wheelCourse() []courseRule {
	m := &wheelCourseMaker{wins: map[uint32][]cartwheel.Move{}}
	term := func(term method.Term) courseRule { return m.rule(term.String(), withoutWheelTerm(term)) }
	return []courseRule{
		m.rule("reserved", forgettingTheHub),
		m.rule("the Hub's pick", insteadOf(rimToHub, rimToHub)),
		m.rule("heap to Spoke", insteadOf(heapToSpoke, rimToSpoke, rimToHub)),
		m.rule("heap to Hub", insteadOf(heapToHub, rimToHub, rimToSpoke)),
		m.rule("Spoke before Hub", insteadOf(rimToSpoke, rimToHub)),
		term(method.InHand),
		term(method.NearSpoke),
		term(method.MissingRank),
		term(method.DueOnHub),
		term(method.HighCard),
		term(method.PackTen),
	}
}

func withoutWheelTerm(term method.Term) wheelRival {
	without := method.Printed()
	without[term] = 0
	return func(p cartwheel.Position, choice method.Choice) (cartwheel.Move, bool) {
		other, _ := without.Choose(p.Wheel, method.Reserved(p.Wheel))
		return other.Move, other.Move != choice.Move && choice.Counts[term] >= plainlyMet[term]
	}
}

// plainlyMet is how often a term that comes in degrees must be met, for a learner to see that it is the reason.
var plainlyMet = method.Counts{method.InHand: 3, method.NearSpoke: 5}

func forgettingTheHub(p cartwheel.Position, choice method.Choice) (cartwheel.Move, bool) {
	other, _ := method.Printed().Choose(p.Wheel, nil)
	return other.Move, other.Move != choice.Move && doubles(p, other.Move)
}

// buildKind is where a build comes from, and where it goes.
type buildKind struct{ fromHeap, toHub bool }

var (
	rimToSpoke  = buildKind{}
	rimToHub    = buildKind{toHub: true}
	heapToSpoke = buildKind{fromHeap: true}
	heapToHub   = buildKind{fromHeap: true, toHub: true}
)

func (k buildKind) describes(move cartwheel.Move) bool {
	return move != cartwheel.Turn && k == buildKind{move.Source() == cartwheel.Heap, move.Target() == cartwheel.Hub}
}

// insteadOf is for a rule that prefers one kind of build. Its rival is the first other build of
// those other kinds, but never one of a reserved card, which has a rule of its own.
func insteadOf(preferred buildKind, others ...buildKind) wheelRival {
	return func(p cartwheel.Position, choice method.Choice) (cartwheel.Move, bool) {
		if !preferred.describes(choice.Move) {
			return 0, false
		}
		for _, kind := range others {
			for _, move := range p.Moves() {
				if move != choice.Move && kind.describes(move) && !doubles(p, move) {
					return move, true
				}
			}
		}
		return 0, false
	}
}

func (m *wheelCourseMaker) rule(name string, rival wheelRival) courseRule {
	find := func(deal uint32, fewerThan int) (found game.Puzzle, exists bool) {
		p := cartwheel.Deal(deal, cartwheel.Rules{})
		win, known := m.wins[deal]
		if !known {
			win = methodsWin(p)
			m.wins[deal] = win
		}
		for at, move := range win {
			if left := len(win) - at; leastWheelMoves <= left && left < fewerThan {
				if _, err := m.decides(p, rival); err == nil {
					found = game.Puzzle{Setup: game.Setup{Rules: "book", Deal: deal}, Moves: spell(win[:at]), Solution: spell(win[at:])}
				}
			}
			p = must(p.Play(move))
		}
		return found, found.Solution != nil
	}
	prove := func(puzzle game.Puzzle) (string, error) {
		p := wheelPuzzle(puzzle)
		if !slices.Equal(spell(methodsWin(p)), puzzle.Solution) {
			return "", errNotTheMethod
		}
		losing, err := m.decides(p, rival)
		return losing.String(), err
	}
	return courseRule{name, find, prove}
}

const leastWheelMoves = 12

// methodsWin returns the method's moves, or nil if it loses.
func methodsWin(p cartwheel.Position) (moves []cartwheel.Move) {
	for choice, ok := method.Choose(p.Wheel); ok; choice, ok = method.Choose(p.Wheel) {
		p = must(p.Play(choice.Move))
		moves = append(moves, choice.Move)
	}
	if !p.Won() {
		return nil
	}
	return moves
}

// decides returns the rival move that is proved to lose.
func (m *wheelCourseMaker) decides(p cartwheel.Position, rival wheelRival) (cartwheel.Move, error) {
	choice, _ := method.Choose(p.Wheel)
	losing, differs := rival(p, choice)
	if !differs {
		return 0, errUndecided
	}
	after := must(p.Play(losing))
	if methodsWin(after) != nil || m.solver.Solve(context.Background(), after, search.Limits{Nodes: wheelFairNodes}).Verdict != search.Unwinnable {
		return 0, errUnproved
	}
	return losing, nil
}
