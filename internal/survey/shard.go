package survey

import (
	"errors"
	"iter"
	"sort"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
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
		return Shard{}, errors.New(words.SurveyBadShard(text))
	}
	return Shard{uint32(index), uint32(of)}, nil
}

// span is one shard of a set of deals. They are tallied by their place in it, which keeps the tally dense.
type span struct {
	stretches   []stretch
	step, count int64
}

// stretch is the shard's deals in one range: the first, its place, and how many there are.
type stretch struct{ first, place, count int64 }

func (s Shard) of(deals batch.Deals) span {
	whole := span{step: int64(max(s.Of, 1))}
	for _, r := range deals {
		first := int64(r.First) + ((int64(s.Index)-int64(r.First))%whole.step+whole.step)%whole.step
		if count := (int64(r.Last) - first + whole.step) / whole.step; count > 0 {
			whole.stretches = append(whole.stretches, stretch{first, whole.count, count})
			whole.count += count
		}
	}
	return whole
}

func (s span) place(deal uint32) (place uint32, inside bool) {
	after := sort.Search(len(s.stretches), func(i int) bool { return s.stretches[i].first > int64(deal) })
	if after == 0 {
		return 0, false
	}
	in := s.stretches[after-1]
	offset := int64(deal) - in.first
	return uint32(in.place + offset/s.step), offset%s.step == 0 && offset/s.step < in.count
}

// where yields the deals whose places are wanted.
func (s span) where(wanted func(place uint32) bool) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for _, in := range s.stretches {
			for i := range in.count {
				if wanted(uint32(in.place+i)) && !yield(uint32(in.first+i*s.step)) {
					return
				}
			}
		}
	}
}
