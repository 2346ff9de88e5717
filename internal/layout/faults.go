package layout

import (
	"errors"
	"fmt"
	"strings"
)

const (
	maxFaults       = 120 // more than a layout has places
	maxMissingNamed = 8   // beyond this, missing cards share one clause
)

// Faults gathers all that is wrong with a reading.
type Faults struct {
	clauses []string
	count   int // how far the reading is from a legal one
}

// Add notes one fault.
func (f *Faults) Add(format string, values ...any) {
	if f.count++; len(f.clauses) < maxFaults {
		f.clauses = append(f.clauses, fmt.Sprintf(format, values...))
	} else if len(f.clauses) == maxFaults {
		f.clauses = append(f.clauses, "and more")
	}
}

// Explain adds a likely cause of the faults, if there are any.
func (f *Faults) Explain(format string, values ...any) {
	if f.count > 0 {
		f.Add(format, values...)
		f.count--
	}
}

// AddMissing notes the cards that should be there.
func (f *Faults) AddMissing(missing []string) {
	if len(missing) > maxMissingNamed {
		f.Add("%d cards are missing: %s", len(missing), strings.Join(missing, ", "))
		f.count += len(missing) - 1
		return
	}
	for _, name := range missing {
		f.Add("%s is missing", name)
	}
}

// AddSpellings notes each cell that is not a card as the rest of the reading writes them.
func (f *Faults) AddSpellings(r Reading, place func(row, column int) string) {
	suitFirst := 2*r.Count(func(c Cell) bool { return c.suitFirst }) > r.Count(Cell.IsCard)
	for row, cells := range r {
		for column, c := range cells {
			switch {
			case c.IsOther():
				f.Add("%s: %.20q is not a card", place(row, column), c.Text)
			case c.IsCard() && c.suitFirst && !suitFirst:
				f.Add("%s: %q has its suit first, unlike the other cards", place(row, column), c.Text)
			case c.IsCard() && !c.suitFirst && suitFirst:
				f.Add("%s: %q has its rank first, unlike the other cards", place(row, column), c.Text)
			}
		}
	}
}

func (f *Faults) err() error {
	if f.count == 0 {
		return nil
	}
	return errors.New(strings.Join(f.clauses, "; "))
}

// Counted gives "1 card" or "2 cards".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
