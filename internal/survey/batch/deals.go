package batch

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Range is the deals from First to Last, both included.
type Range struct{ First, Last uint32 }

// Deals is a set of deal numbers, as ranges in rising order that do not touch.
type Deals []Range

// ParseDeals reads a list such as "58,1654,1700-1800", in any order, with commas or blanks between its parts.
func ParseDeals(text string) (Deals, error) {
	var ranges []Range
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, badFirst := strconv.ParseUint(from, 10, 32)
		last, badLast := strconv.ParseUint(to, 10, 32)
		switch {
		case len(ranges) > 0 && len(from) == 3 && from[0] == '0':
			return nil, errors.New("a comma parts two deals, so write a thousand as 1000")
		case badFirst != nil || badLast != nil || first == 0:
			return nil, fmt.Errorf("%.30q is no deal or range; %w", part, errNoDeals)
		case first > last:
			return nil, fmt.Errorf("in %.30s, give the lower number first", part)
		}
		ranges = append(ranges, Range{uint32(first), uint32(last)})
	}
	if ranges == nil {
		return nil, errNoDeals
	}
	slices.SortFunc(ranges, func(a, b Range) int { return cmp.Compare(a.First, b.First) })
	var deals Deals
	for _, r := range ranges {
		deals.add(r)
	}
	return deals, nil
}

var errNoDeals = errors.New("give a range such as 1-100, or a list such as 58,1700-1800; deal numbers run from 1 to 4294967295")

// Append adds a deal that is no lower than any in the set.
func (d *Deals) Append(deal uint32) { d.add(Range{deal, deal}) }

func (d *Deals) add(r Range) {
	if n := len(*d); n > 0 && r.First-1 <= (*d)[n-1].Last {
		(*d)[n-1].Last = max((*d)[n-1].Last, r.Last)
	} else {
		*d = append(*d, r)
	}
}

// Count returns how many deals there are.
func (d Deals) Count() (count int64) {
	for _, r := range d {
		count += int64(r.Last) - int64(r.First) + 1
	}
	return count
}

// All yields the deals in rising order.
func (d Deals) All() iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for _, r := range d {
			for deal := uint64(r.First); deal <= uint64(r.Last); deal++ {
				if !yield(uint32(deal)) {
					return
				}
			}
		}
	}
}

// String spells the set as ParseDeals reads it.
func (d Deals) String() string {
	parts := make([]string, len(d))
	for i, r := range d {
		if parts[i] = fmt.Sprint(r.First); r.Last > r.First {
			parts[i] += fmt.Sprint("-", r.Last)
		}
	}
	return strings.Join(parts, ",")
}

// Brief is String for a message: it leaves out the end of a long list.
func (d Deals) Brief() string {
	const most = 12
	if len(d) <= most {
		return d.String()
	}
	return fmt.Sprintf("%v and %d more", d[:most], d[most:].Count())
}
