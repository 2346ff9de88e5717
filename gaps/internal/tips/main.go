// Command gapstips measures the Gaps half of docs/strategy.md.
//
//	go run ./gaps/internal/tips -deals 30000        # the habits
//	go run ./gaps/internal/tips -keys -deals 4000   # what keys have in common
package main

import (
	"flag"
	"fmt"
	"math"

	"github.com/patience/patience/gaps"
)

func main() {
	deals := flag.Uint("deals", 30_000, "how many deals")
	first := flag.Uint("first", 1, "the first of them")
	keys := flag.Bool("keys", false, "describe their keys, instead of playing them")
	flag.Parse()
	starts := make([]gaps.Position, *deals)
	for i := range starts {
		starts[i], _ = gaps.Deal(uint32(*first)+uint32(i), gaps.Book(), gaps.MaxRanks)
	}
	if *keys {
		describeKeys(starts)
		return
	}
	games := float64(len(starts))
	for _, player := range players {
		won, cards := 0.0, 0
		for _, start := range starts {
			end := play(start, player.habits)
			if end.Won() {
				won += 1 / games
			}
			for _, run := range end.Runs() {
				cards += run
			}
		}
		fmt.Printf("%-40s wins %.2f%% ± %.2f, and ends with %.1f cards in runs\n",
			player.name, 100*won, 196*math.Sqrt(won*(1-won)/games), float64(cards)/games)
	}
}
