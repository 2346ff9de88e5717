package keyreason

import (
	"slices"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
)

func TestAChainKeepsTheWinAndMakesItsGain(t *testing.T) {
	chains := map[finding.GainKind]int{}
	eachKey(t, 9, 30, func(k *tableauKey) {
		now := k.now
		win, _ := k.key.Win(now)
		for ; len(win) > 0; win = win[1:] {
			gain := NearestGain(now, win, 5)
			if len(gain.Chain) > 1 {
				chains[gain.Kind]++
			}
			checkGain(t, now, win, gain)
			now = After(now, win[0])
		}
	})
	for _, kind := range []finding.GainKind{finding.LengthensRun, finding.FreesNextPlace, finding.ParksKing} {
		if chains[kind] == 0 {
			t.Errorf("no chain has a gain of kind %d", kind)
		}
	}
}

// checkGain plays the chain, looks for its gain, and then plays the rest of the win.
func checkGain(t *testing.T, start gaps.Tableau, win []gaps.Move, gain finding.Gain) {
	t.Helper()
	var chain []gaps.Move
	rest := slices.Clone(win)
	for _, traced := range gain.Chain {
		move, _ := gaps.ParseMove(traced.Spelling)
		chain = append(chain, move)
		i := slices.Index(rest, move)
		rest = slices.Delete(rest, i, i+1)
	}
	end, err := start.Imagine(0).Replay(chain)
	if err != nil {
		t.Fatalf("%v: %v", chain, err)
	}
	if chain[0] != win[0] {
		t.Errorf("%v does not begin as %v does", chain, win)
	}
	last := gain.Chain[len(gain.Chain)-1]
	isMade := map[finding.GainKind]bool{
		finding.NoGain:         true,
		finding.LengthensRun:   end.Runs()[last.To.Row-1] >= last.To.Column,
		finding.FreesNextPlace: end.Runs()[last.From.Row-1] == last.From.Column-1,
		finding.ParksKing:      last.To.Column == start.Ranks(),
		finding.OpensGap:       slices.Contains(end.Moves(), gaps.Follow(gain.For)),
	}
	if !isMade[gain.Kind] {
		t.Errorf("%v does not make the gain %+v", chain, gain)
	}
	if won, err := end.Replay(rest); err != nil || !won.Won() {
		t.Errorf("after %v, the rest of %v does not win: %v", chain, win, err)
	}
}
