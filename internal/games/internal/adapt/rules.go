package adapt

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// RuleChoice gives a rule set or an option its words.
func RuleChoice(name string, text words.RuleText) game.RuleChoice {
	return game.RuleChoice{Name: name, Title: text.Title, Summary: text.Summary}
}

// RuleChoices looks up the words for each of some names.
func RuleChoices(texts map[string]words.RuleText, names ...string) []game.RuleChoice {
	choices := make([]game.RuleChoice, len(names))
	for i, name := range names {
		choices[i] = RuleChoice(name, texts[name])
	}
	return choices
}
