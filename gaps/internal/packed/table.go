package packed

import (
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/patience/patience/gaps/internal/board"
)

// key is a Zobrist hash, of which a table keeps 95 bits.
type key struct{ low, high uint64 }

// cardKeys holds a random key for each card and cell.
var cardKeys = func() (keys [64][64]key) {
	random := board.Random(1)
	for c := range keys {
		for cell := range keys[c] {
			keys[c][cell] = key{random.Next(), random.Next() &^ valueBits}
		}
	}
	return keys
}()

func (k *key) toggle(c, cell uint8) {
	other := &cardKeys[c&63][cell&63]
	k.low ^= other.low
	k.high ^= other.high
}

const (
	valueBits = 1<<32 - 1
	usedBit   = 1 << 31 // tells a key from an empty slot
	pageSlots = 2048
	pageBytes = int64(unsafe.Sizeof(page{}))
	// A page is split when a key would lie this far from its own slot, which is at about two thirds full.
	longestProbe = 64
)

// slot holds a key, with its value in the low bits of the second word.
type slot struct{ low, high atomic.Uint64 }

// page is an open-addressed table of the keys that end in the same bits.
type page [pageSlots]slot

// table maps keys to numbers above 0. It grows by splitting one page at a time
// (extendible hashing), so it never pauses for long and makes no garbage.
//
// Threads may share it, and take a lock only to split. What one puts while another
// splits may be lost, so it must be something that can be found out again.
type table struct {
	directory atomic.Pointer[[]atomic.Pointer[page]] // by the low bits of a key
	inUse     atomic.Int64

	mutex   sync.Mutex
	pages   []*page // the first inUse of them; the rest wait for reuse
	scratch []key
}

// reset empties the table, and gives back all but a few pages.
func (t *table) reset() {
	const pagesKept = 64
	if len(t.pages) > pagesKept {
		clear(t.pages[pagesKept:])
		t.pages = t.pages[:pagesKept]
	}
	t.inUse.Store(0)
	directory := make([]atomic.Pointer[page], 1)
	directory[0].Store(t.newPage())
	t.directory.Store(&directory)
}

func (t *table) newPage() *page {
	used := int(t.inUse.Add(1))
	if used > len(t.pages) {
		t.pages = append(t.pages, new(page))
	} else {
		clear(t.pages[used-1][:])
	}
	return t.pages[used-1]
}

// bytes returns the memory that this search is using.
func (t *table) bytes() int64 { return t.inUse.Load() * (pageBytes + 32) }

func (t *table) pageOf(k key) *page {
	directory := *t.directory.Load()
	return directory[k.low&uint64(len(directory)-1)].Load()
}

// find returns the slot that holds a key or the empty one where it belongs, or nil if that is too far.
func (p *page) find(k key) *slot {
	for i := range uint64(longestProbe) {
		s := &p[(k.low>>32+i)%pageSlots]
		if low := s.low.Load(); low == 0 || low == k.low|usedBit {
			return s
		}
	}
	return nil
}

// get returns a key's value, or 0.
func (t *table) get(k key) uint32 {
	s := t.pageOf(k).find(k)
	if s == nil {
		return 0
	}
	// Both words are checked again after the value is read, since another thread may be writing the slot.
	if high := s.high.Load(); high&^valueBits == k.high && s.low.Load() == k.low|usedBit {
		return uint32(high)
	}
	return 0
}

func (t *table) put(k key, value uint32) {
	for {
		p := t.pageOf(k)
		s := p.find(k)
		if s == nil {
			t.split(p, k)
		} else if s.low.CompareAndSwap(0, k.low|usedBit) || s.low.Load() == k.low|usedBit {
			s.high.Store(k.high | uint64(value))
			return
		}
	}
}

// split deals the keys of a page, which had no room for k, between two.
func (t *table) split(p *page, k key) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.pageOf(k) != p || p.find(k) != nil {
		return // another thread came first
	}
	directory := *t.directory.Load()
	index := int(k.low) & (len(directory) - 1)
	splitBit := len(directory) // the lowest bit in which the page's keys differ
	for splitBit > 1 && directory[index^splitBit/2].Load() == p {
		splitBit /= 2
	}
	if splitBit == len(directory) {
		doubled := make([]atomic.Pointer[page], 2*splitBit)
		for i := range doubled {
			doubled[i].Store(directory[i%splitBit].Load())
		}
		directory = doubled
		t.directory.Store(&doubled)
	}
	twin := t.newPage()
	t.scratch = t.scratch[:0]
	for i := range p {
		if s := &p[i]; s.low.Load() != 0 {
			t.scratch = append(t.scratch, key{s.low.Swap(0), s.high.Load()})
		}
	}
	for _, entry := range t.scratch {
		home := p
		if int(entry.low)&splitBit != 0 {
			home = twin
		}
		if s := home.find(entry); s != nil {
			s.high.Store(entry.high)
			s.low.Store(entry.low)
		}
	}
	for i := index&(splitBit-1) | splitBit; i < len(directory); i += 2 * splitBit {
		directory[i].Store(twin)
	}
}
