package play

import (
	"fmt"
	"strconv"
	"time"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

// Figure is one line of a player's statistics.
type Figure struct {
	Label   string `json:"label"`
	All     string `json:"all"`
	Unaided string `json:"unaided"`
	Aided   string `json:"aided"`
}

// Figures puts the statistics of one rule set in words, under a heading.
func Figures(stats record.Statistics) (heading string, figures []Figure) {
	heading = stats.Game + ", " + stats.Rules
	if game, err := games.Find(stats.Game); err == nil {
		heading = RulesTitle(game.About(), stats.Rules, stats.Ranks)
	}
	if stats.Real {
		heading += ", real cards"
	}
	add := func(label string, of func(record.Score) string) {
		figures = append(figures, Figure{label, of(stats.Score), of(stats.Unaided), of(stats.Aided)})
	}
	count := func(label string, of func(record.Score) int) {
		add(label, func(s record.Score) string { return strconv.Itoa(of(s)) })
	}
	unless := func(missing bool, text string) string {
		if missing {
			return "none"
		}
		return text
	}
	count("Played", func(s record.Score) int { return s.Played })
	count("Won", func(s record.Score) int { return s.Won })
	count("Lost", func(s record.Score) int { return s.Lost })
	count("Abandoned", func(s record.Score) int { return s.Abandoned })
	count("Impossible", func(s record.Score) int { return s.Impossible })
	count("In hand", func(s record.Score) int { return s.Playing })
	add("Win rate", func(s record.Score) string {
		return unless(s.Won+s.Lost+s.Abandoned == 0, fmt.Sprintf("%.1f%%", s.WinRate))
	})
	count("Streak", func(s record.Score) int { return s.Streak })
	count("Best streak", func(s record.Score) int { return s.BestStreak })
	add("Best time", func(s record.Score) string {
		return unless(s.BestSeconds == 0, Clock(time.Duration(s.BestSeconds*float64(time.Second))))
	})
	add("Fewest moves", func(s record.Score) string { return unless(s.Won == 0, strconv.Itoa(s.FewestMoves)) })
	return heading, figures
}

// Statistics returns the player's history at each rule set.
func Statistics(history History) ([]record.Statistics, error) {
	var tally record.Tally
	err := history.Each(tally.Add)
	return tally.Statistics(), err
}
