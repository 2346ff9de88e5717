package words

import (
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// These functions end the caption of a hint that warns of no other move. Each gives "" for the other game's facts.

func gapsPurpose(fact finding.Fact, around Surroundings) Caption {
	switch f := fact.(type) {
	case finding.KeyAdvice:
		if f.EndsTheGame {
			return Caption{Text: " to win the game"}
		}
		gain := opensAnd(around, keepsWinnable)
		if len(f.Allowed) == 1 {
			gain.Text = ", the only card that can move" + gain.Text
		} else {
			gain.Text += ". No move here is a mistake"
		}
		return gain
	case finding.LineWins:
		if f.Moves == 1 {
			return Caption{Text: " to win the game"}
		}
		return opensAnd(around, fmt.Sprintf("leads to a win in %d moves", f.Moves))
	case finding.LineFillsRuns:
		return Caption{Text: fmt.Sprintf(": no win is in sight, but this way %d cards get into order", f.InRuns)}
	case finding.FollowsGap:
		return linePurpose(f, around)
	case finding.ByMethod:
		return opensAnd(around, "is the method's move")
	case finding.HeadForRedeal, finding.PlayOnAlone:
		return opensAnd(around, "leads to a better redeal")
	case finding.RedealNow:
		if f.Blocked {
			return Caption{Text: ": no card can move, and the cards already in order will stay"}
		}
		return Caption{Text: " now: no win is in sight, and more moves would not improve your chance"}
	case finding.LeadsSomewhereNew:
		return Caption{Text: ": nothing better is in sight, and it leads somewhere new"}
	}
	return Caption{}
}

// mostCardsNamed is how many cards a caption lists before it counts them instead.
const mostCardsNamed = 3

// linePurpose says what a line of the method gains, in which each card fills the gap that the last has left.
func linePurpose(f finding.FollowsGap, around Surroundings) Caption {
	chain := fmt.Sprintf(": it starts a chain of %d moves that ", len(f.Line))
	if around.Blocker != card.None {
		blocks := "blocks " + rowName(around.Blocked) + " from being put in order"
		if around.Blocker == f.Line[0] {
			return Caption{Text: ": where it lies, it " + blocks}
		}
		return Caption{Text: chain + "clears away " + around.Blocker.Symbol() + ". That card " + blocks, Names: []card.Card{around.Blocker}}
	}
	var names []card.Card
	if f.Rule == finding.RuleParkedKing || f.Rule == finding.RuleRun && len(f.Cards) <= mostCardsNamed {
		names = f.Cards
	}
	if len(f.Line) <= 1 {
		return Caption{Text: ": that " + shortGain(f), Names: names}
	}
	return Caption{Text: chain + shortGain(f), Names: names}
}

func shortGain(f finding.FollowsGap) string {
	switch f.Rule {
	case finding.RuleRun:
		if len(f.Cards) > mostCardsNamed {
			return fmt.Sprintf("puts %d more cards in order", len(f.Cards))
		}
		return "puts " + And(Symbols(f.Cards)) + " in order"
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

func cartwheelPurpose(fact finding.Fact, move finding.Move, around Surroundings) string {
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
		return whyThatPile(f, move.From)
	case finding.NothingFits:
		return ", as no card on show fits the Hub or a Spoke"
	case finding.KeptForSpoke:
		return ": " + saveForSpoke(f.Card, around)
	case finding.MoreUsefulLater:
		return ": " + f.Card.Symbol() + " fits now, but looks more useful later"
	case finding.SavesRimPlace:
		return fmt.Sprintf(" first: playing %s now would bring %s onto the rim, where it may be stuck for long",
			f.Card.Symbol(), f.HeapTop.Card.Symbol())
	case finding.TurnsToLook:
		return " before playing " + f.Card.Symbol() + ", to see which card would fill its place"
	}
	return ""
}

func whyThatPile(f finding.Builds, from finding.Place) string {
	name := f.Card.Symbol()
	switch {
	case f.Card.Suit() == card.Spades:
		return ", the only pile that takes spades"
	case f.Twin == finding.TheHub:
		return ", as the Hub already has the other " + name
	case f.Twin.Area == finding.Spoke:
		return ", as its Spoke already has the other " + name
	}
	gain := "free its place"
	if from == finding.TheHeap {
		gain = "shrink the heap"
	}
	otherPile := "the Hub"
	if f.To == finding.TheHub {
		otherPile = "its Spoke"
	}
	return fmt.Sprintf(" to %s; the other %s, %s, can go to %s", gain, name, whereUnbuilt(f.Twin), otherPile)
}

// FootnoteHint gives what a hint's caption has no room for, if there is anything.
func FootnoteHint(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.AimsDiffer:
		return FootnoteHint(f.Reason)
	case finding.ByMethod:
		return FootnoteHint(f.Why)
	case finding.HeadForRedeal:
		return shortChances(f.Chances)
	case finding.PlayOnAlone:
		return shortChances(f.Chances)
	case finding.RedealNow:
		return shortChances(f.Chances)
	}
	return ""
}

func shortChances(c finding.Chances) string {
	return fmt.Sprintf("Your chance of winning after the redeal: %s on your own, %s with the coach's hints.", Chance(c.Solo), Chance(c.Coached))
}
