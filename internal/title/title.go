// Package title names a game, its deal and its rules, for every face and command.
package title

import (
	"strconv"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Parts names a game in parts: the game, the deal, then the rules.
func Parts(about game.About, r record.Record) []string {
	if r.Puzzle.Number > 0 {
		return []string{about.Title, words.TitlePuzzle(r.Puzzle.Number), words.TitleLevel(r.Puzzle.Level)}
	}
	return append([]string{about.Title, dealPart(r)}, rulesParts(about, r.Rules, r.Ranks)...)
}

// Of names the game on a table in one line.
func Of(t *record.Table) string { return words.Commas(Parts(t.Game().About(), t.Metadata())) }

// Rules names a game and its rules, as in "Gaps, book rules, 7 ranks".
func Rules(about game.About, rules string, ranks int) string {
	return words.Commas(append([]string{about.Title}, rulesParts(about, rules, ranks)...))
}

func dealPart(r record.Record) string {
	switch {
	case r.Puzzle.Mistake != "":
		return words.TitleOwnMistake
	case r.PySol != "":
		return words.TitlePySol(r.PySol)
	case r.Real:
		return words.TitleRealCards
	case r.Layout != nil:
		return words.TitleOwnLayout
	case r.Daily != "":
		return words.TitleDaily(r.Daily)
	}
	return words.TitleDeal(r.Deal, string(r.Difficulty))
}

// rulesParts gives the rule set's title, then each house rule's, then any choice of ranks.
func rulesParts(about game.About, rules string, ranks int) []string {
	name, options, _ := strings.Cut(rules, "+")
	// The first rule set is the book's, and that is no proper name, so it keeps its small letter.
	if len(about.RuleSets) > 0 {
		name = titleAmong(about.RuleSets[1:], name)
	}
	parts := []string{words.TitleRuleSet(name)}
	for option := range strings.FieldsFuncSeq(options, func(r rune) bool { return r == '+' }) {
		count, isRedeals := strings.CutPrefix(option, "redeals=")
		if redeals, err := strconv.Atoi(count); isRedeals && err == nil {
			parts = append(parts, words.TitleRedeals(redeals))
		} else {
			parts = append(parts, titleAmong(about.Options, option))
		}
	}
	if ranks != about.MaxRanks {
		parts = append(parts, words.TitleRanks(ranks))
	}
	return parts
}

// titleAmong falls back on the name itself.
func titleAmong(choices []game.RuleChoice, name string) string {
	for _, choice := range choices {
		if choice.Name == name {
			return choice.Title
		}
	}
	return name
}
