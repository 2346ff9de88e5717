package batch

import (
	"maps"
	"slices"
	"strings"
)

const (
	// Some ten thousand results can wait behind a slow deal before a thread idles.
	outboxBytes = 8 << 20
	// What a waiting line costs beside its moves.
	lineBytes = 320
)

// outbox emits lines, holding back those that are ahead of their turn if order matters.
type outbox struct {
	keep    func(Line) error // may be nil
	emit    func(Line) error
	ordered bool
	turn    int64
	waiting map[int64]packedLine
	bytes   int
}

// packedLine holds its moves as one string, in a fifth of the memory of a list.
type packedLine struct {
	line  Line
	moves string
}

func newOutbox(job Job, emit func(Line) error) *outbox {
	return &outbox{keep: job.Keep, emit: emit, ordered: job.Ordered, waiting: map[int64]packedLine{}}
}

func (o *outbox) full() bool { return o.bytes >= outboxBytes }

func (o *outbox) put(place int64, line Line) error {
	if o.keep != nil {
		if err := o.keep(line); err != nil {
			return err
		}
	}
	if !o.ordered {
		return o.emit(line)
	}
	if place != o.turn {
		o.hold(place, line)
		return nil
	}
	for ready := true; ready; line, ready = o.release(o.turn) {
		if err := o.emit(line); err != nil {
			return err
		}
		o.turn++
	}
	return nil
}

// drain emits the waiting lines in order, though their turn will never come.
func (o *outbox) drain() error {
	for _, place := range slices.Sorted(maps.Keys(o.waiting)) {
		line, _ := o.release(place)
		if err := o.emit(line); err != nil {
			return err
		}
	}
	return nil
}

func (o *outbox) hold(place int64, line Line) {
	packed := packedLine{line: line}
	if len(line.Moves) > 0 {
		packed.line.Moves, packed.moves = nil, strings.Join(line.Moves, " ")
	}
	o.waiting[place] = packed
	o.bytes += lineBytes + len(packed.moves)
}

func (o *outbox) release(place int64) (Line, bool) {
	packed, found := o.waiting[place]
	if !found {
		return Line{}, false
	}
	delete(o.waiting, place)
	o.bytes -= lineBytes + len(packed.moves)
	if packed.moves != "" {
		packed.line.Moves = strings.Split(packed.moves, " ")
	}
	return packed.line, true
}
