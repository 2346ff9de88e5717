package batch

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/patience/patience/internal/words"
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
			return nil, errors.New(words.DealsThousandsComma)
		case badFirst != nil || badLast != nil || first == 0:
			return nil, words.DealsBadPart(part, errNoDeals)
		case first > last:
			return nil, errors.New(words.DealsBackwards(part))
		}
		ranges = append(ranges, Range{uint32(first), uint32(last)})
	}
	if ranges == nil {
		return nil, errNoDeals
	}
	if first, last, rest := ambiguousRange(text); last != "" {
		return nil, errors.New(words.DealsAmbiguous(first, last, strings.ReplaceAll(rest, ",", ""), rest))
	}
	slices.SortFunc(ranges, func(a, b Range) int { return cmp.Compare(a.First, b.First) })
	var deals Deals
	for _, r := range ranges {
		deals.add(r)
	}
	return deals, nil
}

// groupedEnd matches a range that is followed by what may be the rest of its last number, as in "1-2,500".
var groupedEnd = regexp.MustCompile(`(\d+)-(\d{1,3}),(\d{3}(?:,\d{3})*)(?:$|[,\s])`)

// ambiguousRange returns the parts of the first range whose commas may part deals or thousands.
// A list with no range, such as "100,200,300", is far likelier than one deal so written.
func ambiguousRange(text string) (first, last, rest string) {
	for _, parts := range groupedEnd.FindAllStringSubmatch(text, -1) {
		if _, err := strconv.ParseUint(parts[2]+strings.ReplaceAll(parts[3], ",", ""), 10, 32); err == nil {
			return parts[1], parts[2], parts[3]
		}
	}
	return "", "", ""
}

var errNoDeals = errors.New(words.DealsWanted)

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

// String spells the set as ParseDeals reads it. It is in rising order unless that
// would be ambiguous, and then the single deals come before the ranges.
func (d Deals) String() string {
	var rising, singles, ranges []string
	for _, r := range d {
		part := fmt.Sprint(r.First)
		if r.Last > r.First {
			part += fmt.Sprint("-", r.Last)
			ranges = append(ranges, part)
		} else {
			singles = append(singles, part)
		}
		rising = append(rising, part)
	}
	text := strings.Join(rising, ",")
	if _, last, _ := ambiguousRange(text); last != "" {
		return strings.Join(append(singles, ranges...), ",")
	}
	return text
}

// Brief is String for a message: it leaves out the end of a long list.
func (d Deals) Brief() string {
	const most = 12
	if len(d) <= most {
		return d.String()
	}
	return words.DealsAndMore(d[:most], d[most:].Count())
}
