package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/internal/words"
)

func gamesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "games [GAME]",
		Short: words.UsageGamesShort,
		Long:  words.UsageGamesLong,
		Example: `  patience games
  patience games gaps --outcome lost --limit 10
  patience review last
  patience play gaps 3fa2`,
		Args:              arguments(1),
		ValidArgsFunction: completeGame,
	}
	var filter history.Filter
	flags := cmd.Flags()
	flags.SortFlags = false
	rules := addRuleFlags(cmd)
	flags.Lookup("rules").Usage = words.FlagGamesRules
	flags.Lookup("ranks").Usage = words.FlagGamesRanks
	flags.Var(parsed[game.Outcome]{value: &filter.Outcome, parse: parseOutcome}, "outcome", words.FlagGamesOutcome)
	completeFlag(cmd, "outcome", func([]string) []string { return []string{"won", "lost", "impossible", "playing"} })
	aided, unaided := flags.Bool("aided", false, words.FlagGamesAided), flags.Bool("unaided", false, words.FlagGamesUnaided)
	flags.BoolVar(&filter.Daily, "daily", false, words.FlagGamesDaily)
	limit := flags.Uint("limit", 0, words.FlagGamesLimit)
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *aided && *unaided {
			return misuse(words.AidedAndUnaided)
		} else if *aided || *unaided {
			filter.Aided = aided
		}
		if err := filterByRules(&filter, args, rules); err != nil {
			return err
		}
		return withHistory(cmd, func(stored *store.Store) error {
			list, err := history.List(stored, filter)
			if err != nil {
				return err
			}
			if flags.Changed("limit") {
				list = list[:min(uint(len(list)), *limit)]
			}
			out := newOutput(cmd)
			switch {
			case *asJSON:
				for _, summary := range list {
					out.json(summary)
				}
			case len(list) > 0:
				writeGames(out, list)
			case filter == history.Filter{} && !flags.Changed("limit"):
				out.linef("%s", words.NoGamesYet)
			default:
				out.linef(words.NoGameIsLikeThat)
			}
			return out.flush()
		})
	}
	return cmd
}

func parseOutcome(text string) (game.Outcome, error) {
	switch outcome := game.Outcome(strings.ToLower(text)); outcome {
	case game.Won, game.Lost, history.Impossible, game.Playing:
		return outcome, nil
	case "unfinished":
		return game.Playing, nil
	}
	return "", errors.New(words.GiveOutcome)
}

// filterByRules spells the rules as records do. With no game named, they must be those of some game.
func filterByRules(filter *history.Filter, args []string, rules *game.Setup) (fault error) {
	candidates := games.All()
	if len(args) > 0 {
		g, err := findGame(args[0])
		if err != nil {
			return err
		}
		filter.Game, candidates = g.About().Name, []game.Game{g}
	}
	for _, g := range candidates {
		setup, err := checkRules(g, rules)
		if err == nil {
			filter.Ranks = rules.Ranks
			if rules.Rules != "" {
				filter.Rules = setup.Rules
			}
			return nil
		}
		fault = errors.Join(fault, err)
	}
	return fault
}

func writeGames(out *output, list []history.Summary) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, words.GamesColumns)
	for _, s := range list {
		rules := s.Rules
		deal := strconv.FormatUint(uint64(s.Deal), 10)
		outcome := string(history.Listed(s.Standing))
		if g, err := games.Find(s.Game); err == nil && s.Ranks != g.About().MaxRanks {
			rules = words.Commas([]string{rules, words.TitleRanks(s.Ranks)})
		}
		if s.Real {
			deal = words.TitleRealCards
		} else if s.Layout {
			deal = words.GamesTypedLayout
		} else if s.Daily != "" {
			deal = words.GamesDaily(s.Daily)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%d\t%s\t%s\n", s.ID, s.Started.Local().Format("2006-01-02 15:04"),
			s.Game, rules, deal, outcome, s.Moves, words.Clock(time.Duration(s.Seconds*float64(time.Second))), words.AidedOrNot(s.Aided))
	}
	_ = table.Flush() // out keeps the error
}
