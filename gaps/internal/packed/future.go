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
			if o.inPool[i][suit] = 0; o.own[i][suit] == bit(pool) {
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
			g.origins.pooled[0][suit] = scatter(uint8(p.rows.twos>>(suit*stride))) << headSlot
			g.origins.pooled[1][suit] = scatter(uint8(p.rows.threes>>(suit*stride))) << (headSlot + 1)
		}
	}
	locate(&g.origins, &p.cell)
}

func (g *game) newFuture(p *position, held, alarms uint64) future {
	if held |= ^g.cards; g.pinning {
		held |= p.rows.cards & allTwos
	}
	return future{free: p.gaps | p.rows.gaps, held: held, alarms: alarms}
}

// finish runs a future to its end, and lets go each of the waiting cards that it disturbs.
// It gives up, and reports false, once it lets go a vital card or the last of the wanted ones.
func (g *game) finish(p *position, f *future, waiting, wanted, vital uint64) bool {
	for f.held&wanted != 0 && vital&^f.held == 0 {
		if spread(&g.origins, f); f.touched&f.alarms == 0 {
			return true
		}
		var woken uint64
		woken, f.alarms = p.disturbed(f.held&waiting, f.touched)
		f.held &^= woken
	}
	return false
}

// fitsWin is the reach test. It fails if the cards that cannot move in a finished future do not fit a won board.
func (g *game) fitsWin(p *position, free uint64) bool {
	if p.strays&^free != 0 {
		return false
	}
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
