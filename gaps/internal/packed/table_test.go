package packed

import (
	"sync"
	"testing"

	"github.com/patience/patience/gaps/internal/board"
)

func someKeys(seed board.Random, count int, visit func(k key, value uint32)) {
	for i := range uint32(count) {
		visit(key{seed.Next(), seed.Next() &^ valueBits}, i+1)
	}
}

func TestATableKeepsEveryKeyThroughItsSplits(t *testing.T) {
	const count = 100_000
	var tb table
	tb.reset()
	someKeys(9, count, tb.put)
	someKeys(9, count, func(k key, value uint32) {
		if got, other := tb.get(k), tb.get(key{k.low, k.high ^ 1<<40}); got != value || other != 0 {
			t.Fatalf("key %d has the value %d, and its near twin %d", value, got, other)
		}
	})
	if perKey := tb.bytes() / count; perKey > 48 {
		t.Errorf("%d bytes a key", perKey)
	}
}

func TestThreadsThatShareATableLoseLittleAndConfuseNothing(t *testing.T) {
	const threads, count = 4, 50_000
	var tb table
	tb.reset()
	var running sync.WaitGroup
	for seed := range board.Random(threads) {
		running.Go(func() { someKeys(seed, count, tb.put) })
	}
	running.Wait()
	for seed := range board.Random(threads) {
		missing := 0
		someKeys(seed, count, func(k key, value uint32) {
			if got := tb.get(k); got == 0 {
				missing++
			} else if got != value {
				t.Fatalf("key %d has the value %d", value, got)
			}
		})
		if missing > count/4 {
			t.Errorf("%d keys of %d were lost", missing, count)
		}
	}
}
