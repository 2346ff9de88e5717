package report

import (
	"errors"
	"io"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/survey"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/survey/chart"
	"github.com/patience/patience/internal/words"
)

// Charts chooses what a picture shows.
type Charts struct{ Rates, Time bool }

// WriteSVG draws one picture. Only the solver's results have a time chart.
func WriteSVG(w io.Writer, rates []Rate, charts Charts) error {
	var panels []chart.Panel
	if charts.Rates {
		panels = append(panels, rateChart(rates))
	}
	if charts.Time {
		panels = append(panels, timeCharts(rates)...)
	}
	if len(panels) == 0 {
		return errors.New(words.ChartNeedsTimes)
	}
	return chart.Write(w, panels...)
}

func (r Rate) about() game.About {
	g, _ := games.Find(r.Game) // the reader has checked it
	return g.About()
}

func (r Rate) title() string { return words.Commas([]string{r.about().Title, r.Rules}) }

// subject names the game and its rules, and the ranks if the pack is short.
func (r Rate) subject() string {
	if r.Ranks == r.about().MaxRanks {
		return r.title()
	}
	return words.Commas([]string{r.title(), words.TitleRanks(r.Ranks)})
}

func rateChart(rates []Rate) chart.Intervals {
	panel := chart.Intervals{
		Title: words.ChartRatesTitle,
		Note:  words.ChartRatesNote,
		Usual: survey.Players(),
	}
	byRanks := len(rates) > 1 && !slices.ContainsFunc(rates, func(r Rate) bool {
		return r.Game != rates[0].Game || r.Rules != rates[0].Rules || r.Player != rates[0].Player
	}) && rates[0].Ranks != rates[1].Ranks
	for _, r := range rates {
		group, label := r.subject(), r.Player
		if byRanks {
			group = words.Commas([]string{r.title(), r.Player})
			label = words.TitleRanks(r.Ranks)
		}
		low, high := r.Interval()
		panel.Rows = append(panel.Rows, chart.Interval{
			Group: group, Label: label, Kind: r.Player,
			Low: low, High: high,
			CoreLow: r.Percent(r.Won), CoreHigh: r.Percent(r.Won + r.Unknown),
			Figure: r.interval(), Detail: words.ChartSample(r.Deals(), r.Unknown),
		})
	}
	return panel
}

// timeCharts takes as many panels as it needs for no two curves of one to look alike.
func timeCharts(rates []Rate) (panels []chart.Panel) {
	var curves []chart.Curve
	for _, r := range rates {
		if r.Player != batch.Solver || r.times == nil {
			continue
		}
		if points := r.times.curve(r.Deals()); len(points) > 0 {
			curves = append(curves, chart.Curve{Label: r.subject(), Points: points})
		}
	}
	for some := range slices.Chunk(curves, chart.MostCurves) {
		panels = append(panels, chart.Curves{
			Title:  words.ChartTimeTitle,
			Note:   words.ChartTimeNote,
			XLabel: words.ChartTimeAxis,
			Curves: some,
		})
	}
	return panels
}
