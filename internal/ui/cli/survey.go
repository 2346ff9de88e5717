package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strings"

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
	flags.StringVar(&plan.Player, "player", "", words.FlagSurveyPlayer)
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
			return misuse(words.SurveyNameTheDeals)
		case plan.Path == "" || plan.Path == "-":
			return misuse(words.SurveyNameTheFile)
		case flags.Changed("bot") && strings.TrimSpace(*command) == "":
			return misuse(words.SurveyGiveBotCommand)
		case flags.Changed("bot"):
			if flags.Changed("nodes") {
				warn(cmd, errors.New(words.SurveyNodesUnused))
			}
			plan.Outside = func() game.Player { return &bot.Bot{Command: *command, MoveTime: limits.given.Time, Stderr: os.Stderr} }
		case plan.Player != batch.Solver && (flags.Changed("time") || flags.Changed("nodes")):
			warn(cmd, errors.New(words.SurveyLimitsUnused(plan.Player)))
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
	return "", errors.New(words.SurveyUnknownPlayer(given, strings.Join(survey.Players(), ", ")))
}

func runSurvey(cmd *cobra.Command, plan survey.Plan) error {
	ctx, stop := interruptible(cmd, hangUp()...)
	defer stop()
	s, err := survey.Open(ctx, plan)
	if err != nil {
		return err
	}
	if s.Torn > 0 {
		warn(cmd, errors.New(words.SurveyRemovedTornLine(plan.Path, s.Torn)))
	}
	if s.Counts().Deals() > 0 {
		warn(cmd, errors.New(words.SurveyResuming(plan.Path, s.Left(), s.Deals())))
		if plan.Outside != nil {
			warn(cmd, errors.New(words.SurveyKeepsBotsGames))
		}
	}
	err = runWithBar(ctx, cmd, s, plan.Echo != nil)
	if closeErr := s.Close(); closeErr != nil {
		return errors.Join(closeErr, err)
	}
	switch _, isFault := errors.AsType[*survey.Fault](err); {
	case isFault:
		return words.SurveyStoppedByFault(err, s.Left())
	case errors.Is(err, context.Canceled):
		return surveyInterrupted{s.Left()}
	case err != nil:
		return err
	case s.Deals() == 0:
		warn(cmd, errors.New(words.SurveyEmptyShard))
	case plan.Echo == nil:
		out := newOutput(cmd)
		return errors.Join(report.WriteTable(out, []report.Rate{{Series: s.Series, Counts: s.Counts()}}), out.flush())
	}
	return nil
}

type surveyInterrupted struct{ left int64 }

func (surveyInterrupted) Unwrap() error { return context.Canceled }

func (e surveyInterrupted) Error() string {
	return words.SurveyInterrupted(e.left)
}

// runWithBar draws progress only on a terminal, and not among printed results.
func runWithBar(ctx context.Context, cmd *cobra.Command, s *survey.Survey, printing bool) error {
	screen := int(os.Stderr.Fd())
	if !term.IsTerminal(screen) || printing && term.IsTerminal(int(os.Stdout.Fd())) {
		return s.Run(ctx, warnOfCircles(cmd, s, func() {}))
	}
	bar := survey.NewBar(s, os.Stderr, func() int {
		if columns, _, err := term.GetSize(screen); err == nil && columns > 0 {
			return columns
		}
		return 80
	})
	defer bar.Clear()
	warnOnce := warnOfCircles(cmd, s, func() { cmd.PrintErrln() })
	return s.Run(ctx, func() {
		warnOnce()
		bar.Update()
	})
}

// warnOfCircles returns what to call after each game. It speaks at the first that went round in circles,
// since such games are slow, and their losses would otherwise pass for weak play.
func warnOfCircles(cmd *cobra.Command, s *survey.Survey, leaveBar func()) func() {
	warned := false
	return func() {
		if warned || len(s.Circled) == 0 {
			return
		}
		warned = true
		leaveBar()
		warn(cmd, errors.New(words.SurveyBotCircled(s.Circled[0], survey.MaxMoves)))
	}
}
