package shortest

import (
	"encoding/binary"
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
	"github.com/patience/patience/internal/meter"
)

// node is a position that has been reached, by the way there.
type node struct {
	parent int32
	step   board.Step // zero for a redeal
}

// open is a position whose moves are still to be tried.
type open struct {
	cells   [64]uint8 // by card
	node    int32
	redeals uint8 // left
}

// exact is a breadth-first search that leaves out what cannot beat a known win. It can be resumed.
type exact struct {
	start       gaps.Position
	root        board.Board
	nodes       []node
	seen        map[[2]uint64]struct{}
	layer, next []open
	done, depth int // how much of the layer has been tried, and its moves from the start
}

func newExact(p gaps.Position, redeals int) *exact {
	e := &exact{start: p, root: board.Pack(p.Tableau), seen: map[[2]uint64]struct{}{}}
	e.add(&e.root, uint8(redeals), node{parent: -1})
	e.layer, e.next = e.next, nil
	return e
}

// bytes is a generous estimate, which allows for a slice or the map being copied as it grows.
func (e *exact) bytes() int64 {
	return int64(len(e.seen))*64 + int64(cap(e.layer)+cap(e.next))*72*2
}

// advance tries so many more positions. It returns a shortest win if that has fewer moves than
// the bound, or else whether it has proved that none has. Out of memory, it does nothing more.
func (e *exact) advance(m *meter.Meter, bound, positions int) (shorter []gaps.Move, proved bool) {
	for ; positions > 0 && e.seen != nil; positions-- {
		if e.done == len(e.layer) {
			e.layer, e.next = e.next, e.layer[:0]
			e.done = 0
			e.depth++
		}
		if len(e.layer) == 0 || e.depth >= bound {
			return nil, true
		}
		if e.bytes() > m.Memory()/2 {
			*e = exact{}
			break
		}
		if !m.Spend() {
			break
		}
		now := &e.layer[e.done]
		e.done++
		b := e.root.With(&now.cells)
		if b.Won() {
			return e.line(now.node), true
		}
		e.expand(&b, now, bound-e.depth)
	}
	return nil, false
}

// expand adds the positions that follow one, unless it has no win of fewer moves than the bound.
func (e *exact) expand(b *board.Board, now *open, bound int) {
	var buffer [board.MaxLegal]board.Step
	steps := b.Legal(buffer[:0])
	if now.redeals == 0 {
		if leastMoves(b) >= bound {
			return
		}
		if i := slices.IndexFunc(steps, func(s board.Step) bool { return goesFirst(b, s) }); i >= 0 {
			steps = steps[i : i+1]
		}
	} else if len(steps) == 0 || e.start.Rules().AnyTime {
		e.redeal(b, now)
	}
	for _, s := range steps {
		gap := b.GapAt(s.To())
		b.Fill(gap, s.Card())
		e.add(b, now.redeals, node{now.node, s})
		b.Fill(gap, s.Card())
	}
}

// redeal adds what a redeal brings. That depends only on the runs, so each set of runs is redealt once.
func (e *exact) redeal(b *board.Board, now *open) {
	var runs [64]uint8
	for two := uint8(1); two < 64; two += board.Stride {
		for c := two; b.Leads(two) && c < two+b.Length && b.Cell[c]-c == b.Cell[two]-two; c++ {
			runs[c] = b.Cell[c]
		}
	}
	if e.isNew(&runs, now.redeals) {
		p, _ := e.start.Replay(append(e.line(now.node), gaps.Redeal))
		dealt := board.Pack(p.Tableau)
		e.add(&dealt, now.redeals-1, node{parent: now.node})
	}
}

func (e *exact) add(b *board.Board, redeals uint8, n node) {
	if e.isNew(&b.Cell, redeals) {
		e.next = append(e.next, open{b.Cell, int32(len(e.nodes)), redeals})
		e.nodes = append(e.nodes, n)
	}
}

// isNew remembers a position by 128 bits of hash.
func (e *exact) isNew(cells *[64]uint8, redeals uint8) bool {
	hash := [2]uint64{uint64(redeals), ^uint64(redeals)}
	for i := 0; i < 64; i += 8 {
		word := binary.LittleEndian.Uint64(cells[i:])
		hash = [2]uint64{board.Mix(board.Mix(hash[0]) ^ word), board.Mix(hash[1]*3 + word)}
	}
	before := len(e.seen)
	e.seen[hash] = struct{}{}
	return len(e.seen) > before
}

func (e *exact) line(id int32) []gaps.Move {
	moves := []gaps.Move{}
	for n := e.nodes[id]; n.parent >= 0; n = e.nodes[n.parent] {
		if n.step == 0 {
			moves = append(moves, gaps.Redeal)
		} else {
			moves = append(moves, n.step.Move())
		}
	}
	slices.Reverse(moves)
	return moves
}
