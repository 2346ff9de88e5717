package cli

import (
	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/table"
)

func rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules [GAME]",
		Short: "Explain how to play, and list the rule sets",
		Example: `  patience rules
  patience rules gaps --rules montana+locked-twos`,
		Args:              arguments(1),
		ValidArgsFunction: completeGame,
	}
	flags, asJSON := addRuleFlags(cmd), addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		chosen := games.All()
		if len(args) > 0 {
			game, err := findGame(args[0])
			if err != nil {
				return err
			}
			chosen = []table.Game{game}
		} else if flags.Rules != "" || flags.Ranks != 0 {
			return misuse("name %s", aGame())
		}
		out := newOutput(cmd)
		for i, game := range chosen {
			start, err := game.Start(table.Setup{Rules: flags.Rules, Ranks: flags.Ranks, Deal: 1})
			switch {
			case err != nil:
				return usageError{err}
			case *asJSON:
				writeRulesJSON(out, game.About(), start)
			default:
				if i > 0 {
					out.linef("")
				}
				writeRules(out, game.About(), start)
			}
		}
		return out.flush()
	}
	return cmd
}

func writeRulesJSON(out *output, about table.About, start table.Position) {
	setup := start.Setup()
	setup.Deal = 0
	out.json(setup, map[string]any{
		"title": about.Title, "how_to_play": start.HowToPlay(), "rule_sets": about.RuleSets, "options": about.Options,
	})
}

func writeRules(out *output, about table.About, start table.Position) {
	out.linef("%s", play.RulesTitle(about, start.Setup().Rules, start.Setup().Ranks))
	for _, paragraph := range start.HowToPlay() {
		out.linef("")
		out.paragraph(paragraph)
	}
	out.linef("")
	out.paragraph(about.Notation)
	writeChoices(out, "Rule sets, for --rules:", about.RuleSets)
	writeChoices(out, "Options, added with a plus sign, as in book+"+about.Options[len(about.Options)-1].Name+":", about.Options)
}

func writeChoices(out *output, heading string, choices []table.RuleChoice) {
	out.linef("\n%s", heading)
	for _, choice := range choices {
		out.linef("  %-12s %s", choice.Name, choice.Summary)
	}
}
