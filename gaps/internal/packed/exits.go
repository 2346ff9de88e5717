package packed

import (
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
	"github.com/patience/patience/internal/meter"
)

// Exit is a way to leave a tableau by the redeal. The cards dealt depend only on the runs that stay.
type Exit struct{ line []step }

// Redeal returns the position that the exit's redeal brings, given the one that it was found from.
func (x Exit) Redeal(p gaps.Position) gaps.Position {
	after, err := p.Replay(append(board.Moves(x.line), gaps.Redeal))
	if err != nil {
		panic("packed: an exit does not replay: " + err.Error())
	}
	return after
}

// Moves returns the card moves that lead from the tableau to the exit.
func (x Exit) Moves(t gaps.Tableau) []gaps.Move { return tidyExit(t, x.line) }

// kept is what a redeal leaves in place: by suit, the length of its run and the head of its row.
type kept struct {
	runs [4]int
	rows [4]uint8
}

func (b *pooledBoard) keeps(v *variant) kept {
	k := kept{runs: b.runs(v)}
	for suit, length := range k.runs {
		if length > 0 {
			k.rows[suit] = b.Cell[suit*stride+twoSlot]
		}
	}
	return k
}

func (b *pooledBoard) blocked(v *variant) bool {
	var buffer [maxSteps]step
	return len(b.steps(v, &buffer)) == 0
}

// Exits returns an exit for each set of runs that a redeal can keep, among the
// first boards that a walk visits, and reports whether those were all the boards.
func (e *Engine) Exits(m *meter.Meter, t gaps.Tableau, boards int64) (exits []Exit, all bool) {
	b, v := pack(t, false)
	found := map[kept]bool{}
	anyTime := t.Rules().AnyTime
	e.walker.start(b, v)
	defer e.walker.seen.reset()
	for more := true; more; more = e.walker.advance(m) {
		if boards--; boards < 0 {
			break
		}
		b := e.walker.current()
		if !anyTime && !b.blocked(&v) || b.won(&v) {
			continue
		}
		if k := b.keeps(&v); !found[k] {
			found[k] = true
			exits = append(exits, Exit{e.walker.line()})
			m.Hold(exitBytes + 2*int64(len(e.walker.path)))
		}
	}
	return exits, e.walker.exhausted()
}

// exitBytes is what an exit and the tableau behind it may cost, apart from its line.
const exitBytes = 640
