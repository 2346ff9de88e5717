package cli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/words"
)

// parsed is a flag whose own parser words its refusals.
type parsed[T any] struct {
	value *T
	parse func(string) (T, error)
	shown string // the default, as the help shows it
}

func (f parsed[T]) String() string { return f.shown }
func (f parsed[T]) Type() string   { return "value" }

func (f parsed[T]) Set(text string) (err error) {
	*f.value, err = f.parse(text)
	return err
}

// singleValue is a flag that refuses a second value, where pflag would let the last one win unsaid.
type singleValue struct {
	pflag.Value
	given *string
}

func (f *singleValue) Set(text string) error {
	if f.given != nil && *f.given != text {
		return errors.New(words.FlagRepeated(*f.given))
	}
	f.given = &text
	return f.Value.Set(text)
}

// refuseRepeatedFlags covers every flag of a command and of those under it, but for the lists, which add up.
// It also spares the share of the machine, for which a job script gives a default that its caller may override.
func refuseRepeatedFlags(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		_, isList := flag.Value.(pflag.SliceValue)
		if !isList && flag.Name != "threads" && flag.Name != "memory" {
			flag.Value = &singleValue{Value: flag.Value}
		}
	})
	for _, command := range cmd.Commands() {
		refuseRepeatedFlags(command)
	}
}

func addJSONFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, words.FlagJSON)
}

// addRuleFlags adds --rules and --ranks, which fill in a setup.
func addRuleFlags(cmd *cobra.Command) *game.Setup {
	setup := new(game.Setup)
	cmd.Flags().StringVar(&setup.Rules, "rules", "", words.FlagRules)
	cmd.Flags().Var(parsed[int]{value: &setup.Ranks, parse: parseRanks}, "ranks", words.FlagRanks)
	completeFlag(cmd, "rules", func(args []string) (names []string) {
		for _, game := range games.All() {
			if about := game.About(); len(args) > 0 && strings.EqualFold(args[0], about.Name) {
				for _, set := range about.RuleSets {
					names = append(names, cobra.CompletionWithDesc(set.Name, set.Summary))
				}
			}
		}
		return names
	})
	return setup
}

// parseRanks leaves the range to the game, but for 0, which a setup reads as the default.
func parseRanks(text string) (int, error) {
	ranks, err := strconv.Atoi(text)
	if err != nil || ranks == 0 {
		return 0, errors.New(words.GiveRanks)
	}
	return ranks, nil
}

// checkRules returns the setup of the rule flags in its canonical spelling, with no deal.
func checkRules(g game.Game, flags *game.Setup) (game.Setup, error) {
	start, err := g.Start(game.Setup{Rules: flags.Rules, Ranks: flags.Ranks, Deal: 1})
	if err != nil {
		return game.Setup{}, usageError{err}
	}
	setup := start.Setup()
	setup.Deal = 0
	return setup, nil
}
