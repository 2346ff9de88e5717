package packed

import (
	"encoding/binary"
	"unsafe"
)

// key is 91 bits of a board's hash. The low bits of its last word are left for a slot's own use.
type key [3]uint32

const (
	markBits = 15 // the four marks that a slot keeps with its key
	usedBit  = 16 // tells a key from an empty slot
)

// multipliers choose three members of the multilinear family, which is strongly
// universal: two different boards agree in each with probability 2⁻³².
var multipliers = func() (m [3][13]uint64) {
	random := source(1)
	for i := range m {
		for j := range m[i] {
			m[i][j] = random.next()
		}
	}
	return m
}()

func (b *board) key() key {
	m := &multipliers
	h0, h1, h2 := m[0][12], m[1][12], m[2][12]
	for i := range 12 {
		cells := uint64(binary.LittleEndian.Uint32(b.cell[i/3*stride+twoSlot+i%3*4:]))
		h0 += cells * m[0][i]
		h1 += cells * m[1][i]
		h2 += cells * m[2][i]
	}
	return key{uint32(h0 >> 32), uint32(h1 >> 32), uint32(h2>>32)&^markBits | usedBit}
}

const (
	pageSlots = 2728 // fills one of the allocator's 32 KiB blocks
	pageFull  = pageSlots * 13 / 16
	pageBytes = int64(unsafe.Sizeof(page{}))
)

// page is an open-addressed table of the keys whose first word ends in the same bits.
type page struct {
	slots [pageSlots]key
	count int
	bits  uint
}

// seen is a set of keys that grows by splitting one page at a time (extendible
// hashing), so it never pauses, makes no garbage, and never loses a key.
type seen struct {
	directory []*page // by the low bits of a key's first word
	pages     []*page // the first inUse of them; the rest wait for reuse
	inUse     int
	scratch   [pageFull]key
}

// clear empties the set, and gives back all but a few pages.
func (s *seen) clear() {
	const pagesKept = 128
	if len(s.pages) > pagesKept {
		clear(s.pages[pagesKept:])
		clear(s.directory)
		s.pages = s.pages[:pagesKept]
	}
	s.inUse = 0
	s.directory = append(s.directory[:0], s.newPage(0))
}

func (s *seen) newPage(bits uint) *page {
	if s.inUse == len(s.pages) {
		s.pages = append(s.pages, new(page))
	}
	p := s.pages[s.inUse]
	s.inUse++
	*p = page{bits: bits}
	return p
}

// bytes returns the memory that this search is using.
func (s *seen) bytes() int64 { return int64(s.inUse)*pageBytes + int64(len(s.directory))*8 }

// add keeps a key with the marks that every add of it has had, and returns
// those. It reports whether that is news: a new key, or one with fewer marks.
func (s *seen) add(k key, marks uint32) (common uint32, news bool) {
	index := int(k[0]) & (len(s.directory) - 1)
	p := s.directory[index]
	slot := p.find(k)
	if old := slot[2]; old != 0 {
		slot[2] &= ^uint32(markBits) | marks
		return old & marks, slot[2] != old
	}
	*slot = key{k[0], k[1], k[2] | marks}
	if p.count++; p.count == pageFull {
		s.split(p, index)
	}
	return marks, true
}

// find returns the slot that holds a key, or the empty one where it belongs.
func (p *page) find(k key) *key {
	for i := uint64(k[1]) * pageSlots >> 32; ; i++ {
		if i == pageSlots {
			i = 0
		}
		if slot := &p.slots[i]; slot[2] == 0 || slot[1] == k[1] && slot[0] == k[0] && slot[2]^k[2] <= markBits {
			return slot
		}
	}
}

func (s *seen) split(p *page, index int) {
	telling := 1 << p.bits
	if telling == len(s.directory) {
		s.directory = append(s.directory, s.directory...)
	}
	twin := s.newPage(p.bits + 1)
	for i := index&(telling-1) | telling; i < len(s.directory); i += 2 * telling {
		s.directory[i] = twin
	}
	keys := s.scratch[:0]
	for _, k := range &p.slots {
		if k[2] != 0 {
			keys = append(keys, k)
		}
	}
	*p = page{bits: twin.bits}
	for _, k := range keys {
		home := p
		if int(k[0])&telling != 0 {
			home = twin
		}
		*home.find(k) = k
		home.count++
	}
}
