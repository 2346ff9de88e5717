package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/survey"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/survey/bot"
	"github.com/patience/patience/internal/survey/report"
	"github.com/patience/patience/internal/words"
)

func surveyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "survey GAME --deals LIST --out FILE",
		Short: words.UsageSurveyShort,
		Long:  words.UsageSurveyLong,
		Example: `  patience survey gaps --rules one-deal --deals 1-1000 --time 1s --out a.jsonl
  patience survey gaps --rules one-deal --deals 1-1000 --time 1m --out a.jsonl
  patience survey cartwheel --player fair --deals 1-300 --out coach.jsonl
  patience survey gaps --bot 'python3 example.py' --deals 1-300 --out bot.jsonl
  patience survey cartwheel --deals 1-1000000 --shard 2/8 --out part2.jsonl`,
		Args:              arguments(1, aGame()),
		ValidArgsFunction: completeGame,
	}
	var plan survey.Plan
	deals, flags := addDealsFlag(cmd), cmd.Flags()
	flags.StringVar(&plan.Path, "out", "", words.FlagSurveyOut)
	flags.StringVar(&plan.Player, "player", "",
		"the `PLAYER`: solver (the default; sees every card), fair (the coach), method, method-undo (Gaps), method-seven (the Cartwheel), book or random; or a name for the bot")
	command := flags.String("bot", "", words.FlagSurveyBot)
	flags.Var(parsed[survey.Shard]{value: &plan.Shard, parse: survey.ParseShard}, "shard", words.FlagSurveyShard)
	flags.BoolVar(&plan.NoMoves, "no-moves", false, words.FlagSurveyNoMoves)
	completeFlag(cmd, "player", func([]string) []string { return survey.Players() })
	rules := addRuleFlags(cmd)
	limits := addLimitFlags(cmd)
	asJSON := addJSONFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if plan.Game, err = findGame(args[0]); err != nil {
			return err
		}
		if plan.Setup, err = checkRules(plan.Game, rules); err != nil {
			return err
		}
		if plan.Player, err = playerName(plan.Player, flags.Changed("bot")); err != nil {
			return usageError{err}
		}
		switch {
		case *deals == nil:
			return misuse("name the deals, as in --deals 1-1000")
		case plan.Path == "" || plan.Path == "-":
			return misuse("name a file for the results, as in --out results.jsonl; --json prints them too")
		case flags.Changed("bot") && strings.TrimSpace(*command) == "":
			return misuse("give the bot's command, as in --bot 'python3 example.py'")
		case flags.Changed("bot"):
			if flags.Changed("nodes") {
				warn(cmd, errors.New("--nodes limits only the solver"))
			}
			plan.Outside = func() game.Player { return &bot.Bot{Command: *command, MoveTime: limits.given.Time, Stderr: os.Stderr} }
		case plan.Player != batch.Solver && (flags.Changed("time") || flags.Changed("nodes")):
			warn(cmd, fmt.Errorf("--time and --nodes limit only the solver; the player %s has fixed budgets", plan.Player))
		}
		plan.Deals = *deals
		plan.Limits = limits.limits()
		plan.Threads = limits.threads
		if *asJSON {
			plan.Echo = cmd.OutOrStdout()
		}
		return runSurvey(cmd, plan)
	}
	return cmd
}

func playerName(given string, isBot bool) (string, error) {
	if isBot {
		name := cmp.Or(given, "bot")
		return name, survey.CheckOutsideName(name)
	}
	if name := strings.ToLower(cmp.Or(given, batch.Solver)); slices.Contains(survey.Players(), name) {
		return name, nil
	}
	return "", fmt.Errorf("no --player is called %.40q; choose from %s, or give a --bot", given, strings.Join(survey.Players(), ", "))
}

func runSurvey(cmd *cobra.Command, plan survey.Plan) error {
	ctx, stop := interruptible(cmd, hangUp()...)
	defer stop()
	s, err := survey.Open(ctx, plan)
	if err != nil {
		return err
	}
	if s.Torn > 0 {
		warn(cmd, fmt.Errorf("%s, line %d: removed a last line that was cut short", plan.Path, s.Torn))
	}
	if s.Counts().Deals() > 0 {
		warn(cmd, fmt.Errorf("resuming %s: %s of %s to do", plan.Path, humanize.Comma(s.Left()), words.Count(s.Deals(), "deal")))
	}
	err = runWithBar(ctx, s, plan.Echo != nil)
	if closeErr := s.Close(); closeErr != nil {
		return errors.Join(closeErr, err)
	}
	switch _, isFault := errors.AsType[*survey.Fault](err); {
	case isFault:
		return fmt.Errorf("%w\nthe finished games are kept, and the same command resumes, with %s to do", err, words.Count(s.Left(), "deal"))
	case errors.Is(err, context.Canceled):
		return surveyInterrupted{s.Left()}
	case err != nil:
		return err
	case s.Deals() == 0:
		warn(cmd, errors.New("this shard has none of the deals"))
	case plan.Echo == nil:
		out := newOutput(cmd)
		return errors.Join(report.WriteTable(out, []report.Rate{{Series: s.Series, Counts: s.Counts()}}), out.flush())
	}
	return nil
}

type surveyInterrupted struct{ left int64 }

func (surveyInterrupted) Unwrap() error { return context.Canceled }

func (e surveyInterrupted) Error() string {
	return fmt.Sprintf("interrupted with %s to do; the same command resumes", words.Count(e.left, "deal"))
}

// runWithBar draws progress only on a terminal, and not among printed results.
func runWithBar(ctx context.Context, s *survey.Survey, printing bool) error {
	screen := int(os.Stderr.Fd())
	if !term.IsTerminal(screen) || printing && term.IsTerminal(int(os.Stdout.Fd())) {
		return s.Run(ctx, func() {})
	}
	bar := survey.NewBar(s, os.Stderr, func() int {
		if columns, _, err := term.GetSize(screen); err == nil && columns > 0 {
			return columns
		}
		return 80
	})
	defer bar.Clear()
	return s.Run(ctx, bar.Update)
}
