package packed

import (
	"math/bits"
	"sync"
	"sync/atomic"
	"unsafe"
)

const poolsPerChunk = 128

// pools keeps one copy of each pool that a search meets, under a number from 1. Threads may share it.
type pools struct {
	lockedTwos bool
	keepsLost  bool  // layouts that cannot win are kept, since the goal is less than a win
	numbers    table // by the hash of the layouts
	mutex      sync.Mutex
	chunks     atomic.Pointer[[]*[poolsPerChunk]rowPool]
	count      atomic.Uint32
}

// reset forgets every pool, and gives back all but a little of their memory.
func (ps *pools) reset() {
	const chunksKept = 64
	ps.numbers.reset()
	ps.count.Store(0)
	if chunks := ps.chunks.Load(); chunks == nil || len(*chunks) > chunksKept {
		ps.chunks.Store(new([]*[poolsPerChunk]rowPool))
	}
}

func (ps *pools) bytes() int64 {
	return ps.numbers.bytes() + int64(ps.count.Load())*int64(unsafe.Sizeof(rowPool{}))
}

func (ps *pools) at(id uint32) *rowPool {
	return &(*ps.chunks.Load())[id/poolsPerChunk][id%poolsPerChunk]
}

// intern returns the pool with these layouts, or nil if there are none.
func (ps *pools) intern(l *layouts) *rowPool {
	if l.byTwos == [orderCount]orders{} {
		return nil
	}
	k := l.key()
	if id := ps.numbers.get(k); id != 0 && ps.at(id).layouts == *l {
		return ps.at(id)
	}
	p := ps.allocate()
	p.layouts = *l
	p.describe(ps.lockedTwos)
	ps.numbers.put(k, p.id)
	return p
}

func (ps *pools) allocate() *rowPool {
	ps.mutex.Lock()
	defer ps.mutex.Unlock()
	id := ps.count.Add(1)
	if chunks := *ps.chunks.Load(); int(id/poolsPerChunk) == len(chunks) {
		grown := append(chunks, new([poolsPerChunk]rowPool))
		ps.chunks.Store(&grown)
	}
	p := ps.at(id)
	*p = rowPool{id: id}
	return p
}

func (l *layouts) key() key {
	k := key{low: uint64(l.suits[0]) | uint64(l.suits[1])<<8 | uint64(l.room[0])<<16 | uint64(l.room[1])<<24}
	k.low *= cardKeys[0][0].low | 1
	for i := 0; i < orderCount; i += 4 {
		a, b := uint64(l.byTwos[i])<<32|uint64(l.byTwos[i+1]), uint64(l.byTwos[i+2])<<32|uint64(l.byTwos[i+3])
		high, low := bits.Mul64(a^cardKeys[0][i+1].low, b^cardKeys[0][i+2].low)
		k.low += high ^ low
	}
	return k
}

// close adds to a set all that moves of the pooled cards lead to, and drops what is of no use.
func (ps *pools) close(l *layouts) {
	l.close(ps.lockedTwos)
	if !ps.keepsLost {
		l.dropMismatched()
	}
}

// after returns the pool that a change leaves, or nil if no win can follow.
func (ps *pools) after(p *rowPool, c change) *rowPool {
	l := p.layouts
	l.apply(c)
	ps.close(&l)
	if l == p.layouts {
		return p
	}
	return ps.intern(&l)
}

// union returns the pool with the layouts of both.
func (ps *pools) union(a, b *rowPool) *rowPool {
	if a.holds(&b.layouts) {
		return a
	}
	l := a.layouts
	for i, o := range b.byTwos {
		l.byTwos[i] |= o
	}
	return ps.intern(&l)
}

// without returns the pool with the layouts of a that b lacks and all that they lead to, or nil if b lacks none.
func (ps *pools) without(a, b *rowPool) *rowPool {
	if b.holds(&a.layouts) {
		return nil
	}
	l := a.layouts
	for i, o := range b.byTwos {
		l.byTwos[i] &^= o
	}
	if !a.rigid && l != a.layouts {
		ps.close(&l)
	}
	if l == a.layouts {
		return a
	}
	return ps.intern(&l)
}

// changes remembers, for one thread, the pools that recent changes left.
type changes struct {
	*pools
	recent [1 << 12]struct {
		question uint64
		answer   *rowPool
	}
}

func (cs *changes) after(p *rowPool, c change) *rowPool {
	if p == nil {
		return nil
	}
	question := uint64(p.id)<<8 | uint64(c)
	known := &cs.recent[question*0x9E3779B97F4A7C15>>52]
	if known.question != question {
		known.question, known.answer = question, cs.pools.after(p, c)
	}
	return known.answer
}
