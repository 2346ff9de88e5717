package packed

import "math/bits"

// The prover's goal is a win or, when the game has a target, that many cards in runs.
// It calls a position won or lost by whichever goal it has.

// won reports whether some layout of the position meets the goal.
func (g *game) won(p *position) bool {
	if g.target > 0 {
		return g.inOwnColumns(p.strays) >= g.target && g.inRuns(p) >= g.target
	}
	return p.strays == 0 && g.fitsWin(p, 0)
}

// mayWin is the reach test. It fails if the goal needs a card to move that lies outside the free cells of a finished future.
func (g *game) mayWin(p *position, free uint64) bool {
	if g.target > 0 {
		return g.inOwnColumns(p.strays&^free) >= g.target && g.mostInRuns(p, free) >= g.target
	}
	return p.strays&^free == 0 && g.fitsWin(p, free)
}

// inOwnColumns counts the cards other than these strays.
func (g *game) inOwnColumns(strays uint64) int {
	return 4*int(g.length) - bits.OnesCount64(strays)
}

// fitsWin reports whether the cards outside the free cells, which are all in their own columns, have the rows of some won board.
func (g *game) fitsWin(p *position, free uint64) bool {
	r := p.rows
	finals := r.finals[1]
	switch {
	case g.fixed:
	case free&heads != 0 && !g.pinning:
		finals = r.finals[0]
	case free&poolCells == 0:
		finals = r.finals[2]
	default:
		for threes := r.cards &^ allTwos; threes != 0; threes &= threes - 1 {
			suit := lowest(threes) / stride
			if rows := uint8(r.threes>>(suit*stride)) & 15; rows&gather(free>>(headSlot+1)) == 0 {
				finals &= ordersIn[suit][rows]
			}
		}
	}
	// The cells of a won board have the same numbers as the cards.
	for stuck := g.cards &^ free; stuck != 0; stuck &= stuck - 1 {
		cell := lowest(stuck)
		if c := p.at[cell]; c != gap {
			finals &= ordersIn[c/stride&3][1<<(cell/stride)&15]
		}
	}
	return finals != 0
}

// longestRuns returns, by suit and row, the run that there could be if cards moved only between the free cells.
func (g *game) longestRuns(p *position, free uint64) (runs [4][4]int) {
	for suit := range runs {
		two := uint8(suit*stride + twoSlot)
		placed := p.rows.cellsOf(two) | p.rows.cellsOf(two+1) // where cards of the suit lie in their own columns
		var movable uint64                                    // the columns whose cards can move
		for c := two; c < two+g.length; c++ {
			cell := p.cell[c&63]
			if cell%stride == c%stride {
				placed |= bit(cell)
			}
			if cell == pool || free&bit(cell) != 0 {
				movable |= bit(c % stride)
			}
		}
		possible := placed | free&(movable*eachRow)
		for row := range runs[suit] {
			runs[suit][row] = bits.TrailingZeros64(^(possible >> (row*stride + headSlot)))
		}
	}
	return runs
}

// mostInRuns bounds the cards that can come into runs in a finished future.
func (g *game) mostInRuns(p *position, free uint64) (most int) {
	runs := g.longestRuns(p, free)
	possible := p.rows.finals[1]
	if free&heads != 0 && !g.pinning {
		possible = allOrders
	}
	for ; possible != 0; possible &= possible - 1 {
		total := 0
		for suit := range runs {
			total += runs[suit][rowOf(possible.first(), suit)]
		}
		most = max(most, total)
	}
	return most
}

// inRuns counts the cards in runs in the best layout of a position.
func (g *game) inRuns(p *position) (most int) {
	runs := g.longestRuns(p, 0)
	for twos, threes := range p.rows.byTwos {
		for ; threes != 0; threes &= threes - 1 {
			total := 0
			for suit := range runs {
				row := rowOf(twos, suit)
				run := runs[suit][row]
				if p.rows.suits[1]>>suit&1 != 0 && rowOf(threes.first(), suit) != row {
					run = min(run, 1) // the pooled 3 is not behind its 2
				}
				total += run
			}
			most = max(most, total)
		}
	}
	return most
}
