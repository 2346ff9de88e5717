package words

import (
	"fmt"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// Number writes a whole number with its thousands parted: "1,200".
func Number[N ~int | ~int64](n N) string { return humanize.Comma(int64(n)) }

// Count spells a number of things: "1 move", "1,200 moves", "2 losses".
func Count[N ~int | ~int64](n N, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return Number(n) + " " + english.PluralWord(2, thing, "")
}

// Clock spells a time as "3:07" or "1:03:07".
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// Percent writes a figure from 0 to 100 to so many decimals: "12.5%".
func Percent(percent float64, decimals int) string { return fmt.Sprintf("%.*f%%", decimals, percent) }

// Chance writes an estimate from 0 to 1, and never promises all or nothing: "about 40%", "under 1%".
func Chance(chance float64) string {
	switch {
	case chance < 0.01:
		return "under 1%"
	case chance > 0.99:
		return "over 99%"
	}
	return "about " + Percent(100*chance, 0)
}
