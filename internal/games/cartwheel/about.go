package cartwheel

import (
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
)

func (Game) About() game.About {
	return game.About{
		Name:     Name,
		Title:    words.CartwheelTitle,
		Summary:  words.CartwheelSummary,
		Notation: words.CartwheelNotation,
		RuleSets: adapt.RuleChoices(words.CartwheelRuleTexts, cartwheel.RuleSets()...),
		Options:  adapt.RuleChoices(words.CartwheelRuleTexts, "strict-heap"),
	}
}

func (p *wheelPosition) HowToPlay() []string {
	rules := p.now.Rules()
	return words.HowToPlayCartwheel(cartwheel.RuleSets()[rules.Refill], rules.StrictHeap)
}
