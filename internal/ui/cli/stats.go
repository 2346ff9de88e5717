package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/browse"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/internal/words"
)

func statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats",
		Short: words.UsageStatsShort,
		Long:  words.UsageStatsLong,
		Example: `  patience stats
  patience stats --since 2026-06-01 --json
  patience stats --afresh`,
		Args:              arguments(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var since, afresh time.Time
	flags := cmd.Flags()
	flags.Var(parsed[time.Time]{value: &since, parse: parseStatisticsStart}, "since", words.FlagStatsSince)
	flags.Var(parsed[time.Time]{value: &afresh, parse: parseStatisticsStart}, "afresh", words.FlagStatsAfresh)
	flags.Lookup("afresh").NoOptDefVal = "now"
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return withHistory(cmd, func(stored *store.Store) error {
			if flags.Changed("afresh") {
				if err := stored.StartStatisticsAt(afresh); err != nil {
					return err
				}
			}
			if !flags.Changed("since") {
				since = stored.StatisticsStart()
			}
			all, err := history.StatisticsSince(stored, since)
			if err != nil {
				return err
			}
			out := newOutput(cmd)
			if *asJSON {
				for _, stats := range all {
					out.json(stats)
				}
			} else {
				writeAllStatistics(out, all, since)
			}
			return out.flush()
		})
	}
	return cmd
}

// parseStatisticsStart gives the zero time for statistics that count every game.
func parseStatisticsStart(text string) (time.Time, error) {
	switch text {
	case "never":
		return time.Time{}, nil
	case "now":
		return time.Now(), nil
	}
	start, err := time.ParseInLocation(time.DateOnly, text, time.Local)
	if err != nil {
		return start, errors.New(words.GiveStatsStart)
	}
	return start, nil
}

func writeAllStatistics(out *output, all []history.Statistics, since time.Time) {
	if !since.IsZero() {
		out.linef("%s", words.StatisticsSince(since.Local(), len(all) > 0))
	} else if len(all) == 0 {
		out.linef("%s", words.NoGamesYet)
	}
	for i, stats := range all {
		if i > 0 || !since.IsZero() {
			out.linef("")
		}
		writeStatistics(out, stats)
	}
}

func writeStatistics(out *output, stats history.Statistics) {
	heading, figures := browse.Figures(stats)
	out.linef("%s", words.Printable(heading))
	const row = "  %-13s %9s %9s %9s"
	out.linef(row, "", words.StatsAll, words.StatsUnaided, words.StatsAided)
	for _, figure := range figures {
		out.linef(row, figure.Label, figure.All, figure.Unaided, figure.Aided)
	}
}
