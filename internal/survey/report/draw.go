package report

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/survey"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/survey/chart"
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
		return errors.New(`a time chart needs deals that the solver decided, with their "seconds"`)
	}
	return chart.Write(w, panels...)
}

func (r Rate) about() game.About {
	g, _ := games.Find(r.Game) // the reader has checked it
	return g.About()
}

func (r Rate) title() string { return r.about().Title + ", " + r.Rules }

// subject names the game and its rules, and the ranks if the pack is short.
func (r Rate) subject() string {
	if r.Ranks == r.about().MaxRanks {
		return r.title()
	}
	return fmt.Sprintf("%s, %d ranks", r.title(), r.Ranks)
}

func rateChart(rates []Rate) chart.Intervals {
	panel := chart.Intervals{
		Title: "Share of deals won",
		Note:  "Solid: the share measured, stretched over any unknown deals. Pale: the 95% Wilson interval.",
		Usual: survey.Players(),
	}
	byRanks := len(rates) > 1 && !slices.ContainsFunc(rates, func(r Rate) bool {
		return r.Game != rates[0].Game || r.Rules != rates[0].Rules || r.Player != rates[0].Player
	}) && rates[0].Ranks != rates[1].Ranks
	for _, r := range rates {
		group, label := r.subject(), r.Player
		if byRanks {
			group, label = r.title()+", "+r.Player, r.ranks()+" ranks"
		}
		low, high := r.Interval()
		detail := humanize.Comma(r.Deals()) + " deals"
		if r.Deals() == 1 {
			detail = "1 deal"
		}
		if r.Unknown > 0 {
			detail += ", " + humanize.Comma(r.Unknown) + " unknown"
		}
		panel.Rows = append(panel.Rows, chart.Interval{
			Group: group, Label: label, Kind: r.Player,
			Low: low, High: high,
			CoreLow: r.Percent(r.Won), CoreHigh: r.Percent(r.Won + r.Unknown),
			Figure: r.interval(), Detail: detail,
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
			Title:  "Share of deals decided, against time",
			Note:   "Deals that the solver won or proved lost within a given time, of all that it tried.",
			XLabel: "time for one deal (logarithmic)",
			Curves: some,
		})
	}
	return panels
}
