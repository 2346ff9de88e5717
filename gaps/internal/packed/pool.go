package packed

import "math/bits"

// The pool is the first two columns. A 2 in the first is pooled, and so is its 3
// in the second. Pooled cards can only change rows, and most of a hard deal's
// positions differ in nothing else, so the prover takes all their rows at once.
const (
	poolWidth = 2
	poolCells = heads | heads<<1
)

// layouts is a set of ways for the pooled cards to lie. A suit that is not pooled
// stands in for the other cards and gaps, so it is found in every row that they have.
type layouts struct {
	byTwos [orderCount]orders // for each order of the 2s, the orders of the 3s
	suits  [poolWidth]uint8   // by column: those that are pooled
	room   [poolWidth]uint8   // by column: the rows that hold a pooled card or a gap
}

func (l *layouts) hasGap(column int) bool {
	return bits.OnesCount8(l.room[column]) > bits.OnesCount8(l.suits[column])
}

// keep drops the layouts whose order in a column is not one of these.
func (l *layouts) keep(column uint8, kept orders) {
	for i := range l.byTwos {
		if column > 0 {
			l.byTwos[i] &= kept
		} else if kept>>i&1 == 0 {
			l.byTwos[i] = 0
		}
	}
}

// A change is what a move of another card does to the pool.
type change uint8

// The kinds of change, in its top bits. Below them are a suit or a column, and then a row.
const (
	cellFreed   change = iota << 4 // another card leaves a cell
	cellTaken                      // another card takes one
	cardEnters                     // a card comes to the pool, in any row that takes it; the row is its column
	threeJoins                     // a 3 already in the second column is pooled, as its 2 has been
	fourFollows                    // a 4 comes behind a 3
)

func (kind change) of(which, row uint8) change { return kind | change(which&3<<2|row&3) }

// apply makes a change in every layout that allows it, and drops the others.
func (l *layouts) apply(c change) {
	which, row := uint8(c>>2&3), uint8(c&3)
	switch c &^ 15 {
	case cellFreed:
		l.room[which] |= 1 << row
	case cellTaken:
		l.keep(which, vacantIn[l.suits[which]][1<<row])
		l.room[which] &^= 1 << row
	case cardEnters:
		l.suits[row] |= 1 << which
		if row == 0 {
			l.keep(0, ordersIn[which][l.room[0]])
			break
		}
		for i := range l.byTwos {
			l.byTwos[i] &= ordersIn[which][uint8(gridOf[i]>>(which*stride))&l.room[1]]
		}
	case threeJoins:
		l.suits[1] |= 1 << which
		l.room[1] |= 1 << row
		fallthrough
	case fourFollows:
		l.keep(1, ordersIn[which][1<<row])
	}
}

// close adds every layout that moves of the pooled cards can lead to.
func (l *layouts) close(lockedTwos bool) {
	switch {
	case l.hasGap(0) && !lockedTwos:
		// The 2s can take any order, so a 3 can go behind any head that they have.
		twos, threes := allOrders, orders(0)
		for suits := l.suits[0]; suits != 0; suits &= suits - 1 {
			twos &= ordersIn[bits.TrailingZeros8(suits)][l.room[0]]
		}
		for _, o := range l.byTwos {
			threes |= o
		}
		threes = l.moveThrees(threes, uint64(l.room[0])*eachRow)
		for i := range l.byTwos {
			l.byTwos[i] = threes * (twos >> i & 1)
		}
	case l.hasGap(1):
		for i, o := range l.byTwos {
			l.byTwos[i] = l.moveThrees(o, gridOf[i])
		}
	}
}

// dropMismatched keeps only the layouts that can win, once the pool is full.
// Nothing in it will move again, so each 3 must be behind its 2.
func (l *layouts) dropMismatched() {
	if l.suits[1] == 15 {
		for i := range l.byTwos {
			l.byTwos[i] &= 1 << i
		}
	}
}

// moveThrees widens a set of orders by all the moves of pooled 3s to the rows of their 2s.
func (l *layouts) moveThrees(o orders, twos grid) orders {
	pooled := l.suits[1] & 15
	for before := orders(0); o != before; {
		before = o
		for suits := pooled; suits != 0; suits &= suits - 1 {
			suit := bits.TrailingZeros8(suits) & 3
			for rows := uint8(twos>>(suit*stride)) & l.room[1]; rows != 0; rows &= rows - 1 {
				row := rows & -rows & 15
				o |= (o & vacantIn[pooled][row]).keeping(pooled&^(1<<suit)) & ordersIn[suit][row]
			}
		}
	}
	return o
}

func (l *layouts) holds(other *layouts) bool {
	var extra orders
	for i, o := range &other.byTwos {
		extra |= o &^ l.byTwos[i]
	}
	return extra == 0
}

// rowPool is a set of layouts that no move of a pooled card leads out of, and what the prover asks of it.
type rowPool struct {
	id           uint32
	rigid        bool   // no pooled card can move in any layout
	cards        uint64 // those that are pooled
	gaps         uint64 // the cells that are empty in some layout
	sureGaps     uint64 // and in all
	entering     uint64 // the cards that can come to the pool in some layout
	twos, threes grid   // where the pooled cards may lie
	// finals holds, by the number of columns that will never change, the orders of the suits that a win can have.
	finals [poolWidth + 1]orders
	layouts
}

// describe fills in all that follows from the layouts.
func (p *rowPool) describe(lockedTwos bool) {
	l := &p.layouts
	p.cards = scatter(l.suits[0])<<twoSlot | scatter(l.suits[1])<<(twoSlot+1)
	p.finals[0] = allOrders
	var threes orders
	var canMove grid // the 3s with a gap behind their 2
	hasGap := l.hasGap(1)
	for i, o := range l.byTwos {
		if o == 0 {
			continue
		}
		threes |= o
		p.finals[1] |= 1 << i
		p.finals[2] |= o & (1 << i)
		if hasGap {
			canMove |= gridOf[i] & (uint64(l.emptyRows(1, o)) * eachRow)
		}
	}
	p.twos, p.threes = p.finals[1].grid()&gridOfSuits(l.suits[0]), threes.grid()&gridOfSuits(l.suits[1])
	p.gaps = scatter(l.emptyRows(0, p.finals[1]))<<headSlot | scatter(l.emptyRows(1, threes))<<(headSlot+1)
	p.sureGaps = p.gaps &^ (scatter(rowsIn(p.twos))<<headSlot | scatter(rowsIn(p.threes))<<(headSlot+1))
	movers := suitsIn(canMove&gridOfSuits(l.suits[0])) << (twoSlot + 1)
	if l.hasGap(0) {
		movers |= allTwos
	}
	p.entering = movers &^ p.cards
	if lockedTwos {
		movers &^= allTwos
	}
	p.rigid = movers&p.cards == 0
}

// cellsOf returns the cells in which a 2 or a 3 may lie, or none if it is not pooled.
func (p *rowPool) cellsOf(c uint8) uint64 {
	rows := p.twos
	if c%stride != twoSlot {
		rows = p.threes
	}
	return scatter(uint8(rows>>(c/stride*stride))) << (c % stride)
}

// emptyRows returns the rows in which one of these orders leaves a gap in a column.
func (l *layouts) emptyRows(column int, o orders) (rows uint8) {
	for row := uint8(1); row < 16; row <<= 1 {
		if o&vacantIn[l.suits[column]&15][row] != 0 {
			rows |= row
		}
	}
	return rows & l.room[column]
}
