package report

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/survey"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
)

// Comparison is two series on the same deals.
type Comparison struct {
	First, Second Rate
	survey.Paired
}

// Compare pairs the deals that two series share.
func Compare(first, second Rate) (*Comparison, error) {
	if first.Game != second.Game || first.Ranks != second.Ranks {
		return nil, errors.New(words.ComparisonOtherCards(first.Series, second.Series))
	}
	c := &Comparison{first, second, survey.Pair(first.tally, second.tally)}
	if c.Deals() == 0 {
		return nil, errors.New(words.ComparisonNoPairs(first.Series, second.Series))
	}
	return c, nil
}

// Write prints the comparison.
func (c *Comparison) Write(w io.Writer, format Format) error {
	low, high := c.Interval()
	low, high = rounded(low), rounded(high)
	switch format {
	case JSON:
		list := func(deals batch.Deals) []uint32 { return slices.AppendSeq([]uint32{}, deals.All()) }
		return json.NewEncoder(w).Encode(struct {
			First           survey.Series `json:"first"`
			Second          survey.Series `json:"second"`
			Deals           int64         `json:"deals"`
			Both            int64         `json:"both"`
			OnlyFirst       int64         `json:"only_first"`
			OnlySecond      int64         `json:"only_second"`
			Neither         int64         `json:"neither"`
			Open            int64         `json:"open"`
			Low             float64       `json:"low"`
			High            float64       `json:"high"`
			OnlyFirstDeals  []uint32      `json:"only_first_deals"`
			OnlySecondDeals []uint32      `json:"only_second_deals"`
			OpenDeals       []uint32      `json:"open_deals"`
		}{c.First.Series, c.Second.Series, c.Deals(), c.Both(), c.OnlyFirst.Count(), c.OnlySecond.Count(), c.Neither(), c.OpenDeals.Count(),
			low, high, list(c.OnlyFirst), list(c.OnlySecond), list(c.OpenDeals)})
	case CSV:
		return csv.NewWriter(w).WriteAll([][]string{
			{"game", "ranks", "first_rules", "first_player", "second_rules", "second_player", "deals", "both", "only_first", "only_second", "neither", "open", "low", "high"},
			{c.First.Game, c.First.ranks(), c.First.Rules, asText(c.First.Player), c.Second.Rules, asText(c.Second.Player),
				count(c.Deals()), count(c.Both()), count(c.OnlyFirst.Count()), count(c.OnlySecond.Count()), count(c.Neither()), count(c.OpenDeals.Count()),
				decimal(low), decimal(high)},
		})
	}
	var text strings.Builder
	text.WriteString(words.ComparisonHeading(c.First.Series, c.Second.Series) + "\n\n")
	row := func(name string, deals int64, list string) []string {
		return []string{name, words.Number(deals), list}
	}
	_ = writeColumns(&text, []int{0, 2}, slices.Values([][]string{
		words.ComparisonColumns(),
		row(words.ComparisonBoth, c.Both(), ""),
		row(words.ComparisonOnlyFirst, c.OnlyFirst.Count(), c.OnlyFirst.Brief()),
		row(words.ComparisonOnlySecond, c.OnlySecond.Count(), c.OnlySecond.Brief()),
		row(words.ComparisonNeither, c.Neither(), ""),
		row(words.ComparisonOpen, c.OpenDeals.Count(), c.OpenDeals.Brief()),
		row(words.ComparisonAll, c.Deals(), ""),
	}))
	decimals := 2
	if high-low < 0.1 {
		decimals = 4
	}
	text.WriteString("\n" + words.ComparisonDifference(low, high, decimals) + "\n")
	_, err := io.WriteString(w, text.String())
	return err
}

func count(n int64) string { return strconv.FormatInt(n, 10) }

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
