// Package history is all that is derived from a player's games, on disk or in a browser's
// storage: lists, the calendar of daily deals, progress at puzzles, and exports.
package history

import (
	"bufio"
	"io"
	"slices"

	"github.com/patience/patience/internal/record"
)

// Source is where the games are kept. It reports for itself any that it cannot open.
type Source interface {
	// Each visits every stored record, one at a time and in no order. Its moves may be overwritten once visit returns.
	Each(visit func(record.Record)) error
	// Load replays a stored record.
	Load(id string) (*record.Table, error)
}

// Export writes every record that replays, the oldest first. It returns how many had a move played.
func Export(source Source, w io.Writer) (played int, err error) {
	var all []record.Summary
	if err := source.Each(func(r record.Record) { all = append(all, r.Summary()) }); err != nil {
		return 0, err
	}
	slices.SortFunc(all, record.Summary.Compare)
	out, gap := bufio.NewWriter(w), ""
	for _, summary := range all {
		t, err := source.Load(summary.ID)
		if err != nil {
			continue
		}
		r := t.Record()
		if _, err := out.WriteString(gap + r.String()); err != nil {
			return played, err
		}
		if gap = "\n"; r.Moved() {
			played++
		}
	}
	return played, out.Flush()
}
