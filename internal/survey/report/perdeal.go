package report

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"io"
	"slices"
	"unique"

	"github.com/patience/patience/internal/survey"
)

// dealResult is what a row needs of a line. A negative number was not given.
type dealResult struct {
	deal    uint32
	length  int32
	nodes   int64
	seconds float64
	words   unique.Handle[dealWords]
}

type dealWords struct {
	Verdict string `json:"verdict,omitempty"`
	Outcome string `json:"outcome,omitempty"`
	Stopped string `json:"stopped,omitempty"`
}

func resultOf(r *survey.Result) dealResult {
	words := dealWords{Outcome: r.Claim}
	if r.IsVerdict() {
		words = dealWords{Verdict: r.Claim, Stopped: string(r.Stopped())}
	}
	return dealResult{r.Deal, int32(r.Length()), r.Nodes(), r.Seconds, unique.Make(words)}
}

// lastOfEach keeps each deal's last result, which is its best, since none is taken after a deal is decided.
func lastOfEach(results []dealResult) []dealResult {
	slices.Reverse(results)
	slices.SortStableFunc(results, func(a, b dealResult) int { return cmp.Compare(a.deal, b.deal) })
	return slices.CompactFunc(results, func(a, b dealResult) bool { return a.deal == b.deal })
}

func ifGiven[N int32 | int64 | float64](n N) *N {
	if n < 0 {
		return nil
	}
	return &n
}

func cell[N int32 | int64 | float64](n N) string {
	if n < 0 {
		return ""
	}
	return decimal(float64(n))
}

// WritePerDeal prints one row for each deal of each series. The rates must have been merged with PerDeal.
func WritePerDeal(w io.Writer, rates []Rate, format Format) error {
	if format == JSON {
		encoder := json.NewEncoder(w)
		for _, rate := range rates {
			for _, r := range rate.results {
				if err := encoder.Encode(struct {
					survey.Series
					Deal uint32 `json:"deal"`
					dealWords
					Nodes   *int64   `json:"nodes,omitempty"`
					Seconds *float64 `json:"seconds,omitempty"`
					Length  *int32   `json:"length,omitempty"`
				}{rate.Series, r.deal, r.words.Value(), ifGiven(r.nodes), ifGiven(r.seconds), ifGiven(r.length)}); err != nil {
					return err
				}
			}
		}
		return nil
	}
	rows := func(yield func([]string) bool) {
		more := yield([]string{"game", "rules", "ranks", "player", "deal", "verdict", "outcome", "stopped", "nodes", "seconds", "length"})
		for _, rate := range rates {
			player := rate.Player
			if format == CSV {
				player = asText(player)
			}
			for _, r := range rate.results {
				words := r.words.Value()
				if more = more && yield([]string{rate.Game, rate.Rules, rate.ranks(), player, count(int64(r.deal)),
					words.Verdict, words.Outcome, words.Stopped, cell(r.nodes), cell(r.seconds), cell(r.length)}); !more {
					return
				}
			}
		}
	}
	if format == Table {
		return writeColumns(w, []int{0, 1, 3, 5, 6, 7}, rows)
	}
	out := csv.NewWriter(w)
	for row := range rows {
		if err := out.Write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}
