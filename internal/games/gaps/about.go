package gaps

import (
	"fmt"
	"strings"
	"sync"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
)

func (Game) About() game.About { return about() }

var about = sync.OnceValue(func() game.About {
	about := game.About{
		Name:     Name,
		Title:    "Gaps",
		Summary:  "Move cards into the gaps until each row is one suit, from 2 to king.",
		Notation: "A move is written as its card, such as 8C or TH. A 2 also names its row, as in 2H@3. The redeal is written redeal.",
		RuleSets: []game.RuleChoice{
			{Name: "book", Title: "Book", Summary: "One redeal, when nothing can move"},
			{Name: "one-deal", Title: "One-deal", Summary: "No redeal"},
			{Name: "basic", Title: "Basic", Summary: "No redeal, and each row has its own suit"},
			{Name: "montana", Title: "Montana", Summary: "Two redeals, at any time; deal numbers are not PySolFC's", PySol: true},
			{Name: "aisleriot", Title: "Aisleriot", Summary: "Two redeals, when nothing can move; placed 2s stay put"},
			{Name: "addiction", Title: "Addiction", Summary: "Three redeals, at any time, which scatter the gaps"},
			{Name: "blue-moon", Title: "Blue Moon", Summary: "An ace heads each row; two redeals, at any time", PySol: true},
			{Name: "red-moon", Title: "Red Moon", Summary: "As Blue Moon, but dealt with a gap after each ace", PySol: true},
		},
		Options: []game.RuleChoice{
			{Name: "redeals=N", Title: "N redeals", Summary: fmt.Sprintf("Allow N redeals, from 0 to %d", gaps.MaxRedeals)},
			{Name: "any-time", Title: "redeal at any time", Summary: "Redeal even while a card can move"},
			{Name: "random-gaps", Title: "scattered gaps", Summary: "A redeal scatters the gaps"},
			{Name: "locked-twos", Title: "locked 2s", Summary: "A 2 that heads a run cannot move"},
			{Name: "fixed-suits", Title: "fixed suits", Summary: "The rows are clubs, hearts, spades and diamonds"},
		},
		MinRanks: gaps.MinRanks,
		MaxRanks: gaps.MaxRanks,
		Shape:    game.Grid,
		Redeals:  true,
		PySol:    true,
	}
	for i := range about.RuleSets {
		set := &about.RuleSets[i]
		rules, _ := gaps.ParseRules(set.Name)
		for _, option := range about.Options {
			spelled := strings.Replace(option.Name, "=N", fmt.Sprint("=", rules.Redeals), 1)
			if added, _ := gaps.ParseRules(set.Name + "+" + spelled); added == rules {
				set.Has = append(set.Has, spelled)
			}
		}
	}
	return about
})

func (p *gapsPosition) HowToPlay() []string {
	rules, highest := p.now.Rules(), card.Rank(p.now.Ranks())
	if rules.Moon != 0 {
		where := [...]string{gaps.BlueMoon: "where the aces were dealt", gaps.RedMoon: "at first one after each ace"}[rules.Moon]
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

func firstColumnRule(rules gaps.Rules) string {
	switch {
	case rules.FixedSuits:
		return "A gap in the first column takes only its row's own 2: clubs, hearts, spades and diamonds from the top."
	case rules.LockedTwos:
		return "A gap in the first column takes any 2, which then stays there."
	}
	return "A gap in the first column takes any 2, even one that already heads another row."
}

func redealRule(rules gaps.Rules) string {
	if rules.Redeals == 0 {
		return "There is no redeal: if nothing can move, the game is lost."
	}
	times, when, gapsGo := fmt.Sprintf("%d times", rules.Redeals), "when nothing can move", "with a gap after each run"
	if rules.Redeals <= 2 {
		times = [...]string{1: "once", 2: "twice"}[rules.Redeals]
	}
	if rules.AnyTime {
		when = "whenever you like"
	}
	if rules.RandomGaps {
		gapsGo = "with the gaps falling at random"
	}
	return fmt.Sprintf("You may redeal %s, %s. The runs stay, and the other cards are shuffled and laid out again, %s. "+
		"If nothing can move and no redeal is left, the game is lost.", times, when, gapsGo)
}
