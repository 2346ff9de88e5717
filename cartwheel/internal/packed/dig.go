package packed

import (
	"math/bits"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// CanDigOut applies the rule "buried cards", and so needs the whole pack to
// have been supposed. When a card leaves the heap, every drawn card that is
// neither under it nor built is on the rim. If more than the rim holds would
// be waiting, however much of the pack had been drawn, the state is lost.
func (g *Game) CanDigOut(s *State) bool {
	var room [cartwheel.PackSize]card.Card
	heap := g.heapCards(s, &room)
	pack := g.line[s.drawn:g.size]
	if len(heap) <= int(s.gaps) || !g.uses(buriedCards) {
		return true
	}
	h := rimCards(s)
	for i := len(heap) - 1; i >= 0; i-- {
		for h.take(heap[i]); !h.fitsRim(); pack = pack[1:] {
			if len(pack) == 0 {
				return false
			}
			h.take(pack[0])
		}
	}
	return true
}

// HeapToCome estimates how many cards the heap must take in all, where it never fills the rim: those on it,
// and the most that would overflow the rim if the rest of the pack went there. The whole pack must have been supposed.
func (g *Game) HeapToCome(s *State) int {
	h := rimCards(s)
	most := cartwheel.RimSize
	for _, c := range g.line[s.drawn:g.size] {
		h.take(c)
		most = max(most, h.waiting)
	}
	return bits.OnesCount64(s.heap[0]) + bits.OnesCount64(s.heap[1]) + most - cartwheel.RimSize
}

func rimCards(s *State) freeCards {
	h := freeCards{from: s, spoked: s.spoked, wanted: s.hubWants()}
	for _, cards := range [...]set{s.rim.once, s.rim.twice} {
		for ; cards != 0; cards &= cards - 1 {
			h.take(cards.first())
		}
	}
	return h
}

// freeCards holds cards that may be built in any order, and builds all that it can.
// At first it lets a lone copy serve both the Hub and its Spoke.
type freeCards struct {
	from    *State
	taken   set
	lone    set // cards taken once, that either the Hub or a Spoke could have
	spoked  set
	wanted  card.Rank
	forHub  [16]int8 // by rank: the cards left for the Hub, if the Spokes had none of the lone ones
	waiting int      // cards taken, less cards built
}

func (h *freeCards) take(c card.Card) {
	either := only(c) &^ h.from.hubOnly() &^ h.from.hubbed
	if (h.from.hubOnly() | either&^h.taken).has(c) {
		h.forHub[c.Rank()&15]++
	}
	h.taken |= only(c)
	h.lone ^= either
	h.waiting++
	for h.forHub[h.wanted&15] > 0 {
		h.forHub[h.wanted&15]--
		h.waiting--
		if h.wanted--; h.wanted == 0 {
			h.wanted = card.King
		}
	}
	for next := h.taken & (h.spoked << 4) &^ h.spoked; next != 0; next = h.taken & (next << 4) {
		h.spoked |= next
		h.waiting -= bits.OnesCount64(uint64(next))
	}
}

// fitsRim reports whether every copy that serves twice can be taken back from
// one side, with all that is built on it, and leave no more waiting than the rim holds.
func (h freeCards) fitsRim() bool {
	if h.waiting > cartwheel.RimSize {
		return false
	}
	for contested := h.lone & h.spoked; contested != 0; {
		rank := contested.first().Rank()
		rivals := contested & ofRank(rank)
		contested &^= rivals
		if bits.OnesCount64(uint64(rivals)) <= int(h.forHub[rank&15]) {
			continue
		}
		for ; rivals != 0; rivals &= rivals - 1 {
			if h.withoutSpoke(rivals.first()).fitsRim() {
				return true
			}
		}
		return h.withoutHub(rank).fitsRim()
	}
	return true
}

func (h freeCards) withoutSpoke(c card.Card) freeCards {
	back := h.spoked & (oneSuit << c)
	h.spoked &^= back
	h.waiting += bits.OnesCount64(uint64(back))
	return h
}

// withoutHub takes back the Hub's last card of a rank. One must have been built.
func (h freeCards) withoutHub(rank card.Rank) freeCards {
	for {
		h.wanted = h.wanted%card.King + 1
		h.forHub[h.wanted&15]++
		h.waiting++
		if h.wanted == rank {
			return h
		}
	}
}
