package words_test

import (
	"testing"
	"time"

	"github.com/patience/patience/internal/words"
)

func TestClock(t *testing.T) {
	for d, want := range map[time.Duration]string{0: "0:00", 187900 * time.Millisecond: "3:07", 3787 * time.Second: "1:03:07"} {
		if got := words.Clock(d); got != want {
			t.Errorf("Clock(%v) = %q, want %q", d, got, want)
		}
	}
}
