package solver

import (
	"math"

	"github.com/patience/patience/cartwheel/internal/packed"
)

// nodeID numbers the stored positions from 1.
type nodeID uint32

const noNode nodeID = 0

type node struct {
	packed.State
	parent nodeID
}

const (
	pageSize = 1 << 10
	// The index is split so that growing one part never delays a cancel.
	shardCount = 64
	firstSlots = 64
	// nodeBytes allows 64 for the node, and as much for its share of the index
	// and the queues, with the arrays that they have outgrown.
	nodeBytes = 128
)

// store holds every position reached, whole, so that no two are ever confused.
type store struct {
	pages  []*[pageSize]node
	shards [shardCount]shard
	last   nodeID
	exact  bool // positions that differ only in alike cards are kept apart
}

// shard is an open-addressed table. A slot holds 32 bits of hash above a nodeID.
type shard struct {
	slots []uint64
	used  int
}

func (st *store) reset(memory int64) {
	if allowed := memory/(pageSize*nodeBytes) + 1; int64(len(st.pages)) > allowed {
		clear(st.pages[allowed:])
		st.pages = st.pages[:allowed]
	}
	st.last = noNode
	for i := range st.shards {
		st.shards[i].reset()
	}
}

// bytesWithOneMore depends on this search alone, so that a used Solver stops where a new one would.
func (st *store) bytesWithOneMore() int64 {
	if st.last == math.MaxUint32 {
		return math.MaxInt64
	}
	return (int64(st.last) + 1) * nodeBytes
}

func (st *store) at(id nodeID) *node { return &st.pages[id/pageSize][id%pageSize] }

// add stores a position unless it is there already.
func (st *store) add(state *packed.State, parent nodeID) (id nodeID, fresh bool) {
	hash := state.Hash()
	sh := &st.shards[hash%shardCount]
	tag := hash >> 32
	mask := uint64(len(sh.slots) - 1)
	i := tag & mask
	for ; sh.slots[i] != 0; i = (i + 1) & mask {
		if slot := sh.slots[i]; slot>>32 == tag && st.at(nodeID(slot)).Same(state) && (!st.exact || st.at(nodeID(slot)).SameRim(state)) {
			return nodeID(slot), false
		}
	}
	st.last++
	if int(st.last/pageSize) == len(st.pages) {
		st.pages = append(st.pages, new([pageSize]node))
	}
	*st.at(st.last) = node{*state, parent}
	sh.slots[i] = tag<<32 | uint64(st.last)
	sh.used++
	if sh.used > len(sh.slots)/4*3 {
		sh.grow()
	}
	return st.last, true
}

func (sh *shard) reset() {
	if len(sh.slots) == 0 || len(sh.slots) > keptEntries {
		sh.slots = make([]uint64, firstSlots)
	}
	clear(sh.slots)
	sh.used = 0
}

func (sh *shard) grow() {
	old := sh.slots
	sh.slots = make([]uint64, 2*len(old))
	mask := uint64(len(sh.slots) - 1)
	for _, slot := range old {
		if slot == 0 {
			continue
		}
		i := slot >> 32 & mask
		for sh.slots[i] != 0 {
			i = (i + 1) & mask
		}
		sh.slots[i] = slot
	}
}
