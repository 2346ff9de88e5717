package main

import (
	"fmt"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/odds"
)

const bands = 10

// band is the redeals to which the model gave about the same chance.
type band struct {
	redeals   int
	said, won float64 // sums, over the redeals
}

// soloCalibration plays deals from 1 by the method, and sorts every redeal by the chance that the built-in model gives it.
func soloCalibration(rules gaps.Rules, deals int) (all [bands]band) {
	for deal := range uint32(deals) {
		start, _ := gaps.Deal(deal+1, rules, gaps.MaxRanks)
		redealt, won := playByMethod(start)
		for _, t := range redealt {
			chance := odds.SoloChance(t)
			b := &all[min(int(bands*chance), bands-1)]
			b.redeals++
			b.said += chance
			if won {
				b.won++
			}
		}
	}
	return all
}

func printSoloCalibration(deals int) {
	var pooled [bands]band
	for _, name := range gaps.RuleSets() {
		rules, _ := gaps.ParseRules(name)
		if rules.Redeals == 0 || rules.LockedTwos { // The method plays aisleriot just as it does montana.
			continue
		}
		all := soloCalibration(rules, deals)
		printBands(name, all)
		for i, b := range all {
			pooled[i] = band{pooled[i].redeals + b.redeals, pooled[i].said + b.said, pooled[i].won + b.won}
		}
	}
	printBands("all of these", pooled)
}

func printBands(title string, all [bands]band) {
	fmt.Println(title)
	for i, b := range all {
		if count := float64(b.redeals); count > 0 {
			fmt.Printf("  %2d to %3d%%  %6d redeals, said %4.1f%%, won %4.1f%%\n", 100*i/bands, 100*(i+1)/bands, b.redeals, 100*b.said/count, 100*b.won/count)
		}
	}
}
