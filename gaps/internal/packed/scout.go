package packed

import "github.com/patience/patience/gaps/internal/board"

// A scout is a prover that looks only for a win, and leaves out most positions to find one sooner.
//
// What decides a hard deal is nearly always how its high cards are moved, and for each way of
// moving them there are many ways to arrange the low ones. So a scout knows a position by its
// outline, which is where the high cards lie and which cards sleep. In one pass it searches
// only the first few positions of each outline, and the next pass allows twice as many.

// mostQuota keeps a quota from overflowing.
const mostQuota = 1 << 20

// pass is one search by a scout.
type pass struct {
	quota uint32 // the positions of one outline that may be searched
	salt  key
}

// newPass returns a pass whose keys are apart from those of any other quota or thread.
func newPass(quota uint32, thread int) pass {
	random := board.Random(uint64(quota)<<32 | uint64(thread))
	return pass{quota, key{random.Next(), random.Next() &^ valueBits}}
}

// private returns the key under which a pass keeps an entry in the shared table. What a
// scout has given up on is not proved lost, so no other search may ever find it there.
// The zero pass, which the provers have, leaves a key as it is.
func (p *pass) private(k key) key { return key{k.low ^ p.salt.low, k.high ^ p.salt.high} }

func (pr *prover) scouting() bool { return pr.pass.quota > 0 }

// admits counts a frame against the quota of its outline, and reports whether it may be searched.
func (pr *prover) admits(f *frame) bool {
	if f.left < 2 {
		return true // it does not widen the search
	}
	k := pr.pass.private(pr.outline(&f.position))
	searched := pr.lost.get(k)
	if searched >= pr.pass.quota {
		return false
	}
	pr.lost.put(k, searched+1)
	return true
}

// outline hashes the cells of the upper half of each suit, and the cards that sleep.
// It is no position's key, which has a part for every 2.
func (g *game) outline(p *position) (k key) {
	for c := g.length / 2; c <= g.length; c++ {
		for suit := uint8(0); suit < 64; suit += stride {
			k.toggle(suit+c, p.cell[(suit+c)&63])
		}
	}
	for cards := p.asleep; cards != 0; cards &= cards - 1 {
		k.toggle(lowest(cards), stride-1) // no card lies there
	}
	return k
}
