package gapsearch

import (
	"os"
	"strconv"
)

func env(name string, d int) int {
	if v, err := strconv.Atoi(os.Getenv(name)); err == nil {
		return v
	}
	return d
}

var (
	temperature = int32(env("T", 270))
	linkWorth   = int32(env("LINK", 256))
	runWorth    = int32(env("RUN", 26))
	homeWorth   = int32(env("HOME", 0))
	boredom     = int32(env("BORE", 512))
	patience    = env("TAU", 2000)
	meanStride  = env("STRIDE", 8)
	freshSpan   = env("SPAN", 100)
	freshBack   = env("BACK", 20)
	multi       = env("MULTI", 30)
	multiSpan   = env("MSPAN", 50)
	twosToo     = env("TWO", 50)
	abort       = env("ABORT", 0)
	homeBore    = int32(env("HB", 0))
	tauGrow     = env("TG", 0)
	linkBore    = int32(env("LB", 16))
	keep        = env("KEEP", 0)
	cycle       = env("CYC", 0)
)

// A step's turn says when a playout makes it: of the legal steps, the earliest turn goes first.
const (
	specialTurn = 0 // stands for the steps of a gap that has a choice of cards
	firstTurn   = 64
	lateTurn    = 1 << 13
	never       = 1<<16 - 1
	// No playout repeats a step, and a card can reach at most 16 cells.
	maxLine = 48 * 16
)

// annealer looks for a win by simulated annealing over whole games.
type annealer struct {
	variant
	random source
	root   board
	cursor board // the held line's board after `at` steps
	at     int
	held   []step
	end    board
	score  int32
	merit  int32
	tried  board
	trial  []step
	trials int
	turn   [stepCount]uint16
	tedium [stepCount]int32
	lines  [2][maxLine]step
	tau    int
	decay  int
}

func (a *annealer) start(b board, v variant, seed source) {
	a.variant, a.random, a.root, a.cursor, a.end = v, seed, b, b, b
	a.at, a.trials, a.held, a.trial, a.score = 0, 0, a.lines[0][:0], a.lines[1][:0], -1<<30
	a.merit = a.score
	a.tau, a.decay = patience, patience/8
	clear(a.tedium[:])
	for s := range a.turn {
		switch c := step(s).card(); {
		case c == open+1:
			a.turn[s] = specialTurn
		case v.cards&bit(c) == 0:
			a.turn[s] = never
		default:
			a.turn[s] = uint16(firstTurn + a.random.below(freshSpan))
		}
	}
}

func (a *annealer) try(merit func(*annealer) int32) bool {
	a.moveCursor()
	a.postpone()
	a.tried = a.cursor
	b := &a.tried
	ok := a.playOut(b)
	if b.won(&a.variant) {
		a.held = append(a.held[:a.at], a.trial...)
		return true
	}
	for _, s := range a.trial {
		a.turn[s%stepCount] = uint16(firstTurn - freshBack + a.at + a.random.below(freshSpan))
	}
	if ok {
		worth := merit(a)
		if score := worth - a.boredomWith(b); score+a.random.surprise()*temperature>>8 >= a.score {
			a.held, a.end, a.score = append(a.held[:a.at], a.trial...), *b, score
			a.merit = worth
		}
	}
	a.restoreTurns(a.at)
	if a.trials++; a.trials%8 == 0 {
		a.tire()
	}
	return false
}

func (a *annealer) restoreTurns(from int) {
	for i := from; i < len(a.held); i++ {
		a.turn[a.held[i]%stepCount] = uint16(firstTurn + i)
	}
}

func (a *annealer) moveCursor() {
	to := a.at + 1 + a.random.below(2*meanStride)
	if to >= len(a.held)-keep {
		a.cursor, a.at = a.root, 0
		a.restoreTurns(0)
		to = a.random.below(min(len(a.held), meanStride))
	}
	for ; a.at < to; a.at++ {
		a.cursor.play(&a.variant, a.held[a.at])
		a.turn[a.held[a.at]%stepCount] = never
	}
}

func (a *annealer) postpone() {
	ahead := a.held[a.at:]
	if len(ahead) == 0 {
		return
	}
	a.delay(ahead[0])
	for a.random.below(100) < multi {
		a.delay(ahead[a.random.below(min(len(ahead), multiSpan))])
	}
	if ahead[0].to() == pool && a.random.below(100) < twosToo {
		for twos := allTwos &^ a.cursor.pooled; twos != 0; twos &= twos - 1 {
			a.delay(newStep(lowest(twos), pool))
		}
	}
}

func (a *annealer) delay(s step) { a.turn[s%stepCount] = uint16(lateTurn + a.random.below(256)) }

func (a *annealer) bid(b *board, i uint32) uint32 {
	to := b.gaps[i]
	return uint32(a.turn[newStep(b.at[(to-1)&63]+1, to)%stepCount])<<2 | i
}

func (a *annealer) playOut(b *board) bool {
	trial := a.trial[:0]
	first := step(0)
	if abort > 0 && a.at < len(a.held) && a.random.below(100) < abort {
		first = a.held[a.at]
	}
	for {
		best := min(a.bid(b, 0), a.bid(b, 1), a.bid(b, 2), a.bid(b, 3))
		if best>>2 == never {
			break
		}
		to := b.gaps[best&3]
		c := b.at[(to-1)&63] + 1
		from, s := b.cell[c&63], newStep(c, to)
		switch {
		case best>>2 == specialTurn:
			if s = a.earliest(b); s == 0 {
				a.trial = trial
				return true
			}
			fallthrough
		case isHead(from):
			b.play(&a.variant, s)
		default:
			b.gaps[best&3], b.at[from&63] = from, gap
			b.put(c, to)
		}
		a.turn[s%stepCount] = never
		trial = append(trial, s)
		if s == first {
			a.trial = trial
			return false
		}
	}
	a.trial = trial
	return true
}

func (a *annealer) earliest(b *board) step {
	var buffer [maxSteps]step
	best := uint32(never) << 16
	for _, s := range b.steps(&a.variant, &buffer) {
		best = min(best, uint32(a.turn[s%stepCount])<<16|uint32(s))
	}
	return step(best)
}

func one(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

func (a *annealer) boredomWith(b *board) int32 {
	var sum int32
	for c := uint8(twoSlot); c < twoSlot+a.length; c++ {
		sum += a.tedium[newStep(c, b.cell[c&63])%stepCount] + a.tedium[newStep(c+16, b.cell[(c+16)&63])%stepCount] +
			a.tedium[newStep(c+32, b.cell[(c+32)&63])%stepCount] + a.tedium[newStep(c+48, b.cell[(c+48)&63])%stepCount]
	}
	return sum >> 8
}

func orderliness(a *annealer) int32 {
	b := &a.tried
	var links, runs, home int32
	for two := uint8(twoSlot); two < 64; two += stride {
		inRun := one(b.leads(&a.variant, two))
		linked := one(b.follows(two + 1))
		links += inRun + linked
		runs += inRun + inRun&linked
		inRun &= linked
		for c := two + 2; c < two+a.length; c++ {
			cell := b.cell[c&63]
			linked = one(cell == b.cell[(c-1)&63]+1)
			inRun &= linked
			links += linked
			runs += inRun
			home += one((cell^c)%stride == 0)
		}
	}
	return links*linkWorth + runs*runWorth + home*homeWorth
}

func (a *annealer) tire() {
	d := boredom << 11 / int32(a.tau)
	for cards := a.cards; cards != 0; cards &= cards - 1 {
		c := lowest(cards)
		cell := a.end.cell[c]
		x := d
		if (cell^c)%stride == 0 || cell == pool {
			x = d * homeBore >> 4
		} else if a.end.follows(c) {
			x = d * linkBore >> 4
		}
		a.tedium[newStep(c, cell)%stepCount] += x
	}
	if a.trials >= a.decay {
		a.tau = patience + min(a.trials*tauGrow/100, 200000)
		a.decay = a.trials + a.tau/8
		for i := range a.tedium {
			a.tedium[i] -= a.tedium[i] >> 3
		}
	}
	a.score = a.merit - a.boredomWith(&a.end)
}
