package packed

// future holds all that could ever happen from a position if a cell, once empty,
// stayed empty for every card at once. What it rules out, real play cannot do.
type future struct {
	free    uint64 // cells that can be empty
	touched uint64 // cells that a card outside the pool can take, or any card leave
	held    uint64 // cards that stay where they are
	alarms  uint64 // holds every cell that those watch
}

// origins says where the cards of a position are.
type origins struct {
	own    [12][4]uint64        // by rank and suit: the cells that a card may be in
	inPool [poolWidth][4]uint64 // the same: all ones for a pooled card
	pooled [poolWidth][4]uint64 // by column and suit: the cells that a pooled card may have
	walls  [4]uint64            // by suit: those that its 2 may follow
}

// locatePortably fills own and inPool from each card's cell.
func locatePortably(o *origins, cell *[64]uint8) {
	for suit := range 4 {
		for i, at := range cell[suit*stride+twoSlot:][:len(o.own)] {
			o.own[i][suit] = bit(at)
		}
		for i := range poolWidth {
			o.inPool[i][suit] = 0
			if o.own[i][suit] == bit(pool) {
				o.own[i][suit], o.inPool[i][suit] = o.pooled[i][suit], ^uint64(0)
			}
		}
	}
}

// spreadPortably takes a future on until nothing changes or a cell in its alarms is touched.
func spreadPortably(o *origins, f *future) {
	free, touched := f.free, f.touched
	for before := uint64(0); free != before && touched&f.alarms == 0; {
		before = free
		for suit := range 4 {
			held := f.held >> (suit*stride + twoSlot)
			can := o.walls[suit] // the cells that the last card can be in
			for i := range o.own {
				own, to := o.own[i][suit], can<<1&free&(held&1-1)
				if i >= poolWidth || o.inPool[i][suit] == 0 {
					touched |= to
				}
				if to != 0 {
					free |= own
				}
				can, held = own|to, held>>1
			}
		}
		touched |= free &^ before
	}
	f.free, f.touched = free, touched
}

// look makes a position the one whose futures are run.
func (g *game) look(p *position) {
	if g.pooledFor != p.rows {
		g.pooledFor = p.rows
		for suit := range 4 {
			two := uint8(suit*stride + twoSlot)
			g.origins.pooled[0][suit] = p.rows.cellsOf(two)
			g.origins.pooled[1][suit] = p.rows.cellsOf(two + 1)
		}
	}
	locate(&g.origins, &p.cell)
}

func (g *game) newFuture(p *position, held, alarms uint64) future {
	held |= ^g.cards
	if g.pinning {
		held |= p.rows.cards & allTwos
	}
	return future{free: p.gaps | p.rows.gaps, held: held, alarms: alarms}
}

// finish runs a future to its end, and lets go each of the waiting cards that it disturbs.
// It gives up, and reports false, once it lets go a vital card or the last of the wanted ones.
func (g *game) finish(p *position, f *future, waiting, wanted, vital uint64) bool {
	for {
		if f.touched&f.alarms != 0 {
			var woken uint64
			woken, f.alarms = p.disturbed(f.held&waiting, f.touched)
			f.held &^= woken
		}
		if f.held&wanted == 0 || vital&^f.held != 0 {
			return false
		}
		spread(&g.origins, f)
		if f.touched&f.alarms == 0 {
			return true
		}
	}
}

// letGo frees a held mover, and marks its move at once. That alone often disturbs the others, which saves a spread.
func (g *game) letGo(p *position, f *future, c uint8) {
	f.held &^= bit(c)
	f.free |= bit(p.cell[c&63])
	f.touched |= bit(p.cell[c&63]) | g.targets(p, c)&^bit(pool)
}
