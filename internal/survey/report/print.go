package report

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"github.com/patience/patience/internal/survey"
)

// row is a rate as JSON and CSV give it.
type row struct {
	survey.Series
	Deals   int64   `json:"deals"`
	Won     int64   `json:"won"`
	Lost    int64   `json:"lost"`
	Unknown int64   `json:"unknown"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
}

func (r Rate) row() row {
	low, high := r.Interval()
	round := func(percent float64) float64 { return math.Round(percent*1e6) / 1e6 }
	return row{r.Series, r.Deals(), r.Won, r.Lost, r.Unknown, round(low), round(high)}
}

func (r Rate) ranks() string {
	if r.Ranks == 0 {
		return ""
	}
	return strconv.Itoa(r.Ranks)
}

// interval has two decimals, or more where two would say little of its width,
// or would round to "never" or "always" when a deal shows otherwise.
func (r Rate) interval() string {
	low, high := r.Interval()
	decimals := 2
	if high-low < 0.1 {
		decimals = 3
	}
	for _, gap := range []float64{low, 100 - high} {
		for gap > 0 && gap*math.Pow10(decimals) < 0.5 {
			decimals++
		}
	}
	return fmt.Sprintf("%.*f to %.*f%%", decimals, low, decimals, high)
}

// WriteJSON writes one object a line.
func WriteJSON(w io.Writer, rates []Rate) error {
	encoder := json.NewEncoder(w)
	for _, rate := range rates {
		if err := encoder.Encode(rate.row()); err != nil {
			return err
		}
	}
	return nil
}

// WriteCSV writes a header and one record for each rate.
func WriteCSV(w io.Writer, rates []Rate) error {
	records := [][]string{{"game", "rules", "ranks", "player", "deals", "won", "lost", "unknown", "low", "high"}}
	count := func(n int64) string { return strconv.FormatInt(n, 10) }
	percent := func(p float64) string { return strconv.FormatFloat(p, 'f', -1, 64) }
	for _, rate := range rates {
		r := rate.row()
		records = append(records, []string{r.Game, r.Rules, rate.ranks(), asText(r.Player),
			count(r.Deals), count(r.Won), count(r.Lost), count(r.Unknown), percent(r.Low), percent(r.High)})
	}
	return csv.NewWriter(w).WriteAll(records)
}

// asText keeps a spreadsheet from taking a player's name for a formula, even one
// that splits fields at semicolons. The other fields are the program's own words.
func asText(name string) string {
	parts := strings.Split(name, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// WriteTable writes the rates for a person to read.
func WriteTable(w io.Writer, rates []Rate) error {
	const ranksColumn = 2
	rows := [][]string{{"game", "rules", "ranks", "player", "deals", "won", "lost", "unknown", "95% interval"}}
	for _, r := range rates {
		rows = append(rows, []string{r.Game, r.Rules, r.ranks(), r.Player,
			humanize.Comma(r.Deals()), humanize.Comma(r.Won), humanize.Comma(r.Lost), humanize.Comma(r.Unknown), r.interval()})
	}
	widths := make([]int, len(rows[0]))
	for _, cells := range rows {
		for column, cell := range cells {
			widths[column] = max(widths[column], utf8.RuneCountInString(cell))
		}
	}
	for _, words := range []int{0, 1, 3} {
		widths[words] *= -1 // to the left
	}
	anyRanks := slices.ContainsFunc(rates, func(r Rate) bool { return r.Ranks != 0 })
	var text strings.Builder
	for _, cells := range rows {
		for column, cell := range cells {
			cells[column] = fmt.Sprintf("%*s", widths[column], cell)
		}
		if !anyRanks {
			cells = slices.Delete(cells, ranksColumn, ranksColumn+1)
		}
		text.WriteString(strings.Join(cells, "  ") + "\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}
