package main

import (
	"fmt"
	"maps"
	"slices"

	"github.com/patience/patience/gaps/internal/odds"
)

type tally struct{ count, won int }

func printCalibration(samples []sample, tables [odds.Variants]table) {
	printGroups("held-out redeals, by the chance that the model gave", samples, func(s sample) string {
		fifth := min(int(5*tables[odds.Variant(s.rules)].chance(s)), 4)
		return fmt.Sprintf("%2d to %d%%", 20*fifth, 20*fifth+20)
	})
}

func printBookRates(samples []sample) {
	book := slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return !s.isBooks() })
	printGroups("the book's redeal with the whole pack", book, func(s sample) string {
		kept := s.runs[0] + s.runs[1] + s.runs[2] + s.runs[3]
		if s.hasFreeRow() {
			return fmt.Sprintf("a row with no run, %2d to %d cards kept", kept/12*12, kept/12*12+11)
		}
		return fmt.Sprintf("four runs, %2d to %d cards kept", kept/12*12, kept/12*12+11)
	})
}

func printGroups(title string, samples []sample, group func(sample) string) {
	tallies := map[string]tally{}
	for _, s := range samples {
		t := tallies[group(s)]
		t.count++
		if s.won {
			t.won++
		}
		tallies[group(s)] = t
	}
	fmt.Println(title)
	for _, name := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[name]
		fmt.Printf("  %-42s %4d of %4d won, %3.0f%%\n", name, t.won, t.count, 100*float64(t.won)/float64(t.count))
	}
}
