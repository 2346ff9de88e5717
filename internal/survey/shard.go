package survey

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// Shard is one of Of parts, counted from 1: the deals that leave Index when
// divided by Of. So hard stretches are spread evenly, and a deal stays in its
// shard when the range grows. The zero value is the whole.
type Shard struct{ Index, Of uint32 }

// ParseShard reads "I/N".
func ParseShard(text string) (Shard, error) {
	before, after, _ := strings.Cut(text, "/")
	index, indexErr := strconv.ParseUint(strings.TrimSpace(before), 10, 32)
	of, ofErr := strconv.ParseUint(strings.TrimSpace(after), 10, 32)
	if indexErr != nil || ofErr != nil || index < 1 || index > of {
		return Shard{}, fmt.Errorf("a shard is I/N with I from 1 to N, such as 2/8, not %.40q", text)
	}
	return Shard{uint32(index), uint32(of)}, nil
}

// span is the deals of one shard of a range. They are tallied by their place in it, which keeps the tally dense.
type span struct{ first, step, count int64 }

func (s Shard) of(first, last uint32) span {
	step := int64(max(s.Of, 1))
	start := int64(first) + ((int64(s.Index)-int64(first))%step+step)%step
	return span{first: start, step: step, count: (int64(last) - start + step) / step}
}

func (s span) place(deal uint32) (place uint32, inside bool) {
	offset := int64(deal) - s.first
	return uint32(offset / s.step), offset >= 0 && offset%s.step == 0 && offset/s.step < s.count
}

// where yields the deals whose places are wanted.
func (s span) where(wanted func(place uint32) bool) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for place := range s.count {
			if wanted(uint32(place)) && !yield(uint32(s.first+place*s.step)) {
				return
			}
		}
	}
}
