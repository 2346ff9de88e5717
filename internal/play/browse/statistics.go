package browse

import (
	"strconv"
	"time"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/localtime"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

// Where a figure is shown.
const (
	inHeadline  = true
	inTableOnly = false
)

// figures are the lines of a player's statistics, in the order in which every face shows them.
var figures = []struct {
	label    string
	headline bool
	of       func(history.Score) string
}{
	{words.FigurePlayed, inHeadline, func(s history.Score) string { return strconv.Itoa(s.Played) }},
	{words.FigureWon, inHeadline, func(s history.Score) string { return strconv.Itoa(s.Won) }},
	{words.FigureLost, inTableOnly, func(s history.Score) string { return strconv.Itoa(s.Lost) }},
	{words.FigureAbandoned, inTableOnly, func(s history.Score) string { return strconv.Itoa(s.Abandoned) }},
	{words.FigureImpossible, inTableOnly, func(s history.Score) string { return strconv.Itoa(s.Impossible) }},
	{words.FigureInHand, inTableOnly, func(s history.Score) string { return strconv.Itoa(s.Playing) }},
	{words.FigureWinRate, inHeadline, func(s history.Score) string {
		return noneUnless(s.Won+s.Lost+s.Abandoned > 0, words.Percent(s.WinRate, 1))
	}},
	{words.FigureStreak, inHeadline, func(s history.Score) string { return strconv.Itoa(s.Streak) }},
	{words.FigureBestStreak, inTableOnly, func(s history.Score) string { return strconv.Itoa(s.BestStreak) }},
	{words.FigureBestTime, inTableOnly, func(s history.Score) string {
		return noneUnless(s.BestSeconds > 0, words.Clock(duration(s.BestSeconds)))
	}},
	{words.FigureMeanTime, inTableOnly, func(s history.Score) string {
		return noneUnless(s.MeanSeconds > 0, words.Clock(duration(s.MeanSeconds)))
	}},
	{words.FigureFewestMoves, inTableOnly, func(s history.Score) string { return noneUnless(s.Won > 0, strconv.Itoa(s.FewestMoves)) }},
	{words.FigureMeanMoves, inTableOnly, func(s history.Score) string {
		return noneUnless(s.Won > 0, strconv.FormatFloat(s.MeanMoves, 'f', 0, 64))
	}},
}

func noneUnless(known bool, figure string) string {
	if !known {
		return words.FigureNone
	}
	return figure
}

// Since says from when some statistics count. It is empty if they count every game.
func Since(start time.Time, all []history.Statistics) string {
	if start.IsZero() {
		return ""
	}
	return words.StatisticsSince(localtime.Of(start), len(all) > 0)
}

// Figures puts the statistics of one rule set in words, under a heading.
func Figures(stats history.Statistics) (heading string, lines []protocol.Figure) {
	heading = words.Commas([]string{stats.Game, stats.Rules})
	if g, err := games.Find(stats.Game); err == nil {
		heading = title.Rules(g.About(), stats.Rules, stats.Ranks)
	}
	if stats.Real {
		heading = words.Commas([]string{heading, words.TitleRealCards})
	}
	for _, figure := range figures {
		lines = append(lines, protocol.Figure{
			Label:    figure.label,
			All:      figure.of(stats.Score),
			Unaided:  figure.of(stats.Unaided),
			Aided:    figure.of(stats.Aided),
			Headline: figure.headline,
		})
	}
	return heading, lines
}
