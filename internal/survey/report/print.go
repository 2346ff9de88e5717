package report

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/patience/patience/internal/survey"
	"github.com/patience/patience/internal/words"
)

// Format is a way to print results.
type Format int

// The formats.
const (
	Table Format = iota
	JSON
	CSV
)

// WriteRates prints one row for each rate.
func WriteRates(w io.Writer, rates []Rate, format Format) error {
	return [...]func(io.Writer, []Rate) error{Table: WriteTable, JSON: WriteJSON, CSV: WriteCSV}[format](w, rates)
}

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
	return row{r.Series, r.Deals(), r.Won, r.Lost, r.Unknown, rounded(low), rounded(high)}
}

func rounded(percent float64) float64 { return math.Round(percent*1e6) / 1e6 }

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
	return words.ReportInterval(low, high, decimals)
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
	for _, rate := range rates {
		r := rate.row()
		records = append(records, []string{r.Game, r.Rules, rate.ranks(), asText(r.Player),
			count(r.Deals), count(r.Won), count(r.Lost), count(r.Unknown), decimal(r.Low), decimal(r.High)})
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
	rows := [][]string{words.ReportColumns()}
	for _, r := range rates {
		rows = append(rows, []string{r.Game, r.Rules, r.ranks(), r.Player,
			words.Number(r.Deals()), words.Number(r.Won), words.Number(r.Lost), words.Number(r.Unknown), r.interval()})
	}
	return writeColumns(w, []int{0, 1, 3}, slices.Values(rows))
}

// writeColumns aligns a heading and its rows: words to the left, and the rest to the right. It leaves out a column with no entry.
func writeColumns(w io.Writer, leftAligned []int, rows iter.Seq[[]string]) error {
	var widths []int
	var filled []bool
	for cells := range rows {
		heading := widths == nil
		if heading {
			widths, filled = make([]int, len(cells)), make([]bool, len(cells))
		}
		for column, cell := range cells {
			widths[column] = max(widths[column], utf8.RuneCountInString(cell))
			filled[column] = filled[column] || !heading && cell != ""
		}
	}
	for _, column := range leftAligned {
		widths[column] *= -1
	}
	for cells := range rows {
		var line []byte
		for column, cell := range cells {
			if filled[column] {
				line = fmt.Appendf(line, "%*s  ", widths[column], cell)
			}
		}
		if _, err := w.Write(append(bytes.TrimRight(line, " "), '\n')); err != nil {
			return err
		}
	}
	return nil
}
