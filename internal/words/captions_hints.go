package words

import (
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// These functions end the caption of a hint that warns of no other move. Each gives "" for the other game's facts.

func gapsPurpose(fact finding.Fact, opens string) string {
	opening := ""
	if opens != "" {
		opening = "opens a gap for " + opens + " and "
	}
	switch f := fact.(type) {
	case finding.KeyAdvice:
		if f.EndsTheGame {
			return " to win the game"
		}
		if len(f.Allowed) == 1 {
			return ", the only card that can move: it " + opening + "keeps the win"
		}
		return ": it " + opening + "keeps the win, as any move here does"
	case finding.LineWins:
		if f.Moves == 1 {
			return " to win the game"
		}
		return fmt.Sprintf(": it %sleads to a win in %d moves", opening, f.Moves)
	case finding.LineFillsRuns:
		return fmt.Sprintf(": no win is in sight, but this way %d cards get into order", f.InRuns)
	case finding.FollowsGap:
		return followUp(f) + ": that " + shortGain(f)
	case finding.ByMethod:
		return ": it " + opening + "is the method's move"
	case finding.HeadForRedeal, finding.PlayOnAlone:
		return ": it " + opening + "leads to a better redeal"
	case finding.RedealNow:
		if f.Blocked {
			return ": no card can move, and the cards already in order will stay"
		}
		return " now: no win is in sight, and more moves would not improve your chance"
	case finding.LeadsSomewhereNew:
		return ": nothing better is in sight, and it leads somewhere new"
	}
	return ""
}

// followUp names the cards that follow the first of a line, if they are few.
func followUp(f finding.FollowsGap) string {
	switch {
	case len(f.Line) <= 1:
		return ""
	case len(f.Line) <= 3:
		return ", then " + And(Symbols(f.Line[1:]))
	}
	return ", then fill each new gap"
}

func shortGain(f finding.FollowsGap) string {
	switch f.Rule {
	case finding.RuleRun:
		if len(f.Cards) > 3 {
			return fmt.Sprintf("puts %d more cards in order", len(f.Cards))
		}
		return "puts " + And(Symbols(f.Cards)) + " in order"
	case finding.RuleNextPlace, finding.RuleSecondPlace:
		if len(f.Rows) > 0 {
			return "helps to clear the way in " + rowName(f.Rows[0])
		}
	case finding.RuleLiveGap:
		return "leaves " + Count(f.Count, "gap") + " that a card can fill"
	case finding.RuleDyingGap:
		return "leaves fewer gaps to be stuck behind a king"
	case finding.RuleParkedKing:
		return "puts " + And(Symbols(f.Cards)) + " at a row's end, out of the way"
	}
	return "keeps play going longest"
}

func cartwheelPurpose(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.WinsAnyPack:
		return fmt.Sprintf(": it wins, however the pack's last %s may lie", Count(f.PackLeft, "card"))
	case finding.WinsInTheOpen:
		if f.Moves == 1 {
			return " to win the game"
		}
		return fmt.Sprintf(": every card is known, and this wins in %d moves", f.Moves)
	case finding.PlaysOn:
		return " to play on, though " + whyNoWin(f)
	case finding.HeapGoesFirst:
		return ": under these rules, a heap card that fits goes first"
	case finding.Builds:
		return whyThatPile(f)
	case finding.NothingFits:
		return ", as no card on show fits the Hub or a Spoke"
	case finding.KeptForSpoke:
		return ", and keep " + f.Card.Symbol() + " for its Spoke: the Hub has the other one"
	case finding.MoreUsefulLater:
		return ": " + f.Card.Symbol() + " fits now, but looks more useful later"
	case finding.SavesRimPlace:
		return fmt.Sprintf(": playing %s now would spend its place on the heap's %s", f.Card.Symbol(), f.HeapTop.Card.Symbol())
	case finding.TurnsToLook:
		return " before playing " + f.Card.Symbol() + ", to see which card would fill its place"
	}
	return ""
}

func whyThatPile(f finding.Builds) string {
	name := f.Card.Symbol()
	switch {
	case f.Card.Suit() == card.Spades:
		return ", the only pile that takes spades"
	case f.Twin == finding.TheHub:
		return ", as the Hub already has the other " + name
	case f.Twin.Area == finding.Spoke:
		return ", as its Spoke already has the other " + name
	case f.To == finding.TheHub:
		return "; the other " + name + " can go to its Spoke later"
	}
	return "; the other " + name + " can go to the Hub later"
}

// FootnoteHint gives what a hint's caption has no room for, if there is anything.
func FootnoteHint(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.AimsDiffer:
		return FootnoteHint(f.Reason)
	case finding.ByMethod:
		return FootnoteHint(f.Why)
	case finding.MethodWins:
		// Where a card must wait, the caption has enough to say.
		if follows, ok := finding.Crux(f.Method).(finding.FollowsGap); ok && restraint(finding.Crux(f), "waits") == "" {
			return "The method plays it too: following its gap " + shortGain(follows) + "."
		}
	case finding.HeadForRedeal:
		return shortChances(f.Chances)
	case finding.PlayOnAlone:
		return shortChances(f.Chances)
	case finding.RedealNow:
		return shortChances(f.Chances)
	case finding.SavesRimPlace:
		return Sentence(weighHeapCard(f.HeapTop, false))
	case finding.Builds:
		if f.LetsIn.Card != card.None {
			return "The heap's " + f.LetsIn.Card.Symbol() + " takes its place."
		}
	}
	return ""
}

func shortChances(c finding.Chances) string {
	return fmt.Sprintf("Chance after the redeal: %s alone, %s with the coach.", Chance(c.Solo), Chance(c.Coached))
}
