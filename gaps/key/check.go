package key

import (
	"math/bits"

	"github.com/patience/patience/gaps/internal/board"
)

// mostHolds is as many as fit a word.
const mostHolds = 64

// checker plays a tableau under a key. Sets of its holds are words.
type checker struct {
	root               board.Board
	twos               []board.Step // ends with the zero Step
	ofCard, atCell     [64]uint64
	untilCard, reaches [64]uint64

	board   board.Board
	random  board.Random
	seen    seenSet
	allowed int   // the states that the check in progress may still visit
	steps   int64 // made so far, in all
}

func (k *checker) load(twos []board.Step, holds []hold) {
	k.twos = append(append(k.twos[:0], twos...), 0)
	k.ofCard, k.atCell, k.untilCard, k.reaches = [64]uint64{}, [64]uint64{}, [64]uint64{}, [64]uint64{}
	for i, h := range holds {
		k.ofCard[h.stay.Card()] |= 1 << i
		k.atCell[h.stay.To()] |= 1 << i
		k.untilCard[h.until.Card()] |= 1 << i
		k.reaches[h.until.To()] |= 1 << i
	}
}

// mover returns the card that the key lets into a gap, or 0.
func (k *checker) mover(to uint8, holds uint64, two int) uint8 {
	c := k.board.Follower(to)
	if next := k.twos[two]; next.To() == to {
		c = next.Card()
	}
	if k.ofCard[c&63]&k.atCell[k.board.Cell[c&63]&63]&holds != 0 {
		return 0
	}
	return c
}

func (k *checker) released(c, to uint8) uint64 { return k.untilCard[c&63] & k.reaches[to&63] }

// survives plays so many orders, and reports whether all won. That can only refute a key.
// Each order favours some gaps throughout, since a loss often needs one gap to run far ahead.
func (k *checker) survives(holds uint64, orders int) bool {
	for range orders {
		k.board = k.root
		b, left, two := &k.board, holds, 0
		order := gapOrders[k.random.Below(len(gapOrders))]
		for i := 0; i < 4; {
			gap := int(order[i])
			to := b.Gaps[gap&3]
			c := k.mover(to, left, two)
			if i++; c == 0 {
				continue
			}
			b.Fill(gap, c)
			if left &^= k.released(c, to); board.IsTwo(c) {
				two++
			}
			if i, k.steps = 0, k.steps+1; k.steps%32 == 0 {
				order = gapOrders[k.random.Below(len(gapOrders))]
			}
		}
		if !b.Won() {
			return false
		}
	}
	return true
}

var gapOrders = func() (orders [24][4]uint8) {
	found := 0
	for code := range uint8(255) {
		order := [4]uint8{code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6}
		if bits.OnesCount8(1<<order[0]|1<<order[1]|1<<order[2]|1<<order[3]) == 4 {
			orders[found] = order
			found++
		}
	}
	return orders
}()

// proves reports whether every order of play wins. It also says no after so many states.
func (k *checker) proves(holds uint64, states int) bool {
	k.board, k.allowed = k.root, states
	k.seen.clear()
	return k.allWin(holds, 0, 0)
}

func (k *checker) allWin(holds uint64, two int, hash uint64) bool {
	b := &k.board
	var movers [4]uint8
	open := 0
	for gap, to := range b.Gaps {
		c := k.mover(to, holds, two)
		if c != 0 && k.commutes(c, to, holds, two) {
			movers, open = [4]uint8{}, 1
			movers[gap] = c
			break
		}
		if movers[gap] = c; c != 0 {
			open++
		}
	}
	if open == 0 {
		return b.Won()
	}
	if open > 1 {
		if !k.seen.add(hash ^ board.Mix(holds) ^ board.Mix(^uint64(two))) {
			return true
		}
		if k.allowed--; k.allowed < 0 {
			return false
		}
	}
	for gap, c := range movers {
		if c == 0 {
			continue
		}
		from, to, next := b.Cell[c&63], b.Gaps[gap], two
		if board.IsTwo(c) {
			next++
		}
		k.steps++
		b.Fill(gap, c)
		won := k.allWin(holds&^k.released(c, to), next, hash^board.Hash(c, from)^board.Hash(c, to))
		if b.Fill(gap, c); !won {
			return false
		}
	}
	return true
}

// commutes reports whether nothing that can happen before a step bears on it, so that only
// orders which begin with it need be tried: the lower card cannot leave, and the higher cannot come.
func (k *checker) commutes(c, to uint8, holds uint64, two int) bool {
	b := &k.board
	waits := k.released(c, to) & holds
	waiting := func(other uint8) bool { return waits&k.ofCard[other&63]&k.atCell[b.Cell[other&63]&63] != 0 }
	from := b.Cell[c&63]
	if c%board.Stride < b.Length && from%board.Stride <= b.Length && b.At[(from+1)&63] != c+1 && !waiting(c+1) {
		return false
	}
	if board.IsTwo(c) || waiting(c-1) {
		return true
	}
	for c--; !board.IsTwo(c); c-- {
		if b.Cell[c&63] != b.Cell[(c-1)&63]+1 {
			return false
		}
	}
	for _, later := range k.twos[two:] {
		if later.Card() == c {
			return false
		}
	}
	return true
}

// seenSet holds the 64-bit hashes of states. Two of a million collide once in 30,000,000 checks.
type seenSet struct {
	slots []uint64
	count int
}

func (s *seenSet) clear() {
	if s.slots == nil {
		s.slots = make([]uint64, 1<<10)
	}
	s.slots, s.count = s.slots[:1<<10], 0
	clear(s.slots)
}

// add reports whether the hash is new.
func (s *seenSet) add(hash uint64) bool {
	if 2*s.count > len(s.slots) {
		old := s.slots
		s.slots, s.count = make([]uint64, 4*len(old)), 0
		for _, h := range old {
			if h != 0 {
				s.add(h)
			}
		}
	}
	for i := hash; ; i++ {
		switch slot := &s.slots[i&uint64(len(s.slots)-1)]; *slot {
		case 0:
			*slot = hash
			s.count++
			return true
		case hash:
			return false
		}
	}
}
