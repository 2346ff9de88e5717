package packed

import "github.com/patience/patience/gaps"

// unpooler turns a line with pooled 2s into single moves, by keeping a plain board in step with it.
type unpooler struct {
	plain board
	rules variant
	line  []step
}

// unpool returns a winning line with every 2 sent to a row of its own.
func unpool(t gaps.Tableau, line []step) []step {
	b, v := pack(t, true)
	if !v.pooling {
		return line
	}
	var u unpooler
	u.plain, u.rules = pack(t, false)
	for i, s := range line {
		wasFluid := b.fluid()
		b.play(&v, s)
		switch {
		case s.to() == pool && b.fluid():
			u.play(s.card(), u.emptyHead(nextHead(s.card(), line[i:])))
		case s.to() == pool:
			u.enterLast(s.card(), seating(b, &v, line[i+1:]))
		default:
			if head := s.to() - 1; wasFluid && isHead(head) && isTwo(s.card()-1) && u.plain.leads(&v, s.card()-1) {
				u.bring(s.card()-1, head, line[i:])
			}
			u.play(s.card(), s.to())
		}
	}
	return u.line
}

func (u *unpooler) play(c, to uint8) {
	u.plain.play(&u.rules, newStep(c, to))
	u.line = append(u.line, newStep(c, to))
}

// emptyHead returns the wanted head if it is empty, or else any that is.
func (u *unpooler) emptyHead(wanted uint8) uint8 {
	if empty := u.plain.gapSet() & heads; empty&bit(wanted) == 0 {
		return lowest(empty)
	}
	return wanted
}

// bring moves a 2 to a head, first sending away any other 2 that lies there.
func (u *unpooler) bring(two, head uint8, ahead []step) {
	other := u.plain.at[head]
	if other == two {
		return
	}
	if other != gap {
		u.play(other, u.emptyHead(nextHead(other, ahead)))
	}
	u.play(two, head)
}

// enterLast fills the last empty head, after ordering the other 2s while they can still move.
func (u *unpooler) enterLast(entering uint8, seats [4]uint8) {
	for {
		empty := lowest(u.plain.gapSet() & heads)
		next := uint8(0)
		for suit, seat := range seats {
			two := uint8(suit*stride + twoSlot)
			if seat != pool && two != entering && u.plain.cell[two] != seat && (next == 0 || seat == empty) {
				next = two
			}
		}
		if next == 0 {
			u.play(entering, empty)
			return
		}
		u.play(next, empty)
	}
}

// nextHead returns the head in which a 2 is next needed by its 3, or pool if it never is.
func nextHead(two uint8, ahead []step) uint8 {
	for _, s := range ahead {
		if s.card() == two+1 && isHead(s.to()-1) {
			return s.to() - 1
		}
	}
	return pool
}

// seating returns, by suit, the head that each 2 in the first column must hold
// from a board with no empty head until one opens again or the game is won.
func seating(b board, v *variant, ahead []step) (seats [4]uint8) {
	for _, s := range ahead {
		if isHead(b.cell[s.card()]) {
			// This step opens a head, though it may first need a 2 of its own.
			if b.at[s.to()-1] == open {
				b.seat(s.card()-1, s.to()-1)
			}
			break
		}
		b.play(v, s)
	}
	for _, behindItsThree := range []bool{true, false} {
		for pooled := b.pooled; pooled != 0; pooled &= pooled - 1 {
			if two := lowest(pooled); !behindItsThree {
				b.seat(two, lowest(b.shared))
			} else if b.follows(two + 1) {
				b.seat(two, b.cell[two+1]-1)
			}
		}
	}
	for suit := range seats {
		if cell := b.cell[suit*stride+twoSlot]; isHead(cell) {
			seats[suit] = cell
		}
	}
	return seats
}
