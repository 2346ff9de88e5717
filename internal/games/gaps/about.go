package gaps

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
)

const redealsOption = "redeals=N"

func (Game) About() game.About { return about() }

var about = sync.OnceValue(func() game.About {
	about := game.About{
		Name:     Name,
		Title:    words.GapsTitle,
		Summary:  words.GapsSummary,
		Notation: words.GapsNotation,
		RuleSets: adapt.RuleChoices(words.GapsRuleTexts, gaps.RuleSets()...),
		Options: slices.Concat(
			[]game.RuleChoice{adapt.RuleChoice(redealsOption, words.RedealsOption(gaps.MaxRedeals))},
			adapt.RuleChoices(words.GapsRuleTexts, "any-time", "random-gaps", "locked-twos", "fixed-suits"),
		),
		CountLabels: map[string]game.CountLabel{
			redealsOption: {Short: words.RedealsField, Long: words.RedealsFieldInFull(gaps.MaxRedeals)},
		},
		MinRanks: gaps.MinRanks,
		MaxRanks: gaps.MaxRanks,
		Redeals:  true,
	}
	for i, set := range about.RuleSets {
		about.RuleSets[i].Has = optionsIn(set.Name, about.Options)
	}
	return about
})

// optionsIn returns the options that change nothing when they are added to a rule set.
func optionsIn(ruleSet string, options []game.RuleChoice) []string {
	rules, _ := gaps.ParseRules(ruleSet)
	var has []string
	for _, option := range options {
		spelled := strings.Replace(option.Name, "=N", fmt.Sprint("=", rules.Redeals), 1)
		if added, _ := gaps.ParseRules(ruleSet + "+" + spelled); added == rules {
			has = append(has, spelled)
		}
	}
	return has
}

func (p *gapsPosition) HowToPlay() []string {
	rules := p.now.Rules()
	return words.HowToPlayGaps(words.GapsRules{
		Highest:       card.Rank(p.now.Ranks()),
		Redeals:       rules.Redeals,
		AnyTime:       rules.AnyTime,
		RandomGaps:    rules.RandomGaps,
		LockedTwos:    rules.LockedTwos,
		FixedSuits:    rules.FixedSuits,
		Aces:          rules.Moon != 0,
		GapsAfterAces: rules.Moon == gaps.RedMoon,
	})
}
