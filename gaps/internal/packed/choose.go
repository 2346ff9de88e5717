package packed

import "github.com/patience/patience/gaps/internal/board"

// choose lists the moves of a frame that a search for a win needs, and reports whether there are any.
func (pr *prover) choose(f *frame, movers uint64) bool {
	p := &f.position
	alarms := p.alarms
	for cards := movers; cards != 0; cards &= cards - 1 {
		c := lowest(cards)
		p.watch[c] = pr.watchFor(p, c)
		alarms |= p.watched(c)
	}
	movers = pr.needed(p, movers, movers&^f.reversible, alarms)
	// Moves that need no pool go first, so that they sleep through the others. Then the gaps on the
	// right: that keeps the pool's sets large at first, and a large set proved lost covers its subsets.
	var ranked [mostMoves]uint32
	count := 0
	for ; movers != 0; movers &= movers - 1 {
		c := lowest(movers)
		targets := pr.targets(p, c)
		rank := uint32(lowest(targets) % stride)
		if targets == bit(pool) {
			rank = uint32(c % stride)
		}
		if p.watch[c] < watchPool && f.reversible&bit(c) == 0 {
			rank += stride
		}
		for ; targets != 0; targets &= targets - 1 {
			entry, i := rank<<16|uint32(board.NewStep(c, lowest(targets))), count
			for ; i > 0 && ranked[i-1] > entry; i-- {
				ranked[i] = ranked[i-1]
			}
			ranked[i] = entry
			count++
		}
	}
	for i, entry := range ranked[:count] {
		f.moves[i] = step(entry)
	}
	f.left = count
	return count > 0
}

// needed applies the reach test and the commuting rule. It returns as few of the movers as it can,
// such that if the position can be won, one of them wins.
func (pr *prover) needed(p *position, movers, holdable, alarms uint64) uint64 {
	if pr.off&commutingMoves != 0 {
		holdable = 0
	}
	waiting, wanted := p.asleep|holdable, ^uint64(0)
	if pr.off&reachTest != 0 {
		wanted = holdable
	}
	pr.look(p)
	best := pr.newFuture(p, waiting, alarms)
	// With every mover held there is nothing to learn yet: if no card can be let go, all are returned anyway.
	if holdable != movers && (!pr.finish(p, &best, waiting, wanted, 0) || pr.mayWin(p, best.free)) {
		return movers
	}
	var vital uint64
	for untried := best.held & holdable; untried != 0; untried &= best.held {
		c := untried & -untried
		untried &^= c
		f := best
		pr.letGo(p, &f, lowest(c))
		if pr.finish(p, &f, waiting, wanted, vital) && !pr.mayWin(p, f.free) {
			best = f
		} else {
			vital |= c // a future that lets it go includes this one, and passes the reach test too
		}
	}
	return best.held & holdable
}
