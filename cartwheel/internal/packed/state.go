// Package packed is the Cartwheel packed for search, and a learned estimate
// of a position's chance. The solver, the coach and the trainer share it.
//
// It differs from the rules in two ways that change no verdict. The rim is a
// bag, not a row of places. And where vacancies are filled from the heap, a
// place may stay empty until a Pull fills it: see Game.Moves.
package packed

import (
	"math/bits"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// set has one bit for each card, so each rank takes four bits.
type set uint64

const (
	allCards set = 0x00FFFFFFFFFFFFF0
	oneSuit  set = 0x1111111111111111
	spades       = allCards & (oneSuit << card.Spades)
)

func only(c card.Card) set          { return 1 << (c & 63) }
func ofRank(r card.Rank) set        { return 15 << (4 * r & 63) }
func (s set) has(c card.Card) bool  { return s&only(c) != 0 }
func (s set) first() card.Card      { return card.Card(bits.TrailingZeros64(uint64(s))) }
func (s set) count(c card.Card) int { return int(s >> (c & 63) & 1) }

// bag holds up to two copies of each card.
type bag struct{ once, twice set }

func (b *bag) add(c card.Card) {
	b.twice |= b.once & only(c)
	b.once |= only(c)
}

func (b *bag) remove(c card.Card) {
	b.once &^= only(c) &^ b.twice
	b.twice &^= only(c)
}

func (b *bag) count(c card.Card) int { return b.once.count(c) + b.twice.count(c) }

// State is a position of a Game.
type State struct {
	heap   [2]uint64 // which cards of the game's line lie on the heap
	rim    bag
	spoked set   // cards on the Spokes
	hubbed set   // hearts, clubs and diamonds on the Hub
	drawn  uint8 // how much of the game's line has been seen
	hub    uint8 // cards on the Hub
	gaps   uint8 // empty places in the rim
	Last   Step  // the step that led here
}

// Built counts the cards on the Hub and the Spokes.
func (s *State) Built() int { return int(s.hub) + bits.OnesCount64(uint64(s.spoked)) }

// Won reports whether every card is built.
func (s *State) Won() bool { return s.hub == cartwheel.HubSize && s.spoked == allCards&^spades }

// Same reports whether two states of one game have the same future. The rim is
// whatever is nowhere else, and cards of a rank that only the Hub can take are alike.
func (s *State) Same(t *State) bool {
	return s.heap == t.heap && s.spoked == t.spoked && s.spokeOnly() == t.spokeOnly() && s.hub == t.hub && s.drawn == t.drawn
}

// SameRim reports whether two states have the very same cards on the rim.
func (s *State) SameRim(t *State) bool { return s.rim == t.rim }

// Hash is equal for states that are the Same.
func (s *State) Hash() uint64 {
	return mix(mix(s.heap[0], s.heap[1]|uint64(s.hub)<<32|uint64(s.drawn)<<48)^uint64(s.spoked), uint64(s.spokeOnly()))
}

// HeapHash is equal for states with the same heap and pack.
func (s *State) HeapHash() uint64 { return mix(s.heap[0], s.heap[1]|uint64(s.drawn)<<48) }

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9E3779B97F4A7C15, b^0xD1B54A32D192ED03)
	return high ^ low
}

// hubOnly is the spades, and the cards whose twin is on its Spoke.
func (s *State) hubOnly() set { return s.spoked | spades }

// spokeOnly is the cards whose twin is on the Hub.
func (s *State) spokeOnly() set { return s.hubbed &^ s.spoked }

func (s *State) spokesTake() set { return s.spoked << 4 &^ s.spoked }

func (s *State) hubWants() card.Rank { return card.King - card.Rank((s.hub-1)%13) }

// heapEnd is one more than the place in the line of the heap's top card, and 0 for no heap.
func (s *State) heapEnd() int {
	if s.heap[1] != 0 {
		return 64 + bits.Len64(s.heap[1])
	}
	return bits.Len64(s.heap[0])
}

func (s *State) toggleHeap(place int) { s.heap[place>>6&1] ^= 1 << (place & 63) }
