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
	AtHome                  // any other card that lies in its final place
	NextPlace               // a row in which the place after the run is ready
	SecondPlace             // a row in which the place after that one is ready
	LiveGap                 // a gap that a card fits
	DyingGap                // a live gap whose card lies just right of a king
	KingAtEnd               // a king in the last column
	TooFarRight             // a card in a column whose number is above its rank
	MoveMade                // a move of the line itself
	// Terms is how many there are.
	Terms = iota
)

// String names the term as the strategy page does.
func (t Term) String() string {
	return [Terms]string{"run", "home", "next place", "second place", "live gap", "dying gap", "parked king", "too far right", "move"}[t]
}

// Points says what each term is worth.
type Points [Terms]int

// Printed returns the points of the strategy page. Other points serve to study the method.
func Printed() Points {
	return Points{InRun: 4, AtHome: 1, NextPlace: 5, SecondPlace: 2, LiveGap: 4, DyingGap: -2, KingAtEnd: 4, TooFarRight: -1, MoveMade: 1}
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
	for two := uint8(1); two < 64; two += board.Stride {
		found.addSuit(b, two)
	}
	for head := uint8(1); head < 64; head += board.Stride {
		found.addRow(b, head)
	}
	for _, gap := range b.Gaps {
		found.addGap(b, gap)
	}
	return found
}

// addSuit finds the terms that depend on where each card of a suit lies.
func (found *cellsByTerm) addSuit(b *board.Board, two uint8) {
	head, hasRow := b.RowHead(two)
	var atHome, tooFarRight uint64
	for i := range b.Length {
		cell := b.Cell[(two+i)&63] & 63
		if hasRow && cell == head+i {
			atHome |= 1 << cell
		}
		rank := i + 2
		if cell%board.Stride > rank {
			tooFarRight |= 1 << cell
		}
	}
	length := bits.TrailingZeros64(^(atHome >> head))
	run := (uint64(1)<<length - 1) << head
	found[InRun] |= run
	found[AtHome] |= atHome &^ run
	found[TooFarRight] |= tooFarRight
	if king := b.Cell[(two+b.Length-1)&63]; king%board.Stride == b.Length+1 {
		found.add(KingAtEnd, king)
	}
}

// addRow finds which of the two places after a row's run are ready. It needs the runs to be known.
func (found *cellsByTerm) addRow(b *board.Board, head uint8) {
	next := head + uint8(bits.TrailingZeros64(^(found[InRun] >> head)))
	for i, term := range [...]Term{NextPlace, SecondPlace} {
		cell := next + uint8(i)
		pastTheKing := cell%board.Stride > b.Length
		if pastTheKing || found[AtHome]>>cell&1 != 0 || canBeCleared(b, cell) {
			found.add(term, cell)
		}
	}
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
