package packed

import (
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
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

// game is what a prover needs to make moves.
type game struct {
	variant
	target    int    // the cards in runs that will do in place of a win, or 0
	followers uint64 // the cards that move behind another
	poolCells uint64 // none with fixed suits
	origins   origins
	pooledFor *rowPool // the pool that origins shows
	changes   changes
}

// open starts a game, and returns its first position.
func (g *game) open(t gaps.Tableau, ps *pools) position {
	b, v := pack(t, false)
	g.variant = v
	g.followers = v.cards &^ allTwos
	g.poolCells = poolCells
	g.changes.pools = ps
	g.pooledFor = nil
	g.target = 0
	g.origins.walls = [4]uint64{eachRow, eachRow, eachRow, eachRow}
	clear(g.changes.recent[:])
	p := position{at: b.At, cell: b.Cell}
	var l layouts
	for i := range l.byTwos {
		l.byTwos[i] = allOrders
	}
	for row := range uint8(gaps.Rows) {
		wall := row * stride
		p.at[wall] = gap
		if suit, fixed := t.RowSuit(int(row)); fixed {
			ace := uint8(suit) * stride
			p.at[wall], p.cell[ace] = ace, wall
			g.origins.walls[suit] = bit(wall)
			l.keep(0, ordersIn[ace/stride][1<<row])
		} else if two := p.at[wall+headSlot]; board.IsTwo(two) {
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
		p.key.toggle(c, p.cell[c])
		if b.Cell[c]%stride != c%stride {
			p.strays |= bit(b.Cell[c])
		}
	}
	p.gaps = b.GapSet() &^ g.poolCells
	l.room[0] |= gather(b.GapSet() & g.poolCells >> headSlot)
	l.room[1] |= gather(b.GapSet() & g.poolCells >> (headSlot + 1))
	ps.close(&l)
	p.rows = ps.intern(&l)
	for twos := scatter(l.suits[0]) << twoSlot; twos != 0; twos &= twos - 1 {
		g.join(&p, lowest(twos)+1)
	}
	return p
}
