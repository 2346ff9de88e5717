package key

import (
	"context"
	"math/bits"
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/games/gaps/wins"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

const (
	mostStates = 200_000 // for one check
	lineCost   = 256
	temp       = 200
	slack      = 256
	bonus      = 256
	margin     = 128
	stray      = 5000
	rate       = 4
	floor      = 20
)

// rescueNodes is the most that FromWin spends on finding another win.
const rescueNodes = 200_000

// FromWin returns the key of a win, with no hold that it can do without, in a few milliseconds.
// A key cannot describe some wins that bring a card to one place twice; it is then the key
// of a win nearby. FromWin gives false if it finds none, or if the moves do not win without a redeal.
func FromWin(t gaps.Tableau, win []gaps.Move) (Key, bool) {
	m := meter.Start(context.Background(), search.Limits{Nodes: rescueNodes})
	return find(&m, t, win, true)
}

// Smallest starts from a win, and searches the wins around it for the smallest key.
// A node is about one game played out. The key of the win itself is found whatever the limits.
func Smallest(ctx context.Context, t gaps.Tableau, win []gaps.Move, limits search.Limits) (Key, bool) {
	m := meter.Start(ctx, limits)
	return find(&m, t, win, false)
}

// finder is one search for a key.
type finder struct {
	deriver
	checker checker
	spare   [2][wins.Steps]uint8 // by reason and stay: how often of late such a hold could be dropped, in 256ths
	tried   seenSet

	best    Key
	bestWin []wins.Step
	size    int
}

func find(m *meter.Meter, t gaps.Tableau, win []gaps.Move, anyKey bool) (Key, bool) {
	line, won := wins.PackWin(t, win)
	if !won || len(line) > wins.MaxLine {
		return Key{}, false
	}
	const none = 2 * wins.MaxLine
	f := &finder{size: none, bestWin: line}
	f.root = wins.Pack(t)
	f.checker.root = f.root
	f.tried.clear()
	f.consider(line)
	if f.size == 0 || anyKey && f.size != none {
		return f.best, true
	}
	a := &wins.Annealer{Cost: f.cost, Temperature: temp, Slack: slack, Bonus: bonus}
	a.Start(f.root, line)
	last := slices.Clone(line)
	for lost := 0; (!anyKey || f.size == none) && m.Spend(); lost++ {
		if line, cost := a.Try(); line != nil {
			if cost < f.size*lineCost+margin {
				f.consider(line)
			}
			if a.Won() {
				last = append(last[:0], line...)
			}
		}
		if a.Won() {
			lost = 0
		} else if lost > stray {
			a.Start(f.root, f.bestWin)
		}
		for ; f.checker.steps > 0 && m.Spend(); f.checker.steps -= 100 {
		}
	}
	return f.best, f.size != none
}

// cost estimates the size of a line's key.
func (f *finder) cost(line []wins.Step) int {
	f.derive(line)
	cost := len(f.twos) * 256
	for _, h := range f.holds {
		if cost += 256 - int(*f.spareOf(h)); h.ambiguous {
			cost += 256 - int(*f.spareOf(h))
		}
	}
	return cost * lineCost >> 8
}

func (f *finder) spareOf(h hold) *uint8 { return &f.spare[min(h.gap, 1)][h.stay%wins.Steps] }

// consider drops what holds it can from the key of a win, and keeps the key if it is the smallest yet.
func (f *finder) consider(line []wins.Step) {
	f.derive(line)
	var id uint64
	for _, s := range f.twos {
		id = wins.Mix(id + uint64(s))
	}
	for _, h := range f.holds {
		id += wins.Mix(uint64(h.stay)<<16 | uint64(h.until))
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
		spare, aim := f.spareOf(h), 0
		if likely>>i&1 == 0 {
			aim = 255 - floor
		}
		*spare = uint8(int(*spare) + (aim-int(*spare))/rate)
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
		if likely = all; !proved(all) {
			return
		}
	}
	for before := uint64(0); before != likely; {
		before, likely = likely, f.drop(likely, proved)
	}
	if size := len(f.twos) + bits.OnesCount64(likely); size < f.size {
		f.best, f.size, f.bestWin = f.unpack(likely), size, slices.Clone(line)
	}
}

// drop leaves out each hold in turn, the last first, and keeps it out if the rest pass a test.
func (f *finder) drop(holds uint64, pass func(uint64) bool) uint64 {
	for untried := holds; untried != 0; {
		last := uint64(1) << (bits.Len64(untried) - 1)
		if untried &^= last; pass(holds &^ last) {
			holds &^= last
		}
	}
	return holds
}

func (f *finder) unpack(holds uint64) Key {
	k := Key{Twos: wins.Moves(f.twos)}
	for i, h := range f.holds {
		if holds>>i&1 == 0 {
			continue
		}
		plain := Hold{
			Card: wins.UnpackCard(h.stay.Card()), At: wins.PlaceOf(h.stay.To()),
			Until: wins.UnpackCard(h.until.Card()), Reaches: wins.PlaceOf(h.until.To()),
		}
		if h.gap != 0 {
			plain.Gap = wins.PlaceOf(h.gap)
		}
		if h.taker != 0 {
			plain.For = wins.UnpackCard(h.taker)
		}
		k.Holds = append(k.Holds, plain)
	}
	return k
}
