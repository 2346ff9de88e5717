package packed

import (
	"github.com/patience/patience/gaps"
)

// position is the prover's board. It stands for one tableau for each layout of its pool.
//
// With fixed suits nothing is pooled. The wall left of each row then holds the ace of its suit, and the 2 follows that.
type position struct {
	at     [64]uint8 // by cell; a pooled card's counts as a gap
	cell   [64]uint8 // by card
	watch  [64]uint8 // by card: what a held move waits for; see watches
	gaps   uint64    // outside the pool
	strays uint64    // the cells of the cards that are not in their final columns
	asleep uint64    // the cards whose moves are known to lose until something wakes them
	alarms uint64    // holds every cell that those watch
	key    key       // of the cards outside the pool
	rows   *rowPool  // nil if no layout can win
}

// A move that is put off stays as good as it was until the next higher card moves,
// or a card outside the pool leaves or takes a cell that it watches: its own gap, or one of these.
const (
	watchPool     = 64 + iota // the pool's cells
	watchThirdToo             // and the third column, where a 4 may want a 3 in a row that it only passes through
)

var watches = func() (cells [128]uint64) {
	for cell := range uint8(64) {
		cells[cell] = bit(cell)
	}
	cells[watchPool], cells[watchThirdToo] = poolCells, poolCells|heads<<poolWidth
	return cells
}()

func (p *position) watched(c uint8) uint64 {
	return watches[p.watch[c&63]&127] | bit(p.cell[(c+1)&63])&^bit(pool)
}

// game is what a prover needs to make moves.
type game struct {
	variant
	followers uint64 // the cards that move behind another
	poolCells uint64 // none with fixed suits
	origins   origins
	pooledFor *rowPool // the pool that origins shows
	changes   changes
}

// open starts a game, and returns its first position.
func (g *game) open(t gaps.Tableau, ps *pools) position {
	b, v := pack(t, false)
	g.variant, g.followers, g.poolCells = v, v.cards&^allTwos, poolCells
	g.changes.pools, g.pooledFor = ps, nil
	g.origins.walls = [4]uint64{eachRow, eachRow, eachRow, eachRow}
	clear(g.changes.recent[:])
	p := position{at: b.at, cell: b.cell}
	var l layouts
	for i := range l.byTwos {
		l.byTwos[i] = allOrders
	}
	for row := range uint8(gaps.Rows) {
		wall := row * stride
		if p.at[wall] = gap; v.fixed {
			ace := lowest(v.takers[row]) - 1
			p.at[wall], p.cell[ace], g.origins.walls[ace/stride] = ace, wall, bit(wall)
			l.keep(0, ordersIn[ace/stride][1<<row])
		} else if two := p.at[wall+headSlot]; isTwo(two) {
			l.room[0] |= 1 << row
			l.suits[0] |= 1 << (two / stride)
			l.keep(0, ordersIn[two/stride][1<<row])
			p.at[wall+headSlot], p.cell[two] = gap, pool
		}
	}
	if v.fixed {
		g.followers, g.poolCells = v.cards, 0
	}
	for cards := v.cards; cards != 0; cards &= cards - 1 {
		c := lowest(cards)
		if p.key.toggle(c, p.cell[c]); b.cell[c]%stride != c%stride {
			p.strays |= bit(b.cell[c])
		}
	}
	p.gaps = b.gapSet() &^ g.poolCells
	l.room[0] |= gather(b.gapSet() & g.poolCells >> headSlot)
	l.room[1] |= gather(b.gapSet() & g.poolCells >> (headSlot + 1))
	l.close(v.pinning)
	p.rows = ps.intern(&l)
	for twos := scatter(l.suits[0]) << twoSlot; twos != 0; twos &= twos - 1 {
		g.join(&p, lowest(twos)+1)
	}
	return p
}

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
	c, to := s.card(), s.to()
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
		if isTwo(c) {
			g.join(p, c+1)
		}
	} else {
		if p.at[to] = c; (to^c)%stride != 0 {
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

// disturbed returns those of the cards that watch a touched cell, and the cells that the others watch.
func (p *position) disturbed(cards, touched uint64) (woken, alarms uint64) {
	for ; cards != 0; cards &= cards - 1 {
		if cells := p.watched(lowest(cards)); cells&touched != 0 {
			woken |= cards & -cards
		} else {
			alarms |= cells
		}
	}
	return woken, alarms
}

// won reports whether some layout of the position is a win.
func (g *game) won(p *position) bool {
	return p.rows != nil && g.fitsWin(p, 0)
}
