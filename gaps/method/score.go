package method

import (
	"math/bits"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// Term is one thing that the score counts.
type Term int

// The terms, in the order of the strategy page.
const (
	InRun       Term = iota // a card in a run
	NextPlace               // a row in which the place after the run is ready
	SecondPlace             // a row in which the place after that one is ready
	LiveGap                 // a gap that a card fits
	DyingGap                // a live gap whose card lies just right of a king
	KingAtEnd               // a king in the last column
	MoveMade                // a move of the line itself
	// Terms is how many there are.
	Terms = iota
)

// String names the term as the strategy page does.
func (t Term) String() string {
	if t < 0 || t >= Terms {
		return "no term"
	}
	return [Terms]string{"run", "next place", "second place", "live gap", "dying gap", "parked king", "move"}[t]
}

// Points says what each term is worth.
type Points [Terms]int

// Printed returns the points of the strategy page. Other points serve to study the method.
func Printed() Points {
	return Points{InRun: 4, NextPlace: 5, SecondPlace: 2, LiveGap: 4, DyingGap: -2, KingAtEnd: 4, MoveMade: 1}
}

// Counts says how often each term is met.
type Counts [Terms]int

// Score adds up the points for some counts.
func (p Points) Score(counts Counts) (score int) {
	for term, count := range counts {
		score += p[term] * count
	}
	return score
}

// Count counts the terms on a tableau as it lies.
func Count(t gaps.Tableau) Counts {
	if t.Ranks() == 0 {
		return Counts{}
	}
	b := board.Pack(t)
	found := survey(&b)
	return found.counts(0)
}

// cellsByTerm holds, for each term, the set of cells at which it is met.
type cellsByTerm [Terms]uint64

func (found *cellsByTerm) add(term Term, cell uint8) { found[term] |= 1 << (cell & 63) }

func (found *cellsByTerm) counts(moves int) (counts Counts) {
	for term, cells := range found {
		counts[term] = bits.OnesCount64(cells)
	}
	counts[MoveMade] = moves
	return counts
}

// survey finds every term on a board.
func survey(b *board.Board) (found cellsByTerm) {
	var waiting uint64
	for two := uint8(1); two < 64; two += board.Stride {
		run, second := runOf(b, two)
		found[InRun] |= run
		waiting |= second
		if king := b.Cell[(two+b.Length-1)&63]; king%board.Stride == b.Length+1 {
			found.add(KingAtEnd, king)
		}
	}
	for head := uint8(1); head < 64; head += board.Stride {
		next := head + uint8(bits.TrailingZeros64(^(found[InRun] >> head)))
		for i, term := range [...]Term{NextPlace, SecondPlace} {
			cell := next + uint8(i)
			pastTheKing := cell%board.Stride > b.Length
			if pastTheKing || waiting>>cell&1 != 0 || canBeCleared(b, cell) {
				found.add(term, cell)
			}
		}
	}
	for _, gap := range b.Gaps {
		found.addGap(b, gap)
	}
	return found
}

// runOf returns the cells of a suit's run, and the second cell after it if that already holds the card that belongs there.
func runOf(b *board.Board, two uint8) (run, second uint64) {
	head, hasRow := b.RowHead(two)
	inPlace := func(i uint8) bool { return hasRow && i < b.Length && b.Cell[(two+i)&63] == head+i }
	length := uint8(0)
	for inPlace(length) {
		length++
	}
	if inPlace(length + 1) {
		second = 1 << (head + length + 1)
	}
	return (1<<length - 1) << head, second
}

// canBeCleared traces the card in a cell to the cell that it would move to, and the card
// there in turn, and reports whether the trail ends at a gap. No two cards are bound
// for one cell, so a trail that goes round in a circle comes back to where it began.
func canBeCleared(b *board.Board, start uint8) bool {
	for cell := start; ; {
		c := b.At[cell&63]
		if c == board.Gap {
			return true
		}
		if board.IsTwo(c) {
			return b.HeadsFor(c)&b.GapSet() != 0
		}
		cell = b.Cell[(c-1)&63] + 1
		if cell == start || cell%board.Stride > b.Length+1 {
			return false
		}
	}
}

func (found *cellsByTerm) addGap(b *board.Board, gap uint8) {
	if board.IsHead(gap) {
		found.add(LiveGap, gap)
		return
	}
	c := b.Follower(gap)
	if c == 0 {
		return
	}
	found.add(LiveGap, gap)
	if left := b.At[(b.Cell[c&63]-1)&63]; left%board.Stride == b.Length {
		found.add(DyingGap, gap)
	}
}
