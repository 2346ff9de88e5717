package batch

import "strings"

const (
	// Some ten thousand results can wait behind a slow deal before a thread idles.
	outboxBytes = 8 << 20
	// What a waiting line costs beside its moves.
	lineBytes = 320
)

// outbox emits lines, holding back those that are ahead of their turn if order matters.
type outbox struct {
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

func newOutbox(ordered bool, emit func(Line) error) *outbox {
	return &outbox{emit: emit, ordered: ordered, waiting: map[int64]packedLine{}}
}

func (o *outbox) full() bool { return o.bytes >= outboxBytes }

func (o *outbox) put(place int64, line Line) error {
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
