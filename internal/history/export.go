package history

import (
	"bufio"
	"io"
	"slices"

	"github.com/patience/patience/internal/record"
)

// Export writes every record that replays, the oldest first. It returns how many
// it wrote, which is how many an import of them counts.
func (h *History) Export(w io.Writer) (written int, err error) {
	var all []Summary
	if err := h.Each(func(r record.Record) { all = append(all, summarise(r)) }); err != nil {
		return 0, err
	}
	slices.SortFunc(all, byBeginning)
	out := bufio.NewWriter(w)
	for _, summary := range all {
		if err := h.ctx.Err(); err != nil {
			return written, err
		}
		t, err := h.Load(summary.ID)
		if err != nil {
			continue // it is among the Problems
		}
		text := t.Record().ForExport().String()
		if written > 0 {
			text = "\n" + text
		}
		if _, err := out.WriteString(text); err != nil {
			return written, err
		}
		written++
	}
	return written, out.Flush()
}
