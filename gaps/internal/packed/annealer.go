package packed

import "github.com/patience/patience/gaps/internal/board"

// A step's turn says when a playout makes it: of the legal steps, the earliest turn goes first.
const (
	choiceTurn = 0 // stands in for the steps of a gap that has a choice of cards
	firstTurn  = 32
	lateTurn   = 1 << 13
	never      = 1<<16 - 1
	// No playout repeats a step, and a card can reach at most 16 cells.
	maxLine = 48 * 16
)

// The annealer's settings. Doubling or halving any one changes the share of deals won very little.
const (
	temperature = 330 // the loss of merit that is accepted half the time
	meanStride  = 8   // steps between the points at which the held line is changed
	// A step that is not in the held line gets a turn in this span around the point of change.
	freshBefore, freshSpan = 20, 100
	// Half the time one more of this many next steps is put off as well, and so on.
	delaySpan = 50
)

// annealer looks for a win by simulated annealing over whole games. It holds
// one line of play, puts off one of its steps for as long as it can, and plays
// the others in their old order. Since most steps commute, most of what was good
// in the line survives the change.
type annealer struct {
	variant
	random    board.Random
	turn      [stepCount]uint16
	penalties penalties

	root      pooledBoard
	held      []step
	heldEnd   pooledBoard
	heldMerit int32
	heldScore int32 // its merit less its penalties

	kept   int         // how many held steps the next trial keeps
	cursor pooledBoard // where they lead

	trial    []step // the steps after those
	trialEnd pooledBoard
	lines    [2][maxLine]step
}

func (a *annealer) start(b pooledBoard, v variant, seed board.Random) {
	a.variant = v
	a.random = seed
	a.penalties = penalties{}
	a.root = b
	a.cursor = b
	a.heldEnd = b
	a.kept = 0
	a.held, a.trial = a.lines[0][:0], a.lines[1][:0]
	a.heldMerit, a.heldScore = -1<<30, -1<<30
	for s := range step(stepCount) {
		switch {
		case s.Card() == open+1:
			a.turn[s] = choiceTurn
		case v.cards&bit(s.Card()) == 0:
			a.turn[s] = never
		default:
			a.turn[s] = a.freshTurn()
		}
	}
}

// try plays one changed line, which merit rates, and reports whether it won. If so, that is the held line.
func (a *annealer) try(merit func(*annealer) int32) bool {
	a.moveCursor()
	a.putOff()
	a.playOut()
	if a.trialEnd.won(&a.variant) {
		a.held = append(a.held[:a.kept], a.trial...)
		return true
	}
	for _, s := range a.trial {
		a.turn[s%stepCount] = a.freshTurn()
	}
	worth := merit(a)
	// Penalties only lower a score, so a line that fails without them need not be looked up.
	if needed := a.heldScore - a.random.Surprise()*temperature>>8; worth >= needed {
		if score := worth - a.penalties.of(&a.trialEnd, &a.variant); score >= needed {
			a.held = append(a.held[:a.kept], a.trial...)
			a.heldEnd = a.trialEnd
			a.heldMerit = worth
			a.heldScore = score
		}
	}
	a.restoreTurns()
	if a.penalties.raise(&a.heldEnd, &a.variant) {
		a.heldScore = a.heldMerit - a.penalties.of(&a.heldEnd, &a.variant)
	}
	return false
}

func (a *annealer) freshTurn() uint16 {
	return uint16(firstTurn + a.kept - freshBefore + a.random.Below(freshSpan))
}

func (a *annealer) restoreTurns() {
	for i, s := range a.held[a.kept:] {
		a.turn[s%stepCount] = uint16(firstTurn + a.kept + i)
	}
}

// moveCursor sweeps along the held line, so that the steps kept need never be
// replayed. It turns back before the last quarter, where little is left to change.
func (a *annealer) moveCursor() {
	to := a.kept + 1 + a.random.Below(2*meanStride)
	if to >= len(a.held)*3/4 {
		a.cursor, a.kept = a.root, 0
		a.restoreTurns()
		to = a.random.Below(min(len(a.held), meanStride))
	}
	for _, s := range a.held[a.kept:to] {
		a.cursor.play(&a.variant, s)
		a.turn[s%stepCount] = never
	}
	a.kept = to
}

func (a *annealer) putOff() {
	ahead := a.held[a.kept:]
	for i := 0; i < len(ahead); i = a.random.Below(min(len(ahead), delaySpan)) {
		a.turn[ahead[i]%stepCount] = uint16(lateTurn + a.random.Below(256))
		if a.random.Below(2) == 0 {
			return
		}
	}
}

// playOut plays from the cursor until no step is left.
func (a *annealer) playOut() {
	a.trialEnd = a.cursor
	b, trial := &a.trialEnd, a.trial[:0]
	for {
		best := min(a.bid(0), a.bid(1), a.bid(2), a.bid(3))
		if best>>2 == never {
			break
		}
		to := b.Gaps[best&3]
		s := board.NewStep(b.At[(to-1)&63]+1, to)
		if best>>2 == choiceTurn {
			if s = a.earliestStep(); s == 0 {
				break
			}
			b.play(&a.variant, s)
		} else if board.IsHead(b.Cell[s.Card()]) {
			b.play(&a.variant, s)
		} else {
			b.Fill(int(best&3), s.Card())
		}
		a.turn[s%stepCount] = never
		trial = append(trial, s)
	}
	a.trial = trial
}

// bid returns the turn of one gap's step, above the gap's index. A dead gap looks up a turn of never, so nothing branches.
func (a *annealer) bid(index uint32) uint32 {
	to := a.trialEnd.Gaps[index]
	return uint32(a.turn[board.NewStep(a.trialEnd.At[(to-1)&63]+1, to)%stepCount])<<2 | index
}

// earliestStep returns the legal step whose turn comes first, or 0 if all have been made before.
func (a *annealer) earliestStep() step {
	var buffer [maxSteps]step
	best := uint32(never) << 16
	for _, s := range a.trialEnd.steps(&a.variant, &buffer) {
		best = min(best, uint32(a.turn[s%stepCount])<<16|uint32(s))
	}
	return step(best)
}
