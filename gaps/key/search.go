package key

import (
	"context"
	"math/bits"
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
	"github.com/patience/patience/gaps/internal/wins"
	"github.com/patience/patience/search"
)

const (
	mostStates  = 200_000 // that one check visits before it keeps a hold
	rescueNodes = 200_000 // that FromWin spends on finding another win
	// A search gives up when it has found nothing better for this many nodes for each move of its win.
	idleNodesPerMove = 20_000
	stepsInNode      = 150 // of the checker's cost as much as one trial

	lineCost = board.LinkMerit / 2 // of a line of a key
	// The holds of a win are tried for dropping if its estimate is less than this above the best size.
	margin = lineCost * 3 / 2
)

// FromWin returns the key of a win, with no hold that it can do without, in a few milliseconds.
// A key cannot describe some wins that bring a card to one place twice; it is then the key
// of a win nearby. FromWin gives false if it finds none, or if the moves do not win without a redeal.
func FromWin(t gaps.Tableau, win []gaps.Move) (Key, bool) {
	return find(context.Background(), t, win, search.Limits{Nodes: rescueNodes}, true)
}

// Smallest starts from a win, and searches the wins around it for the smallest key.
// It stops short of its limits once it has long found none smaller. A node is about one
// game played out. The key of the win itself is found whatever the limits.
func Smallest(ctx context.Context, t gaps.Tableau, win []gaps.Move, limits search.Limits) (Key, bool) {
	return find(ctx, t, win, limits, false)
}

// finder is one search for a key.
type finder struct {
	deriver
	checker checker
	spare   [2][board.StepCount]uint8 // by reason and stay: how often of late such a hold could be dropped, in 256ths
	tried   seenSet

	best    Key
	bestWin []board.Step
	size    int
}

func find(ctx context.Context, t gaps.Tableau, win []gaps.Move, limits search.Limits, anyKey bool) (Key, bool) {
	line, won := board.PackWin(t, win)
	if !won || len(line) > wins.MaxLine {
		return Key{}, false
	}
	const none = 2 * wins.MaxLine
	f := &finder{size: none, bestWin: line}
	f.root = board.Pack(t)
	f.checker.root = f.root
	f.tried.clear()
	f.consider(line)
	if anyKey && f.size != none {
		return f.best, true
	}
	s := wins.NewSearch(ctx, t, line, wins.Goal{Cost: f.cost, Slack: lineCost}, limits)
	least := f.root.LooseTwos()
	wait := int64(idleNodesPerMove * len(line))
	if t.Ranks() < 9 || len(line) < 50 {
		wait /= 20 // there are few wins to look through
	}
	for giveUp := wait; f.size > least && (f.size == none || !anyKey) && s.Nodes() < giveUp && s.Spend(); {
		if win, cost := s.Try(); win != nil && cost < f.size*lineCost+margin {
			before := f.size
			f.consider(win)
			if f.size < before {
				s.Best = f.bestWin
				giveUp = s.Nodes() + wait
			}
			s.Charge(f.checker.steps / stepsInNode)
			f.checker.steps %= stepsInNode
		}
	}
	return f.best, f.size != none
}

// cost estimates the size of a line's key.
func (f *finder) cost(line []board.Step) int {
	f.derive(line)
	cost := len(f.twos) * 256
	for _, h := range f.holds {
		need := 256 - int(*f.spareOf(h))
		if h.ambiguous {
			need *= 2
		}
		cost += need
	}
	return cost * lineCost >> 8
}

func (f *finder) spareOf(h hold) *uint8 { return &f.spare[min(h.gap, 1)][h.stay%board.StepCount] }

// consider drops what holds it can from the key of a win, and keeps the key if it is the smallest yet.
func (f *finder) consider(line []board.Step) {
	f.derive(line)
	var id uint64
	for _, s := range f.twos {
		id = board.Mix(id + uint64(s))
	}
	for _, h := range f.holds {
		id += board.Mix(uint64(h.stay)<<16 | uint64(h.until))
	}
	if len(f.holds) > mostHolds || !f.tried.add(id|1) {
		return
	}
	k := &f.checker
	k.load(f.twos, f.holds)
	var all uint64
	for i, h := range f.holds {
		if !h.ambiguous {
			all |= 1 << i
		}
	}
	if bits.OnesCount64(all) < len(f.holds) && !k.survives(all, 8) {
		for _, h := range f.holds {
			if h.ambiguous {
				*f.spareOf(h) /= 2
			}
		}
		return
	}
	// A few orders of play show most holds to be needed, and so whether a proof is worth its time.
	likely := f.drop(all, func(holds uint64) bool { return k.survives(holds, 5) })
	for i, h := range f.holds {
		spare := f.spareOf(h)
		aim := 0
		if likely>>i&1 == 0 {
			aim = 235
		}
		*spare = uint8(int(*spare) + (aim-int(*spare))/4)
	}
	if len(f.twos)+bits.OnesCount64(likely) >= f.size {
		return
	}
	if !k.survives(likely, 40) {
		likely = f.drop(all, func(holds uint64) bool { return k.survives(holds, 40) })
		if len(f.twos)+bits.OnesCount64(likely) >= f.size {
			return
		}
	}
	proved := func(holds uint64) bool { return k.survives(holds, 8) && k.proves(holds, mostStates) }
	if !proved(likely) {
		likely = all
		if !proved(all) {
			return
		}
	}
	for before := uint64(0); before != likely; {
		before, likely = likely, f.drop(likely, proved)
	}
	if size := len(f.twos) + bits.OnesCount64(likely); size < f.size {
		f.best = f.unpack(likely)
		f.size = size
		f.bestWin = slices.Clone(line)
	}
}

// drop leaves out each hold in turn, the last first, and keeps it out if the rest pass a test.
func (f *finder) drop(holds uint64, pass func(uint64) bool) uint64 {
	for untried := holds; untried != 0; {
		last := uint64(1) << (bits.Len64(untried) - 1)
		untried &^= last
		if pass(holds &^ last) {
			holds &^= last
		}
	}
	return holds
}

func (f *finder) unpack(holds uint64) Key {
	k := Key{Twos: board.Moves(f.twos)}
	for i, h := range f.holds {
		if holds>>i&1 == 0 {
			continue
		}
		plain := Hold{
			Card: board.UnpackCard(h.stay.Card()), At: board.PlaceOf(h.stay.To()),
			Until: board.UnpackCard(h.until.Card()), Reaches: board.PlaceOf(h.until.To()),
		}
		if h.gap != 0 {
			plain.Gap = board.PlaceOf(h.gap)
		}
		if h.taker != 0 {
			plain.For = board.UnpackCard(h.taker)
		}
		k.Holds = append(k.Holds, plain)
	}
	return k
}
