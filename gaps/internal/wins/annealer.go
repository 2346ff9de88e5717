package wins

import (
	"math/bits"

	"github.com/patience/patience/gaps/internal/board"
)

// MaxLine is the longest line that is searched.
const MaxLine = 1000

// A step's turn says when a playout makes it: of the legal steps, the earliest turn goes first.
const (
	firstTurn = 256
	lateTurn  = 1 << 12
	idleTurn  = 1 << 13
	never     = 1 << 14
)

// The annealer's settings. Halving or doubling any one changes little.
const (
	temperature = 250 // the loss that is accepted half the time
	meanStride  = 8   // steps between the points at which the held line is changed
	lastChange  = 85  // the last such point, as a percentage of the line
	// A step that is not in the held line gets a turn in this span around the point of change.
	freshBefore, freshSpan = 20, 100
	// The percentage of trials that try to begin with such a step, for a 2 and for another card.
	leadOdds, followOdds = 60, 40
	// This often one more of so many next steps is put off as well, and so on.
	delayOdds, delaySpan = 40, 40
	mostIdle             = 3 // changes of row by 2s that a playout makes as a last resort
)

// annealer holds one line of play, changes when a step or two of it is made, and
// plays the others in their old order. It keeps the new line if that ends nearer
// to a win for its cost, and sometimes if not.
type annealer struct {
	Goal
	random board.Random
	noise  [board.StepCount]uint8
	turn   [board.StepCount]uint16 // 0 for a step that is not in the rest of the held line
	again  [MaxLine]uint16         // for each held step, the turn of its next repeat

	root          board.Board
	held          []board.Step
	heldShortfall int // how far its end is from a win
	heldCost      int
	heldSum       uint64
	kept          int         // how many held steps the next trial keeps
	cursor        board.Board // where they lead
	trial         []board.Step
	end           board.Board
	lines         [2][MaxLine]board.Step
}

// start takes up a win of at most MaxLine steps.
func (a *annealer) start(root board.Board, win []board.Step) {
	if a.random == 0 {
		for s := range a.noise {
			a.noise[s] = uint8(a.random.Below(freshSpan))
		}
	}
	a.root, a.cursor = root, root
	a.kept = 0
	a.held, a.trial = append(a.lines[0][:0], win...), a.lines[1][:0]
	a.heldShortfall = 0
	a.heldCost = a.Cost(win)
	a.heldSum = sum(win)
}

// try plays one changed line. If that is a win other than the held line, it returns it, until the next call, with its cost.
func (a *annealer) try() (win []board.Step, cost int) {
	a.moveCursor()
	a.setTurns()
	a.change()
	a.playOut()
	for _, s := range a.held[a.kept:] {
		a.turn[s%board.StepCount] = 0
	}
	shortfall := a.shortfall()
	allowed := a.heldShortfall + int(a.random.Surprise()-1)*temperature>>8
	if shortfall > allowed+a.Slack {
		return nil, 0
	}
	line, total := a.trial, sum(a.trial)
	if total == a.heldSum {
		a.held, a.trial = a.trial, a.held // the same steps in another order
		return nil, 0
	}
	if cost = a.Cost(line); shortfall+cost <= allowed+a.heldCost {
		a.held, a.trial = a.trial, a.held
		a.heldShortfall = shortfall
		a.heldCost = cost
		a.heldSum = total
	}
	if shortfall > 0 {
		return nil, 0
	}
	return line, cost
}

// sum is the same for lines that have the same steps.
func sum(line []board.Step) (total uint64) {
	for _, s := range line {
		x := uint64(s) * 0x9E3779B97F4A7C15
		total += x ^ x>>29
	}
	return total
}

// moveCursor sweeps along the held line, so that the steps kept are seldom replayed.
func (a *annealer) moveCursor() {
	to := a.kept + 1 + a.random.Below(2*meanStride)
	if to >= len(a.held)*lastChange/100 {
		a.cursor, a.kept = a.root, 0
		to = a.random.Below(min(len(a.held), meanStride))
	}
	for _, s := range a.held[a.kept:to] {
		a.cursor.Play(s)
	}
	a.kept = to
}

func (a *annealer) setTurns() {
	for i := len(a.held) - 1; i >= a.kept; i-- {
		s := a.held[i] % board.StepCount
		a.again[i], a.turn[s] = a.turn[s], uint16(firstTurn+i)
	}
}

// change starts a trial with a step that the held line does not make next, or puts some steps off.
func (a *annealer) change() {
	a.end = a.cursor
	a.trial = append(a.trial[:0], a.held[:a.kept]...)
	var buffer [board.MaxLegal]board.Step
	if legal := a.end.Legal(buffer[:0]); len(legal) > 1 {
		s := legal[a.random.Below(len(legal))]
		odds := followOdds
		if board.IsTwo(s.Card()) {
			odds = leadOdds
		}
		if a.turn[s%board.StepCount] == 0 && a.random.Below(100) < odds {
			a.end.Play(s)
			a.trial = append(a.trial, s)
			if a.random.Below(100) >= delayOdds {
				return
			}
		}
	}
	ahead := a.held[a.kept:]
	for i := 0; i < len(ahead); i = a.random.Below(min(len(ahead), delaySpan)) {
		a.turn[ahead[i]%board.StepCount] = uint16(lateTurn + a.random.Below(256))
		if a.random.Below(100) >= delayOdds {
			return
		}
	}
}

// playOut plays on until no step is left.
func (a *annealer) playOut() {
	b, line := &a.end, a.trial
	salt := board.Step(a.random.Next())
	fresh := uint32(firstTurn + a.kept - freshBefore)
	for idle := 0; len(line) < MaxLine; {
		best := uint32(never) << 16
		for gap, to := range b.Gaps {
			if board.IsHead(to) {
				best = min(best, a.bidForHead(to, salt, fresh)|uint32(gap)<<12)
			} else if c := b.Follower(to); c != 0 {
				s := board.NewStep(c, to)
				turn := uint32(a.turn[s%board.StepCount])
				if turn == 0 {
					turn = fresh + uint32(a.noise[(s+salt)%board.StepCount])
				}
				best = min(best, turn<<16|uint32(gap)<<12|uint32(s))
			}
		}
		turn, s := best>>16, board.Step(best%board.StepCount)
		if turn >= idleTurn {
			if idle++; turn == never || idle > mostIdle {
				break
			}
			salt += 77
		}
		if held := a.turn[s]; held >= lateTurn {
			a.turn[s] = 0
		} else if held != 0 {
			a.turn[s] = a.again[held-firstTurn]
		}
		b.Fill(int(best>>12), s.Card())
		line = append(line, s)
	}
	a.trial = line
}

// bidForHead returns the earliest step to an empty head, under its turn. A 2 changes
// rows afresh only as a last resort, and only if that may let a 3 follow a 2.
func (a *annealer) bidForHead(head uint8, salt board.Step, fresh uint32) uint32 {
	b := &a.end
	best := uint32(never) << 16
	for two := uint8(1); two < 64; two += board.Stride {
		if !b.MayLead(two, head) {
			continue
		}
		s, from := board.NewStep(two, head), b.Cell[two]
		turn, noise := uint32(a.turn[s%board.StepCount]), uint32(a.noise[(s+salt)%board.StepCount])
		switch {
		case turn != 0 && (turn < lateTurn || !board.IsHead(from)):
		case !board.IsHead(from):
			turn = fresh + noise
		case b.At[head+1] == two+1:
			turn = idleTurn
		case b.At[head+1] == board.Gap || b.At[from+1] == board.Gap || b.At[from+1]%board.Stride == 2 && b.At[from+1] != two+1:
			turn = idleTurn + 1 + noise
		default:
			continue
		}
		best = min(best, turn<<16|uint32(s))
	}
	return best
}

// shortfall rates the end of the trial by the cards that do not follow their lower neighbour. It is 0 for a win.
func (a *annealer) shortfall() int {
	b := &a.end
	links, runs := 4*int(b.Length), 4*int(b.Length)
	for two := uint8(1); two < 64; two += board.Stride {
		linked := (b.LinksFrom(two+1) | b.LinksFrom(two+5)<<4) << 1
		if b.Leads(two) {
			linked |= 1
		}
		linked &= 1<<b.Length - 1
		links -= bits.OnesCount64(linked)
		runs -= bits.TrailingZeros64(^linked)
	}
	if links == 0 {
		return 0
	}
	return links*board.LinkMerit + runs*board.RunMerit
}
