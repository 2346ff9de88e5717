package packed

import "github.com/patience/patience/gaps/internal/board"

// movers returns the cards outside the pool that can move in some layout.
func (g *game) movers(p *position) uint64 {
	var cards uint64
	for lefts := (p.gaps | p.rows.gaps) >> 1; lefts != 0; lefts &= lefts - 1 {
		cards |= bit(p.at[lowest(lefts)])
	}
	fours := suitsIn(p.rows.threes&(uint64(gather(p.gaps>>(headSlot+poolWidth)))*eachRow)) << (twoSlot + poolWidth)
	return cards<<1&g.followers | p.rows.entering | fours
}

// targets returns the cells that a mover can go to. The pool counts as one.
func (g *game) targets(p *position, c uint8) uint64 {
	switch lower := (c - 1) & 63; {
	case p.rows.entering&bit(c) != 0:
		return bit(pool)
	case p.rows.cards&bit(lower) != 0:
		return scatter(uint8(p.rows.threes>>(c&^(stride-1)&63))) << (headSlot + poolWidth) & p.gaps
	default:
		return bit(p.cell[lower] + 1)
	}
}

// watchFor says what could make a mover's move worth putting off.
func (g *game) watchFor(p *position, c uint8) uint8 {
	r, lower := p.rows, (c-1)&63
	to := p.cell[lower] + 1
	switch {
	case r.entering&bit(c) != 0:
		if r.rigid {
			return watchPool
		}
	case r.cards&bit(lower) != 0:
		if rows := uint8(r.threes>>(c&^(stride-1)&63)) & 15; rows&(rows-1) == 0 {
			return lowest(scatter(rows)) + headSlot + poolWidth
		}
	case g.poolCells&bit(to) == 0:
		return to
	case r.sureGaps&bit(to) != 0:
		return watchPool
	}
	return watchThirdToo
}

// reversible returns the cards whose moves later ones might undo. That takes a
// change of row alone, and a gap in every column from the second to the card's own.
func (g *game) reversible(p *position, movers uint64) (cards uint64) {
	if p.rows.gaps&(heads<<1) == 0 {
		return 0
	}
	columns := fold(p.gaps) >> (headSlot + poolWidth)
	for movers &= columns &^ (columns + 1) << (headSlot + poolWidth) * eachRow; movers != 0; movers &= movers - 1 {
		if c := lowest(movers); p.strays&(bit(p.cell[c])|bit(p.cell[(c-1)&63])) == 0 {
			cards |= bit(c)
		}
	}
	return cards
}

// play makes a move, and wakes the cards that it disturbs.
func (g *game) play(p *position, s step) {
	c, to := s.Card(), s.To()
	from := p.cell[c]
	touched := bit(from) | bit(to)
	if to == pool {
		touched |= heads
	}
	if touched&p.alarms != 0 {
		var woken uint64
		woken, p.alarms = p.disturbed(p.asleep, touched)
		p.asleep &^= woken
	}
	p.key.toggle(c, from)
	p.key.toggle(c, to)
	p.cell[c], p.at[from&63] = to, gap
	p.gaps ^= touched &^ g.poolCells &^ bit(pool)
	p.strays &^= bit(from)
	if to == pool {
		p.rows = g.changes.after(p.rows, cardEnters.of(c/stride, c%stride-twoSlot))
		if board.IsTwo(c) {
			g.join(p, c+1)
		}
	} else {
		p.at[to] = c
		if (to^c)%stride != 0 {
			p.strays |= bit(to)
		}
		if g.poolCells&bit(to) != 0 {
			p.rows = g.changes.after(p.rows, cellTaken.of(to%stride-headSlot, to/stride))
		} else if p.rows.cards&bit(c-1) != 0 {
			p.rows = g.changes.after(p.rows, fourFollows.of(c/stride, to/stride))
		}
	}
	if g.poolCells&bit(from) != 0 {
		p.rows = g.changes.after(p.rows, cellFreed.of(from%stride-headSlot, from/stride))
	}
}

// join pools a 3 whose 2 is pooled, if it lies in the second column.
func (g *game) join(p *position, three uint8) {
	if cell := p.cell[three&63]; cell%stride == three%stride {
		p.key.toggle(three, cell)
		p.key.toggle(three, pool)
		p.at[cell&63], p.cell[three&63] = gap, pool
		p.asleep &^= bit(three)
		p.rows = g.changes.after(p.rows, threeJoins.of(three/stride, cell/stride))
	}
}
