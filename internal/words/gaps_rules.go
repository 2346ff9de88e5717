package words

import (
	"fmt"

	"github.com/patience/patience/card"
)

// What the menus and the rules page say of Gaps.
const (
	GapsTitle    = "Gaps"
	GapsSummary  = "Move cards into the gaps until each row is one suit, from 2 to king."
	GapsNotation = "A move is written as its card, such as 8C or TH. A 2 also names its row, as in 2H@3. The redeal is written redeal."
)

// RuleText describes a rule set, or an option that can be added to one.
type RuleText struct {
	Title   string // an option's is a phrase
	Summary string
}

// GapsRuleTexts describes each rule set and each option that is on or off, by the name that the rules spell.
var GapsRuleTexts = map[string]RuleText{
	"book":        {"Book", "One redeal, when nothing can move"},
	"one-deal":    {"One-deal", "No redeal"},
	"basic":       {"Basic", "No redeal, and each row has its own suit"},
	"montana":     {"Montana", "Two redeals, at any time; deal numbers are not PySolFC's"},
	"aisleriot":   {"Aisleriot", "Two redeals, when nothing can move; placed 2s stay put"},
	"addiction":   {"Addiction", "Three redeals, at any time, which scatter the gaps"},
	"blue-moon":   {"Blue Moon", "An ace heads each row; two redeals, at any time"},
	"red-moon":    {"Red Moon", "As Blue Moon, but dealt with a gap after each ace"},
	"any-time":    {"redeal at any time", "Redeal even while a card can move"},
	"random-gaps": {"scattered gaps", "A redeal scatters the gaps"},
	"locked-twos": {"locked 2s", "A 2 that heads a run cannot move"},
	"fixed-suits": {"fixed suits", "The rows are clubs, hearts, spades and diamonds"},
}

// RedealsOption describes the option that sets the number of redeals.
func RedealsOption(most int) RuleText {
	return RuleText{"N redeals", fmt.Sprintf("Allow N redeals, from 0 to %d", most)}
}

// RedealsField labels the field for that option's number.
const RedealsField = "redeals"

// RedealsFieldInFull labels that field where there is room to give its range.
func RedealsFieldInFull(most int) string {
	return fmt.Sprintf("Allow this many redeals, from 0 to %d", most)
}

// GapsRules is what the rules page needs to know of the rules in force.
type GapsRules struct {
	Highest       card.Rank
	Redeals       int
	AnyTime       bool
	RandomGaps    bool
	LockedTwos    bool
	FixedSuits    bool
	Aces          bool // one heads each row
	GapsAfterAces bool // the deal leaves its gaps there
}

// HowToPlayGaps states the rules, a short paragraph each.
func HowToPlayGaps(rules GapsRules) []string {
	highest := rules.Highest
	if rules.Aces {
		where := "where the aces were dealt"
		if rules.GapsAfterAces {
			where = "at first one after each ace"
		}
		return []string{
			fmt.Sprintf("The cards lie face up in four rows. An ace heads each, and never moves. There are four gaps, %s. "+
				"You win when each row is its ace's suit in order, up to the %v.", where, highest),
			gapRule(highest),
			"So the gap after an ace, in column 1, takes that ace's 2. The cards that follow an ace in suit and order are its run.",
			redealRule(rules),
		}
	}
	return []string{
		fmt.Sprintf("The cards lie face up in four rows, with four gaps where the aces were. "+
			"You win when each row is one suit in order, from the 2 on the left to the %v.", highest),
		gapRule(highest),
		firstColumnRule(rules) + " A 2 placed there, with the cards that follow it in suit and order, is a run.",
		redealRule(rules),
	}
}

func gapRule(highest card.Rank) string {
	return fmt.Sprintf("A gap takes the next higher card of the suit on its left: the gap after 3♣ takes 4♣, wherever that lies. "+
		"Each move opens a new gap. Nothing goes after the %v of a suit, or after another gap.", highest)
}

func firstColumnRule(rules GapsRules) string {
	switch {
	case rules.FixedSuits:
		return "A gap in the first column takes only its row's own 2: clubs, hearts, spades and diamonds from the top."
	case rules.LockedTwos:
		return "A gap in the first column takes any 2, which then stays there."
	}
	return "A gap in the first column takes any 2, even one that already heads another row."
}

func redealRule(rules GapsRules) string {
	if rules.Redeals == 0 {
		return "There is no redeal: if nothing can move, the game is lost."
	}
	times := fmt.Sprintf("%d times", rules.Redeals)
	if rules.Redeals <= 2 {
		times = [...]string{1: "once", 2: "twice"}[rules.Redeals]
	}
	when := "when nothing can move"
	if rules.AnyTime {
		when = "whenever you like"
	}
	gapsGo := "with a gap after each run"
	if rules.RandomGaps {
		gapsGo = "with the gaps falling at random"
	}
	return fmt.Sprintf("You may redeal %s, %s. The runs stay, and the other cards are shuffled and laid out again, %s. "+
		"If nothing can move and no redeal is left, the game is lost.", times, when, gapsGo)
}
