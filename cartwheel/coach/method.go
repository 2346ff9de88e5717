package coach

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/method"
	"github.com/patience/patience/internal/finding"
)

// MethodFinding returns the method's move, and why it prefers that to another legal move, which may be the
// zero Move. The finding is empty if the method has no say. It is in the form that this module's own
// tables draw, which may change in any release; package method has the lasting one.
func MethodFinding(w cartwheel.Wheel, other cartwheel.Move) (cartwheel.Move, finding.Finding) {
	choice, ok := method.Choose(w)
	if !ok || choice.Move == other || choice.Rule == method.Forced {
		return choice.Move, finding.Finding{}
	}
	found := reason(&w, choice.Move)
	found.Fact = finding.ByMethod{Rule: ruleAgainst(&w, choice, other), Why: found.Fact}
	return choice.Move, found
}

// ruleAgainst names the first rule of the method that another move breaks.
func ruleAgainst(w *cartwheel.Wheel, choice method.Choice, other cartwheel.Move) finding.MethodRule {
	isBuild := other != 0 && other != cartwheel.Turn
	toHub := isBuild && other.Target() == cartwheel.Hub
	switch {
	case choice.Rule == method.NoBuild || toHub && w.Doubles(w.At(other.Source())):
		return finding.RuleReserved
	case choice.Rule == method.HeapToSpoke:
		return finding.RuleHeapToSpoke
	case choice.Rule == method.HeapToHub:
		return finding.RuleHeapToHub
	case toHub && (choice.Build.Target() == cartwheel.Hub && other != choice.Build || other.Source() == cartwheel.Heap):
		return finding.RuleHubsPick
	case choice.Rule == method.HoldBack:
		return finding.RuleHoldBack
	case isBuild:
		return finding.RuleRimsBuild
	}
	return finding.RuleBuild
}

// weighHeapCard gives the method's view of the card that a build from the rim would let in, if that is the heap's.
func weighHeapCard(w *cartwheel.Wheel, build cartwheel.Move) finding.HeapCard {
	top := heapRefill(w)
	if top == card.None || build.Source() == cartwheel.Heap {
		return finding.HeapCard{}
	}
	counts := method.Count(*w, build)
	weighed := finding.HeapCard{
		Card:        top,
		NearSpoke:   counts[method.NearSpoke] > 0,
		MissingRank: counts[method.MissingRank] > 0,
		DueOnHub:    counts[method.DueOnHub] > 0,
		Reserved:    w.Doubles(top),
		InHand:      counts[method.InHand],
	}
	if top.Suit() != card.Spades && copies(w.Rim(), top) == 0 {
		weighed.AboveSpoke = max(int(top.Rank())-int(w.Spoke(top.Suit())), 0)
	}
	return weighed
}
