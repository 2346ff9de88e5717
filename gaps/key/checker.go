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

	board      board.Board
	random     board.Random
	seen       seenSet
	statesLeft int          // that the proof in progress may still visit
	losing     []board.Step // the order of play at which the last proof failed, from its end
	steps      int64        // made so far, in all
}

func (k *checker) load(twos []board.Step, holds []hold) {
	k.twos = append(append(k.twos[:0], twos...), 0)
	clear(k.ofCard[:])
	clear(k.atCell[:])
	clear(k.untilCard[:])
	clear(k.reaches[:])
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
	if next := k.twos[two]; next.To() == to && k.board.MayLead(next.Card(), to) {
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
		b := &k.board
		unreleased := holds
		two := 0
		order := gapOrders[k.random.Below(len(gapOrders))]
		for i := 0; i < 4; {
			gap := int(order[i])
			to := b.Gaps[gap&3]
			c := k.mover(to, unreleased, two)
			if c == 0 {
				i++
				continue
			}
			b.Fill(gap, c)
			unreleased &^= k.released(c, to)
			if board.IsTwo(c) {
				two++
			}
			i = 0
			k.steps++
			if k.steps%32 == 0 {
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
	k.board = k.root
	k.statesLeft = states
	k.losing = k.losing[:0]
	k.seen.clear()
	return k.allWin(holds, 0, 0)
}

// allWin tries every order of play from the board, given the holds still in force and the next 2 to move.
func (k *checker) allWin(holds uint64, two int, hash uint64) bool {
	b := &k.board
	var movers [4]uint8
	open := 0
	for gap, to := range b.Gaps {
		c := k.mover(to, holds, two)
		if c != 0 && k.commutes(c, to, holds, two) {
			movers = [4]uint8{}
			open = 1
			movers[gap] = c
			break
		}
		if c != 0 {
			movers[gap] = c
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
		k.statesLeft--
		if k.statesLeft < 0 {
			return false
		}
	}
	for gap, c := range movers {
		if c == 0 {
			continue
		}
		from, to := b.Cell[c&63], b.Gaps[gap]
		next := two
		if board.IsTwo(c) {
			next++
		}
		k.steps++
		b.Fill(gap, c)
		won := k.allWin(holds&^k.released(c, to), next, hash^board.Hash(c, from)^board.Hash(c, to))
		b.Fill(gap, c) // takes the step back
		if !won {
			k.losing = append(k.losing, board.NewStep(c, to))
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
