package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/gaps/key"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// mostGapsMoves bounds a solution, by level. Its last 20 moves or so play themselves.
var mostGapsMoves = [...]int{1: 32, 46, 58, 68, 76}

const (
	leastGapsMoves = 10
	mostSpareLines = 2 // of its key, that are no real decision
	mostLeadIn     = 3 // moves before its first decision
	// A puzzle is dropped as unfair if the solver needs more nodes than this to judge a wrong move.
	fairNodes = 10_000
	// A move after which no win is found in so many is taken to lose, until a puzzle is to be proved.
	quickNodes = 400
)

type gapsMaker struct {
	solver solver.Solver
	lost   map[gaps.Tableau]bool
	nodes  int64 // for each verdict, or 0 for no limit
	unfair bool  // a verdict ran out of them
}

// decision is a line of a key whose neglect is proved fatal.
type decision struct {
	key.Line
	after int // moves of the solution before it first comes up, or -1 if it does so only in another order
}

// find lists the decisions near the end of a win, and tries a puzzle before each.
func (m *gapsMaker) find(deal uint32, wanted func(int) bool) (found []candidate) {
	start, _ := gaps.Deal(deal, gaps.Rules{}, gaps.MaxRanks)
	win := m.solver.SolveTableau(context.Background(), start.Tableau, search.Limits{Nodes: 3000}).Moves
	lowest := len(mostGapsMoves)
	highest := 0
	for level := 1; level < len(mostGapsMoves); level++ {
		if wanted(level) {
			lowest = min(lowest, level)
			highest = level
		}
	}
	m.lost = map[gaps.Tableau]bool{}
	m.nodes = quickNodes
	cut := max(0, len(win)-mostGapsMoves[highest]-6)
	p := must(start.Replay(win[:cut]))
	k, keyed := key.Smallest(context.Background(), p.Tableau, win[cut:], search.Limits{Nodes: 500})
	if !keyed || k.Size() < lowest {
		return nil
	}
	ending, _ := k.Win(p.Tableau)
	win = slices.Concat(win[:cut], ending)
	decisions := m.decisions(p.Tableau, k, ending, false)
	for i, d := range decisions {
		from := cut + max(0, d.after-randomFor(deal).IntN(mostLeadIn+1))
		level := len(decisions) - i
		if level > highest || level < lowest-1 || len(win)-from > mostGapsMoves[min(level+1, highest)] {
			continue
		}
		if c, fair := m.shape(start, win[:from], win[from:]); fair && wanted(c.Level) && (!c.courseOnly || c.shows != 0) {
			return []candidate{c}
		}
	}
	return nil
}

// shape finds the simplest win from a position, and reports whether that makes a fair puzzle.
func (m *gapsMaker) shape(start gaps.Position, moves, win []gaps.Move) (c candidate, fair bool) {
	p := must(start.Replay(moves))
	if c.courseOnly = plainPlayerWins(p.Tableau); c.courseOnly && len(win) > mostGapsMoves[1] {
		return c, false
	}
	k, _ := key.Smallest(context.Background(), p.Tableau, win, search.Limits{Nodes: 2000})
	solution, _ := k.Win(p.Tableau)
	k, keyed := key.FromWin(p.Tableau, solution)
	if !keyed || !k.ObeyedBy(p.Tableau, solution) || k.Size() >= len(mostGapsMoves)+mostSpareLines || len(solution) > mostGapsMoves[max(1, min(k.Size(), len(mostGapsMoves)-1))] {
		return c, false
	}
	m.nodes = fairNodes
	m.unfair = false
	decisions := m.decisions(p.Tableau, k, solution, true)
	level := len(decisions)
	holds := 0
	for _, d := range decisions {
		if d.Two == 0 {
			holds++
		}
	}
	switch {
	case level < 1 || level >= len(mostGapsMoves) || len(solution) < leastGapsMoves || len(solution) > mostGapsMoves[level]:
		return c, false
	case m.unfair || k.Size() > level+mostSpareLines:
		return c, false
	case decisions[0].after < 0 || decisions[0].after > 2*mostLeadIn:
		return c, false
	case holds < level/2:
		return c, false // several moves of 2s in a row are one idea
	}
	c.Puzzle = game.Puzzle{Level: level, Setup: game.Setup{Rules: "one-deal", Deal: start.Number()}, Moves: spell(moves), Solution: spell(solution)}
	if level == 1 {
		at, _ := p.Replay(solution[:decisions[0].after])
		c.shows = gapsIdea(at.Tableau, decisions[0].Line)
	}
	return c, true
}

// gapsIdea says which puzzle of the course a lone decision could be, or gives 0.
func gapsIdea(t gaps.Tableau, line key.Line) int {
	h := line.Hold
	switch {
	case line.Two != 0:
		return 4
	case h.Reason() == key.HigherFirst:
		return 1
	case h.Card.Rank() == card.King && h.Gap.Column+1 < t.Ranks() && t.At(gaps.Place{Row: h.Gap.Row, Column: h.Gap.Column + 1}) == card.None:
		return 2
	case h.For == card.None:
		return 0
	case h.Card.Rank() != card.King:
		return 3
	}
	return 0
}

func plainPlayerWins(t gaps.Tableau) bool {
	seen := []gaps.Tableau{t}
	for move, ok := coach.Book(seen); ok; move, ok = coach.Book(seen) {
		t, _ = t.Play(move)
		seen = append(seen, t)
	}
	return t.Won()
}

// decisions goes through the solution, and then if asked every other order that obeys the key, and lists the lines
// whose neglect is proved fatal. A 2's line is neglected by any other move of a 2 when it is next.
func (m *gapsMaker) decisions(start gaps.Tableau, whole key.Key, solution []gaps.Move, everyOrder bool) (found []decision) {
	type state struct {
		gaps.Tableau
		twos, holds int
	}
	seen := map[state]bool{}
	twos := make([]bool, len(whole.Twos))
	var visit func(t gaps.Tableau, k key.Key, after int)
	visit = func(t gaps.Tableau, k key.Key, after int) {
		s := state{t, len(k.Twos), len(k.Holds)}
		if seen[s] || k.Size() == 0 || t.Won() || len(found) == whole.Size() || everyOrder && m.unfair {
			return
		}
		seen[s] = true
		allowed, forbidden := k.Moves(t)
		for _, move := range forbidden {
			if h, held := k.Holding(t, move.Card()); held && (move.Card().Rank() != card.Two || len(k.Twos) > 0 && move == k.Twos[0]) {
				if line := (key.Line{Hold: h}); !slices.ContainsFunc(found, func(d decision) bool { return d.Line == line }) && m.loses(t, move) {
					found = append(found, decision{line, after})
				}
			} else if next := len(twos) - len(k.Twos); next < len(twos) && !twos[next] && m.loses(t, move) {
				twos[next] = true
				found = append(found, decision{key.Line{Two: k.Twos[0]}, after})
			}
		}
		if after >= 0 {
			allowed = slices.Insert(allowed, 0, solution[after])
		}
		for i, move := range allowed {
			nextKey, _ := k.After(t, move)
			next, _ := t.Play(move)
			if i == 0 && after >= 0 {
				visit(next, nextKey, after+1)
			} else if everyOrder {
				visit(next, nextKey, -1)
			}
		}
	}
	visit(start, whole, 0)
	return found
}

func (m *gapsMaker) loses(t gaps.Tableau, move gaps.Move) bool {
	t, _ = t.Play(move)
	lost, known := m.lost[t]
	if !known {
		verdict := m.solver.SolveTableau(context.Background(), t, search.Limits{Nodes: m.nodes}).Verdict
		lost = verdict == search.Unwinnable
		if verdict == search.Unknown {
			m.unfair = true
			lost = true
		} else {
			m.lost[t] = lost
		}
	}
	return lost
}

func (m *gapsMaker) level(p game.Puzzle) (int, error) {
	t := gapsPuzzle(p)
	solution := parse(p.Solution, gaps.ParseMove)
	k, keyed := key.FromWin(t, solution)
	switch {
	case t.RedealsLeft() > 0:
		return 0, errors.New("it has a redeal")
	case !keyed || !k.ObeyedBy(t, solution):
		return 0, errors.New("its solution has no key")
	case k.Size() > p.Level+mostSpareLines:
		return 0, fmt.Errorf("its key has %d lines", k.Size())
	}
	m.lost = map[gaps.Tableau]bool{}
	m.nodes = 0
	m.unfair = false
	return len(m.decisions(t, k, solution, true)), nil
}

func (m *gapsMaker) luck(p game.Puzzle, games int) float64 {
	start := gapsPuzzle(p)
	random := randomFor(p.Setup.Deal + uint32(games))
	won := 0
	var moves []gaps.Move
	for range games {
		t := start
		for moves = t.AppendMoves(moves[:0]); len(moves) > 0; moves = t.AppendMoves(moves[:0]) {
			t, _ = t.Play(moves[random.IntN(len(moves))])
		}
		if t.Won() {
			won++
		}
	}
	return float64(won) / float64(games)
}

func gapsPuzzle(p game.Puzzle) gaps.Tableau {
	start := must(gaps.Deal(p.Setup.Deal, must(gaps.ParseRules(p.Setup.Rules)), cmp.Or(p.Setup.Ranks, gaps.MaxRanks)))
	return must(start.Replay(parse(p.Moves, gaps.ParseMove))).Tableau
}
