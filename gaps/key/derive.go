package key

import (
	"github.com/patience/patience/gaps/internal/board"
	"github.com/patience/patience/gaps/internal/wins"
)

// clock says which steps must come before a step, itself included. Each gap's
// steps are in a fixed order, so that is the number of the last of each: a vector clock.
type clock uint64

const laneTops = 0x8000_8000_8000_8000

func (a clock) join(b clock) clock {
	greater := ((a | laneTops) - b) & laneTops
	mask := greater - greater>>15
	return a&mask | b&^mask
}

// covers reports whether everything in b comes before a.
func (a clock) covers(b clock) bool { return ((a|laneTops)-b)&laneTops == laneTops }

// hold is a Hold, packed.
type hold struct {
	stay  board.Step // the card and its cell
	until board.Step
	gap   uint8 // the cell that it must not take, if that is the reason
	taker uint8 // the card that takes it instead
	// The card has lain there before, or the awaited step has been made before, so a key cannot say which time is meant.
	ambiguous bool
}

// stay is a card's time in one cell. Stays 0 to 63 are those of the deal, by
// cell, and each step of the line begins another.
type stay struct {
	step   board.Step
	repeat bool   // the card has been here before
	remade bool   // and it came by a step then too
	begun  clock  // of the step that brought it
	freed  clock  // of the step that a hold makes it wait for
	next   uint16 // the card's next stay, or 0
	behind uint16 // the stay of the card that lay on its right when it came, or had last lain there
	joined uint16 // the stay of the higher card that came behind it, or 0
	anchor uint16 // the stay of the lower card that it came behind, or 0
	heir   uint16 // the next stay in the same cell, or 0
}

// deriver reads the holds of a line off its dependencies.
type deriver struct {
	root  board.Board
	stays [64 + wins.MaxLine]stay
	holds []hold
	twos  []board.Step
}

// derive lists a line's moves of 2s, and holds under which those steps are the only ones
// that can be made, in whatever order. It is exact but for any that are ambiguous.
func (d *deriver) derive(line []board.Step) {
	d.holds, d.twos = d.holds[:0], d.twos[:0]
	d.order(line)
	for two := uint8(1); two < 64; two += board.Stride {
		for c := two + 1; c < two+d.root.Length; c++ {
			d.guardGaps(c)
		}
	}
}

// order times each step, and holds a card that could leave before the higher one has come behind it.
func (d *deriver) order(line []board.Step) {
	var lastIn [64]uint16 // by cell
	var been, came [64]uint64
	for cell, c := range d.root.At {
		lastIn[cell] = uint16(cell)
		been[c&63] = 1 << cell
		d.stays[cell] = stay{step: board.NewStep(c, uint8(cell)), behind: uint16(cell + 1)}
	}
	b := d.root
	var byGap [4]clock
	var lastTwo clock
	for i, s := range line {
		c, to := s.Card(), s.To()
		id := uint16(64 + i)
		gap := b.GapAt(to)
		old := &d.stays[lastIn[b.Cell[c]&63]]
		var anchor uint16
		now := byGap[gap].join(old.begun)
		if board.IsTwo(c) {
			now = now.join(lastTwo)
		} else {
			anchor = lastIn[(to-1)&63]
			now = now.join(d.stays[anchor].begun)
			d.stays[anchor].joined = id
		}
		if old.joined != 0 {
			if higher := &d.stays[old.joined]; !now.covers(higher.begun) {
				now = now.join(higher.begun)
				old.freed = higher.begun
				d.holds = append(d.holds, hold{stay: old.step, until: higher.step, ambiguous: old.repeat || higher.remade})
			}
		}
		now += 1 << (16 * gap)
		byGap[gap] = now
		if board.IsTwo(c) {
			lastTwo = now
			d.twos = append(d.twos, s)
		}
		old.next = id
		d.stays[lastIn[to]].heir = id
		d.stays[id] = stay{step: s, repeat: been[c]>>to&1 != 0, remade: came[c]>>to&1 != 0, begun: now, behind: lastIn[(to+1)&63], anchor: anchor}
		lastIn[to] = id
		been[c] |= 1 << to
		came[c] |= 1 << to
		b.Fill(gap, c)
	}
}

// guardGaps holds a card wherever it could follow the lower one to a cell that the line passes over.
func (d *deriver) guardGaps(c uint8) {
	lower := uint16(d.root.Cell[c-1])
	for mine := &d.stays[d.root.Cell[c]]; ; {
		followed := d.stays[mine.next].anchor // 0 once the card is home
		var last *stay
		for ; lower != followed && d.stays[lower].next != 0; lower = d.stays[lower].next {
			if passed := &d.stays[lower]; d.tempts(passed, mine) {
				last = passed
			}
		}
		if last != nil {
			leaving := &d.stays[last.next]
			h := hold{stay: mine.step, until: leaving.step, gap: last.step.To() + 1, ambiguous: mine.repeat || leaving.remade}
			if heir := d.stays[last.behind].heir; heir != 0 {
				h.taker = d.stays[heir].step.Card()
			}
			d.holds = append(d.holds, h)
		}
		if mine.next == 0 {
			return
		}
		mine = &d.stays[mine.next]
		if d.stays[lower].next == 0 {
			return
		}
		lower = d.stays[lower].next
	}
}

// tempts reports whether the cell behind the lower card can be empty before that leaves, while this one is free to move.
func (d *deriver) tempts(lower, mine *stay) bool {
	if lower.step.To()%board.Stride > d.root.Length {
		return false // the end of the row
	}
	open := mine.freed
	if blocker := &d.stays[lower.behind]; blocker.next != 0 {
		open = open.join(d.stays[blocker.next].begun)
	} else if blocker.step.Card() != board.Gap {
		return false
	}
	return !open.covers(d.stays[lower.next].begun)
}
