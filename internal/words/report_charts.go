package words

import (
	"fmt"
	"math"
)

// What is written on a report's charts.
const (
	ChartRatesTitle = "Share of deals won"
	ChartRatesNote  = "Solid: the share measured, stretched over any unknown deals. Pale: the 95% Wilson interval."
	ChartTimeTitle  = "Share of deals decided, against time"
	ChartTimeNote   = "Deals that the solver won or proved lost within a given time, of all that it tried."
	ChartTimeAxis   = "time for one deal (logarithmic)"
	ChartNeedsTimes = `a time chart needs deals that the solver decided, with their "seconds"`
)

// ChartSample says how many deals a rate rests on.
func ChartSample(deals, unknown int64) string {
	if unknown == 0 {
		return Count(deals, "deal")
	}
	return Count(deals, "deal") + ", " + SurveyUnknown(unknown)
}

// ChartDecade labels the time axis at a power of ten seconds.
func ChartDecade(decade int) string {
	switch {
	case decade < -3:
		return fmt.Sprintf("%g µs", math.Pow10(decade+6))
	case decade < 0:
		return fmt.Sprintf("%g ms", math.Pow10(decade+3))
	}
	return fmt.Sprintf("%.0f s", math.Pow10(decade))
}
