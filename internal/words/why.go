package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// These belong to the moves that are played out in answer to "Why?".
const (
	LabelWhy        = "Why?"
	HeadingWrongWay = "Not like this"
	HeadingRightWay = "Like this"

	WhyCardsAreBack = "The cards are back as they were."
	WhyNothing      = "there is nothing to show here; ask for a hint first"
	WhyCardIsHidden = "That would show a hidden card, so the moves stop here."
)

// WhyLine spells out the moves of one way, for a player who cannot watch them.
func WhyLine(moves []finding.Move) string {
	spelled := make([]string, len(moves))
	for i, move := range moves {
		spelled[i] = Move(move)
	}
	return Sentence(strings.Join(spelled, "; then "))
}

// CaptionWhyMove captions one move of a way, while its arrow is drawn.
func CaptionWhyMove(move finding.Move, isFirst bool) string {
	if isFirst {
		return "Suppose you " + instruction(move) + "…"
	}
	return "…then " + instruction(move) + "…"
}

// CaptionWrongEnd says what is amiss once the wrong move has been made.
func CaptionWrongEnd(fact finding.Fact) string {
	if slip, ok := fact.(finding.Slip); ok && slip.Afterwards != nil {
		return Sentence("now " + shortLoss(slip.Afterwards).clause)
	}
	return Sentence(wrongEnd(finding.Crux(fact)))
}

func wrongEnd(crux finding.Fact) string {
	switch f := crux.(type) {
	case finding.WaitsForHigher:
		return fmt.Sprintf("%s has left before %s could join it", f.Card.Symbol(), f.Higher.Symbol())
	case finding.WaitsForLower:
		if f.Instead.For != card.None {
			return fmt.Sprintf("%s now fills the place that %s needs", f.Card.Symbol(), f.Instead.For.Symbol())
		}
		return fmt.Sprintf("%s has followed %s too soon, as %[2]s has yet to move", f.Card.Symbol(), f.Lower.Symbol())
	case finding.HeadKept:
		return fmt.Sprintf("%s is taken before its time, which is when %s goes there", rowName(f.Row), f.For.Symbol())
	case finding.TwoLeads:
		return fmt.Sprintf("%s is taken, and %s needs it", rowName(f.Row), f.Two.Symbol())
	case finding.WantedForAnother:
		return "the gap that " + f.Card.Symbol() + " needs is filled"
	case finding.WaitsForMove:
		return f.Card.Symbol() + " has gone too soon"
	case finding.GoesElsewhere:
		return fmt.Sprintf("%s is %s, and the win needs it %s", f.Card.Symbol(), whereCardLies(f.NotTo), whereCardLies(f.To))
	case finding.BuiltBeforeTurn:
		return whyBeforeTurn(f)
	case finding.SpokeNeededCard:
		return shortLoss(finding.BothOnHub(f)).clause
	case finding.KeptForSpoke:
		return shortLoss(finding.BothOnHub(f)).clause
	case finding.SavesRimPlace:
		return f.HeapTop.Card.Symbol() + " has taken a place on the rim that a better card could have had"
	case finding.MoreUsefulLater:
		return f.Card.Symbol() + " is spent, and cannot help later"
	case finding.TurnsToLook:
		return "its place would go to a card that you have not seen"
	}
	return shortLoss(crux).clause
}

// CaptionRightEnd says what has been gained once the right moves have been made.
func CaptionRightEnd(fact finding.Fact) string {
	return Paragraph(Sentence(rightEnd(finding.Crux(fact))), chancesOfHint(fact))
}

// CaptionChainEnd is CaptionRightEnd for the moves that a hint's caption lists.
func CaptionChainEnd(gain finding.Gain, hint finding.Fact) string {
	return Paragraph(Sentence("those moves "+aimOf(gain)), chancesOfHint(hint))
}

// chancesOfHint gives "" for a hint that does not lead to a redeal.
func chancesOfHint(hint finding.Fact) string {
	switch f := hint.(type) {
	case finding.AimsDiffer:
		return chancesOfHint(f.Reason)
	case finding.HeadForRedeal:
		return chancesAfterRedeal(f.Chances)
	case finding.PlayOnAlone:
		return chancesAfterRedeal(f.Chances)
	}
	return ""
}

func rightEnd(crux finding.Fact) string {
	switch f := crux.(type) {
	case finding.WaitsForHigher:
		if f.Frees.For != card.None {
			return fmt.Sprintf("%s has joined %s, and left the place that %s needs", f.Higher.Symbol(), f.Card.Symbol(), f.Frees.For.Symbol())
		}
		return fmt.Sprintf("%s has joined %s, which has waited for just that", f.Higher.Symbol(), f.Card.Symbol())
	case finding.WaitsForLower:
		return fmt.Sprintf("%s has moved, so %s can follow it to the right place", f.Lower.Symbol(), f.Card.Symbol())
	case finding.HeadKept:
		return fmt.Sprintf("%s has come to %s, which was kept for it", f.For.Symbol(), rowName(f.Row))
	case finding.TwoLeads:
		return fmt.Sprintf("%s has %s%s", f.Two.Symbol(), rowName(f.Row), roomFor(f.Frees))
	case finding.SavesRimPlace:
		return "the next card may deserve a place on the rim more than " + f.HeapTop.Card.Symbol()
	case finding.KeptForSpoke:
		return f.Card.Symbol() + " stays until its Spoke is ready for it"
	case finding.MoreUsefulLater:
		return f.Card.Symbol() + " stays, and can be played when it does more good"
	case finding.TurnsToLook:
		return "you see the next card before you give it a place on the rim"
	case finding.FollowsGap:
		return "that " + whatLineGains(f)
	case finding.Builds:
		if f.LetsIn.Card != card.None {
			return weighHeapCard(f.LetsIn, true)
		}
	case finding.HeadForRedeal, finding.PlayOnAlone, finding.LineFillsRuns, finding.LeadsSomewhereNew, finding.PlaysOn:
		return "that is how the best way found begins"
	case finding.KeyAdvice, finding.LineWins, finding.WinsAnyPack, finding.WinsInTheOpen, finding.WaitsForMove,
		finding.WantedForAnother, finding.GoesElsewhere, finding.BuiltBeforeTurn, finding.SpokeNeededCard:
		return "this way leads to a win"
	}
	return Clause(crux)
}

func whatLineGains(f finding.FollowsGap) string {
	switch f.Rule {
	case finding.RuleRun:
		return "puts " + Count(len(f.Cards), "more card") + " in order"
	case finding.RuleNextPlace, finding.RuleSecondPlace:
		return "helps to put more cards in order"
	case finding.RuleLiveGap:
		return "leaves " + Count(f.Count, "gap") + " that a card can fill"
	case finding.RuleDyingGap:
		return "leaves fewer gaps to be stuck behind a king"
	case finding.RuleParkedKing:
		return "puts " + And(Symbols(f.Cards)) + " at a row's end, out of the way"
	}
	return "keeps play going longest"
}

func whyBeforeTurn(f finding.BuiltBeforeTurn) string {
	switch {
	case f.Covered:
		return "turning a card would bury " + f.Card.Symbol() + " in the heap"
	case f.LetsIn != card.None:
		return fmt.Sprintf("%s lets %s into the rim before a turn buries that card", f.Card.Symbol(), f.LetsIn.Symbol())
	}
	return f.Card.Symbol() + " must go before the next card is turned"
}
