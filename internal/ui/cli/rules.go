package cli

import (
	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

func rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules [GAME]",
		Short: words.UsageRulesShort,
		Example: `  patience rules
  patience rules gaps --rules montana+locked-twos`,
		Args:              arguments(1),
		ValidArgsFunction: completeGame,
	}
	flags, asJSON := addRuleFlags(cmd), addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		chosen := games.All()
		if len(args) > 0 {
			g, err := findGame(args[0])
			if err != nil {
				return err
			}
			chosen = []game.Game{g}
		} else if flags.Rules != "" || flags.Ranks != 0 {
			return misuse(words.NameAnArgument(aGame()))
		}
		out := newOutput(cmd)
		for i, g := range chosen {
			start, err := g.Start(game.Setup{Rules: flags.Rules, Ranks: flags.Ranks, Deal: 1})
			switch {
			case err != nil:
				return usageError{err}
			case *asJSON:
				writeRulesJSON(out, g.About(), start)
			default:
				if i > 0 {
					out.linef("")
				}
				writeRules(out, g.About(), start)
			}
		}
		return out.flush()
	}
	return cmd
}

func writeRulesJSON(out *output, about game.About, start game.Position) {
	setup := start.Setup()
	setup.Deal = 0
	out.json(setup, map[string]any{
		"title": about.Title, "how_to_play": start.HowToPlay(), "rule_sets": about.RuleSets, "options": about.Options,
	})
}

func writeRules(out *output, about game.About, start game.Position) {
	out.linef("%s", title.Rules(about, start.Setup().Rules, start.Setup().Ranks))
	for _, paragraph := range start.HowToPlay() {
		out.linef("")
		out.paragraph(paragraph)
	}
	out.linef("")
	out.paragraph(about.Notation)
	writeChoices(out, words.RuleSetsHeading, about.RuleSets)
	writeChoices(out, words.OptionsHeading(about.Options[len(about.Options)-1].Name), about.Options)
}

func writeChoices(out *output, heading string, choices []game.RuleChoice) {
	out.linef("\n%s", heading)
	for _, choice := range choices {
		out.linef("  %-12s %s", choice.Name, choice.Summary)
	}
}
