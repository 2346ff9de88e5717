package main

import (
	"context"
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// mostHeap is the deepest heap that a person is asked to read, by level.
var mostHeap = [...]int{1: 9, 12, 14, 16, 18}

const noWin = 1000

type wheelMaker struct {
	solver solver.Solver
	points map[wheelState]int
}

// wheelState tells apart the end games of one deal, whatever the order of the rim.
type wheelState struct {
	rim       [cartwheel.RimSize]card.Card
	heap, hub int
	spokes    [4]card.Rank
}

// fewestPoints returns the least number of points in a win at which another move loses, or noWin.
// It searches everything, so it needs the pack used up.
func (m *wheelMaker) fewestPoints(p cartwheel.Position) int {
	if p.Won() {
		return 0
	}
	s := wheelState{rim: [cartwheel.RimSize]card.Card(p.Rim()), heap: len(p.Heap()), hub: len(p.Hub())}
	slices.Sort(s.rim[:])
	for suit := range s.spokes {
		s.spokes[suit] = p.Spoke(card.Suit(suit))
	}
	least, known := m.points[s]
	if !known {
		_, least, _ = m.choose(p)
		m.points[s] = least
	}
	return least
}

// choose returns the move that fewestPoints counts on, that count, and the moves that lose.
func (m *wheelMaker) choose(p cartwheel.Position) (best cartwheel.Move, least int, losing []cartwheel.Move) {
	least = noWin
	for _, move := range p.Moves() {
		points := noWin
		if !doubles(p, move) {
			points = m.fewestPoints(must(p.Play(move)))
		}
		if points == noWin {
			losing = append(losing, move)
		} else if points < least {
			best, least = move, points
		}
	}
	if least != noWin && losing != nil {
		least++
	}
	return best, least, losing
}

func doubles(p cartwheel.Position, move cartwheel.Move) bool {
	return move.Target() == cartwheel.Hub && p.Doubles(p.At(move.Source()))
}

// find follows the solver's win until the pack is used up, and then at random among the moves that
// still win, which leaves less and less room. It tries a puzzle wherever the order of play matters.
func (m *wheelMaker) find(deal uint32, wanted func(int) bool) (found []candidate) {
	p := cartwheel.Deal(deal, cartwheel.Rules{})
	random := randomFor(deal)
	var moves []cartwheel.Move
	for _, move := range m.solver.Solve(context.Background(), p, search.Limits{Nodes: 5000}).Moves {
		if p.PackLeft() > 0 || len(p.Heap()) > slices.Max(mostHeap[:])+8 {
			p = must(p.Play(move))
			moves = append(moves, move)
		} else {
			break
		}
	}
	m.points = map[wheelState]int{}
	for len(p.Heap()) > 0 && p.PackLeft() == 0 {
		shallow := len(p.Heap()) <= slices.Max(mostHeap[:])
		legal := slices.DeleteFunc(p.Moves(), func(move cartwheel.Move) bool { return doubles(p, move) })
		random.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
		next := slices.IndexFunc(legal, func(move cartwheel.Move) bool { return !m.loses(p, move) })
		if next < 0 {
			break
		}
		tight := shallow && (next > 0 || slices.ContainsFunc(legal[1:], func(move cartwheel.Move) bool { return m.loses(p, move) }))
		if tight || len(p.Heap()) == 1 && wanted(1) {
			if c, fair := m.shape(p); fair && wanted(c.Level) {
				c.Setup = game.Setup{Rules: "book", Deal: deal}
				c.Moves = spell(moves)
				found = append(found, c)
			}
		}
		p = must(p.Play(legal[next]))
		moves = append(moves, legal[next])
	}
	return found
}

func (m *wheelMaker) loses(p cartwheel.Position, move cartwheel.Move) bool {
	return m.solver.Solve(context.Background(), must(p.Play(move)), search.Limits{}).Verdict == search.Unwinnable
}

// shape reports whether an end game is a fair puzzle. Remembering the Hub is not enough to make one, outside the course.
func (m *wheelMaker) shape(start cartwheel.Position) (c candidate, fair bool) {
	if c.Level = m.fewestPoints(start); c.Level < 1 || c.Level >= len(mostHeap) || len(start.Heap()) > mostHeap[c.Level] {
		return c, false
	}
	first := -1
	subtle := false
	traps := map[[2]int]bool{}
	for p := start; !p.Won(); {
		best, _, losing := m.choose(p)
		if losing != nil && first < 0 {
			first = len(c.Solution)
			c.shows = wheelIdea(p, losing)
		}
		for _, move := range losing {
			traps[[2]int{int(p.At(move.Source())), int(move.Target())}] = true
			subtle = subtle || !doubles(p, move)
		}
		p = must(p.Play(best))
		c.Solution = append(c.Solution, best.String())
	}
	if first > 0 {
		c.shows = 0
	}
	c.courseOnly = !subtle
	// One wrong move that stays open for several turns is one idea, however often it counts.
	return c, first <= mostLeadIn && len(traps) > c.Level/2
}

// wheelIdea says which puzzle of the course some losing moves could make, or gives 0.
func wheelIdea(p cartwheel.Position, losing []cartwheel.Move) int {
	switch move := losing[0]; {
	case len(losing) > 1:
		return 0
	case doubles(p, move):
		return 1
	case move.Target() == cartwheel.Hub:
		return 2
	}
	return 3
}

// level counts by the solver's proofs, and so checks the search that made the puzzle.
func (m *wheelMaker) level(puzzle game.Puzzle) (points int, err error) {
	p := wheelPuzzle(puzzle)
	if p.PackLeft() > 0 {
		return 0, errors.New("its pack is not used up")
	}
	loses := func(move cartwheel.Move) bool { return m.loses(p, move) }
	for _, move := range parse(puzzle.Solution, cartwheel.ParseMove) {
		if slices.ContainsFunc(p.Moves(), loses) {
			points++
		}
		p = must(p.Play(move))
	}
	return points, nil
}

func (m *wheelMaker) luck(puzzle game.Puzzle, games int) float64 {
	start := wheelPuzzle(puzzle)
	random := randomFor(puzzle.Setup.Deal + uint32(games))
	won := 0
	for range games {
		p := start
		for move, ok := coach.Random(p.Wheel, random); ok; move, ok = coach.Random(p.Wheel, random) {
			p = must(p.Play(move))
		}
		if p.Won() {
			won++
		}
	}
	return float64(won) / float64(games)
}

func wheelPuzzle(p game.Puzzle) cartwheel.Position {
	start := cartwheel.Deal(p.Setup.Deal, must(cartwheel.ParseRules(p.Setup.Rules)))
	return must(start.Replay(parse(p.Moves, cartwheel.ParseMove)))
}
