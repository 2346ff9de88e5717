// Package method is a way of playing the Cartwheel that a person can learn: a few ordered
// rules, and a small score that says whether to build from the rim or to turn. The strategy
// page of the manual gives it in full. It uses only the cards on show, the size of the pack,
// and the Hub's cards whose twins are still needed.
package method

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// Rule is the part of the method that settles a move.
type Rule int

// The rules, in the order of the strategy page.
const (
	HeapToSpoke Rule = iota // the heap's card fits its Spoke
	HeapToHub               // the heap's card is the best that the Hub can have
	Build                   // the score is high enough to build from the rim
	HoldBack                // it is too low, so the build waits and a card is turned
	AlwaysBuild             // the pack is empty or refills the rim, so nothing is gained by waiting
	NoBuild                 // nothing fits but a reserved card, so a card is turned
	Forced                  // the rules of the game leave no move that the method would choose
)

// Choice is the method's move, with all that went into it.
type Choice struct {
	Move cartwheel.Move
	Rule Rule

	// Build is the build that the method picked, and Card its card. It is Move itself
	// unless the Rule is HoldBack. Both are zero for NoBuild.
	Build cartwheel.Move
	Card  card.Card
	Spare bool // Card would go to the Hub, and no Spoke can miss it

	// Barred is a reserved card that fits the Hub and was passed over, if there is one.
	Barred card.Card

	// The rest is given when the Rule is Build or HoldBack.
	HeapTop card.Card // the card that the build lets into the rim, or none if the heap is empty
	Counts  Counts
	Score   int // the method builds when this is 0 or more
}

// Choose returns the method's move, or false if the game is over. It depends on the wheel alone.
func Choose(w cartwheel.Wheel) (Choice, bool) { return Printed().Choose(w, Reserved(w)) }

// Choose returns the move that the method makes with these points, for a
// player who has these reserved cards in mind. It reports false if the game is over.
func (p Points) Choose(w cartwheel.Wheel, reserved []card.Card) (Choice, bool) {
	legal := w.AppendMoves(make([]cartwheel.Move, 0, cartwheel.RimSize))
	if len(legal) == 0 {
		return Choice{}, false
	}
	v := look(&w, reserved)
	build, barred := v.pick(legal)
	choice := Choice{Move: build, Build: build, Barred: barred}
	mayTurn := slices.Contains(legal, cartwheel.Turn)
	switch {
	case build == 0 && mayTurn:
		return Choice{Move: cartwheel.Turn, Rule: NoBuild, Barred: barred}, true
	case build == 0:
		choice = Choice{Move: legal[0], Rule: Forced, Build: legal[0]}
	case build == cartwheel.Build(cartwheel.Heap, cartwheel.Spoke):
		choice.Rule = HeapToSpoke
	case build.Source() == cartwheel.Heap:
		choice.Rule = HeapToHub
	case !mayTurn || w.Rules().Refill != cartwheel.HeapFirst:
		choice.Rule = AlwaysBuild
	default:
		choice.Rule = Build
		choice.HeapTop = v.heapTop
		choice.Counts = v.count(build)
		choice.Score = p.Score(choice.Counts)
		if choice.Score < 0 {
			choice.Move, choice.Rule = cartwheel.Turn, HoldBack
		}
	}
	choice.Card = v.cardOf(choice.Build)
	choice.Spare = choice.Build.Target() == cartwheel.Hub && v.spare(choice.Card)
	return choice, true
}

// view is what the method reads from a wheel, and what it has in mind.
type view struct {
	wheel    *cartwheel.Wheel
	rim      [cartwheel.RimSize]card.Card
	heapTop  card.Card
	hubWants card.Rank
	onRim    [256]uint8 // copies, by card
	reserved [256]bool  // by card
}

func look(w *cartwheel.Wheel, reserved []card.Card) view {
	v := view{wheel: w, rim: [cartwheel.RimSize]card.Card(w.Rim()), heapTop: w.At(cartwheel.Heap), hubWants: w.HubWants()}
	for _, c := range v.rim {
		v.onRim[c]++
	}
	for _, c := range reserved {
		v.reserved[c] = true
	}
	return v
}

func (v *view) cardOf(build cartwheel.Move) card.Card {
	if build.Source() == cartwheel.Heap {
		return v.heapTop
	}
	return v.rim[build.Source()-1]
}

// pick returns the one build that the method considers, if any, and a reserved card that it passes over.
func (v *view) pick(legal []cartwheel.Move) (build cartwheel.Move, barred card.Card) {
	var toSpoke, toHub cartwheel.Move
	for _, m := range legal {
		if m == cartwheel.Turn {
			continue
		}
		c := v.cardOf(m)
		switch {
		case m.Target() == cartwheel.Spoke:
			if toSpoke == 0 || m.Source() == cartwheel.Heap {
				toSpoke = m
			}
		case v.reserved[c]:
			barred = c
		case toHub == 0 || v.suitsHubBetter(m, toHub):
			toHub = m
		}
	}
	onlyHubTakesHeap := toHub.Source() == cartwheel.Heap && toSpoke.Source() != cartwheel.Heap
	if toSpoke == 0 || onlyHubTakesHeap {
		return toHub, barred
	}
	return toSpoke, barred
}

// suitsHubBetter compares a build with one from an earlier rim place. The heap wins a tie.
func (v *view) suitsHubBetter(later, earlier cartwheel.Move) bool {
	lead := v.spareness(v.cardOf(later)) - v.spareness(v.cardOf(earlier))
	return lead > 0 || lead == 0 && later.Source() == cartwheel.Heap
}

// spareness is how far a card is above its Spoke, and more than any such distance for a spare card.
func (v *view) spareness(c card.Card) int {
	if v.spare(c) {
		return ranks
	}
	return stepsToSpoke(v.wheel, c)
}

// spare reports whether a card on show is a spade, or has its twin on its Spoke or on show too.
func (v *view) spare(c card.Card) bool {
	onShow := v.onRim[c]
	if c == v.heapTop {
		onShow++
	}
	return !needed(v.wheel, c) || onShow == 2
}
