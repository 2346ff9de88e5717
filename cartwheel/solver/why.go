package solver

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/internal/packed"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

// WhyLost says in a clause why a position cannot be won, if that can be seen without
// a search. Otherwise it returns "", whether or not it can be won. It may use the order of the pack.
func WhyLost(p cartwheel.Position) string { return words.Clause(LossFinding(p).Fact) }

// LossFinding is WhyLost in the form that this module's own tables draw. That form may change in any release.
func LossFinding(p cartwheel.Position) finding.Finding {
	if !isWhole(p) {
		return finding.Finding{}
	}
	var game packed.Game
	state, doubled := game.Open(p.Wheel)
	if doubled != card.None {
		return finding.About(finding.BothOnHub{Card: doubled}, finding.SpokeOf(doubled.Suit()))
	}
	game.Suppose(&state, p.Pack()...)
	switch {
	case game.HeapOutOfOrder(&state):
		return finding.About(finding.HeapOutOfOrder{}, finding.TheHeap)
	case !game.CanDigOut(&state):
		return finding.About(finding.HeapTooDeep{}, finding.TheHeap)
	}
	return finding.Finding{}
}

func isWhole(p cartwheel.Position) bool {
	_, err := p.Imagine(p.Pack())
	return err == nil && len(p.Hub()) > 0
}
