package survey

import (
	"iter"
	"maps"
	"slices"
)

const (
	pageDeals = 1 << 16
	// A list of this many deals is as large as a table of them all.
	longestList = pageDeals / 16
)

// Tally counts each deal once. It takes two bits for each deal of a range, and four
// bytes for each of a scattered few. The zero value is empty.
//
// Roaring bitmaps have the same shape, but one for each state took three seconds
// over a million scattered deals.
type Tally struct {
	pages  map[uint16]*page
	totals [Lost + 1]int64
}

// page holds the deals whose numbers share their upper half, in a list until that grows long.
type page struct {
	list  []uint32             // deal<<2 | state, in order
	table *[pageDeals / 4]byte // four states to a byte
}

func (p *page) find(deal uint16) (at int, found bool) {
	at, _ = slices.BinarySearch(p.list, uint32(deal)<<2)
	return at, at < len(p.list) && uint16(p.list[at]>>2) == deal
}

func (p *page) get(deal uint16) State {
	if p.table != nil {
		return State(p.table[deal/4] >> (deal % 4 * 2) & 3)
	}
	if at, found := p.find(deal); found {
		return State(p.list[at] & 3)
	}
	return 0
}

func (p *page) set(deal uint16, state State) {
	if p.table != nil {
		shift := deal % 4 * 2
		p.table[deal/4] = p.table[deal/4]&^(3<<shift) | byte(state)<<shift
		return
	}
	item := uint32(deal)<<2 | uint32(state)
	if at, found := p.find(deal); found {
		p.list[at] = item
	} else {
		p.list = slices.Insert(p.list, at, item)
	}
	if len(p.list) == longestList {
		list := p.list
		*p = page{table: new([pageDeals / 4]byte)}
		for _, item := range list {
			p.set(uint16(item>>2), State(item&3))
		}
	}
}

// all yields the page's deals in order; from a table, those with no result too.
func (p *page) all(yield func(uint16, State) bool) {
	for _, item := range p.list {
		if !yield(uint16(item>>2), State(item&3)) {
			return
		}
	}
	for deal := 0; p.table != nil && deal < pageDeals && yield(uint16(deal), p.get(uint16(deal))); deal++ {
	}
}

// State returns what is known of a deal, or 0.
func (t *Tally) State(deal uint32) State {
	if p := t.pages[uint16(deal>>16)]; p != nil {
		return p.get(uint16(deal))
	}
	return 0
}

// Add takes a result, unless the deal is already decided, and returns what was known before.
func (t *Tally) Add(deal uint32, state State) (before State) {
	p := t.pages[uint16(deal>>16)]
	if p == nil {
		if t.pages == nil {
			t.pages = map[uint16]*page{}
		}
		p = new(page)
		t.pages[uint16(deal>>16)] = p
	}
	if before = p.get(uint16(deal)); !before.Decided() {
		p.set(uint16(deal), state)
		t.totals[before]--
		t.totals[state]++
	}
	return before
}

// All yields the deals that have a result, in order.
func (t *Tally) All(yield func(uint32, State) bool) {
	for _, upper := range slices.Sorted(maps.Keys(t.pages)) {
		for lower, state := range t.pages[upper].all {
			if state != 0 && !yield(uint32(upper)<<16|uint32(lower), state) {
				return
			}
		}
	}
}

// Where yields the deals in one state, in order.
func (t *Tally) Where(wanted State) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for deal, state := range t.All {
			if state == wanted && !yield(deal) {
				return
			}
		}
	}
}

// WonDespite returns the first deal that t has as won and proofs has as lost.
func (t *Tally) WonDespite(proofs *Tally) (deal uint32, found bool) {
	for deal := range t.Where(Won) {
		if proofs.State(deal) == Lost {
			return deal, true
		}
	}
	return 0, false
}

// Counts returns the totals.
func (t *Tally) Counts() Counts { return Counts{t.totals[Won], t.totals[Lost], t.totals[Unknown]} }
