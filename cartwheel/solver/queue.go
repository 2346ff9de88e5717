package solver

// keptEntries is the largest queue or shard that outlives its search. A larger
// one would count against the next search's memory, and be slow to clear.
const keptEntries = 256

// queue is a binary heap that yields the highest score, and among equals the newest node.
// It is written out because container/heap allocates for every entry.
type queue []int64

func (q *queue) reset() {
	if cap(*q) > keptEntries {
		*q = nil
	}
	*q = (*q)[:0]
}

func (q *queue) push(score int32, id nodeID) {
	entry := int64(score)<<32 | int64(id)
	*q = append(*q, entry)
	h := *q
	i := len(*q) - 1
	for ; i > 0 && h[(i-1)/2] < entry; i = (i - 1) / 2 {
		h[i] = h[(i-1)/2]
	}
	h[i] = entry
}

func (q *queue) pop() nodeID {
	h := *q
	n := len(*q) - 1
	best := h[0]
	entry := h[n]
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		if child+1 < n && h[child+1] > h[child] {
			child++
		}
		if h[child] <= entry {
			break
		}
		h[i] = h[child]
		i = child
	}
	h[i] = entry
	*q = h[:n]
	return nodeID(best)
}
