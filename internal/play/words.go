package play

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

// Sentence gives a clause its capital and its full stop.
func Sentence(clause string) string {
	if clause == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(clause)
	clause = string(unicode.ToUpper(first)) + clause[size:]
	if strings.ContainsAny(clause[len(clause)-1:], ".?!") {
		return clause
	}
	return clause + "."
}

// Printable turns control characters into spaces, so that text cannot steer a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Count spells a number of things: "1 move", "1,200 moves".
func Count[N ~int | ~int64](n N, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return humanize.Comma(int64(n)) + " " + thing
}

// Clock spells a time as "3:07" or "1:03:07".
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// Title names the game in hand in parts: the game, the deal, then the rules.
func (s *Sitting) Title() []string {
	r, about := s.table.Record(), s.table.Game().About()
	deal := fmt.Sprintf("deal %d", r.Deal)
	switch {
	case r.Layout != nil:
		deal = "your own layout"
	case r.Daily != "":
		deal = "daily deal of " + r.Daily
	case r.Difficulty != "":
		deal = string(r.Difficulty) + " " + deal
	}
	return append([]string{about.Title, deal}, rulesParts(about, r.Rules, r.Ranks)...)
}

// RulesTitle names a game and its rules, as in "Gaps, book rules, 7 ranks".
func RulesTitle(about game.About, rules string, ranks int) string {
	return about.Title + ", " + strings.Join(rulesParts(about, rules, ranks), ", ")
}

func rulesParts(about game.About, rules string, ranks int) []string {
	if ranks != about.MaxRanks {
		return []string{rules + " rules", Count(ranks, "rank")}
	}
	return []string{rules + " rules"}
}

// Ending says that the game is won, or that no card can move. Otherwise it is empty.
func (s *Sitting) Ending(timed bool) string {
	switch view := s.View(); {
	case view.Outcome == game.Won:
		text := "You have won"
		if timed {
			text += " in " + Count(s.table.MoveCount(), "move") + ", with " + Clock(s.Elapsed()) + " on the clock"
		}
		if s.table.Record().Result.Aided {
			return text + ", with help."
		}
		return text + ", unaided!"
	case view.Outcome == game.Lost:
		return "No moves left: the game is lost."
	case view.Stuck:
		return "No card can move, but you can redeal."
	}
	return ""
}

// ReviewText puts a review in paragraphs, one for each stage.
func ReviewText(review analysis.Review) []string {
	if len(review.Stages) == 1 {
		return []string{review.Summary}
	}
	var paragraphs []string
	for i, stage := range review.Stages {
		if i == len(review.Stages)-1 {
			stage.Text = review.Summary
		}
		paragraphs = append(paragraphs, stage.Title+". "+stage.Text)
	}
	return paragraphs
}

// Figure is one line of a player's statistics.
type Figure struct{ Label, All, Unaided, Aided string }

// Figures puts the statistics of one rule set in words, under a heading.
func Figures(stats record.Statistics) (heading string, figures []Figure) {
	heading = stats.Game + ", " + stats.Rules
	if game, err := games.Find(stats.Game); err == nil {
		heading = RulesTitle(game.About(), stats.Rules, stats.Ranks)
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
