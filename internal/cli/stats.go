package cli

import (
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/internal/table"
)

func statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show your statistics",
		Long: `Show your statistics for each game and rule set. A deal counts once, however
often it is undone or played again. One that is proved impossible is not a loss.`,
		Example: `  patience stats
  patience stats --json`,
		Args:              arguments(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return withHistory(cmd, func(history *store.Store) error {
			all, err := history.Statistics()
			if err != nil {
				return err
			}
			out := newOutput(cmd)
			if len(all) == 0 && !*asJSON {
				out.linef("No games yet. Start one with: patience play")
			}
			for i, stats := range all {
				if *asJSON {
					out.json(stats)
					continue
				}
				if i > 0 {
					out.linef("")
				}
				writeStatistics(out, stats)
			}
			return out.flush()
		})
	}
	return cmd
}

func writeStatistics(out *output, stats table.Statistics) {
	about := table.About{Title: stats.Game, MaxRanks: stats.Ranks}
	if game, err := games.Find(stats.Game); err == nil {
		about = game.About()
	}
	out.linef("%s", rulesTitle(about, table.Setup{Rules: stats.Rules, Ranks: stats.Ranks}))
	const row = "  %-13s %9s %9s %9s"
	out.linef(row, "", "all", "unaided", "aided")
	all, unaided, aided := figures(stats.Score), figures(stats.Unaided), figures(stats.Aided)
	for i, figure := range all {
		out.linef(row, figure.label, figure.value, unaided[i].value, aided[i].value)
	}
}

type figure struct{ label, value string }

func figures(s table.Score) []figure {
	ifAny := func(amount float64, value string) string {
		if amount == 0 {
			return "-"
		}
		return value
	}
	best := time.Duration(s.BestSeconds * float64(time.Second)).Round(time.Second)
	return []figure{
		{"played", strconv.Itoa(s.Played)},
		{"won", strconv.Itoa(s.Won)},
		{"lost", strconv.Itoa(s.Lost)},
		{"abandoned", strconv.Itoa(s.Abandoned)},
		{"impossible", strconv.Itoa(s.Impossible)},
		{"in hand", strconv.Itoa(s.Playing)},
		{"win rate", ifAny(float64(s.Won+s.Lost+s.Abandoned), fmt.Sprintf("%.1f%%", s.WinRate))},
		{"streak", strconv.Itoa(s.Streak)},
		{"best streak", strconv.Itoa(s.BestStreak)},
		{"best time", ifAny(s.BestSeconds, best.String())},
		{"fewest moves", ifAny(float64(s.FewestMoves), strconv.Itoa(s.FewestMoves))},
	}
}
