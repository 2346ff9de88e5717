package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

const checkGames = 400 // of random play, for each puzzle

// check proves both courses and one in every so many other puzzles, and prints what the levels are like.
func check(out io.Writer, g game.Game, every int) error {
	set := g.Puzzles()
	m := makerFor(g)
	var lucks [record.MaxLevel + 1][]float64
	var lengths [record.MaxLevel + 1][]int
	for number := 1; number <= set.Count(); number++ {
		if number > set.Course() && number%every != 0 || set.MethodCourse().Has(number) {
			continue
		}
		p, err := set.Get(number)
		if err != nil {
			return err
		}
		if level, err := m.level(p); err != nil {
			return fmt.Errorf("puzzle %d: %w", number, err)
		} else if level != p.Level {
			return fmt.Errorf("puzzle %d has %d real decisions, but its level is %d", number, level, p.Level)
		}
		luck := m.luck(p, checkGames)
		if luck >= 0.9 {
			return fmt.Errorf("random play wins puzzle %d in %.0f%% of games", number, 100*luck)
		}
		lucks[p.Level] = append(lucks[p.Level], luck)
		lengths[p.Level] = append(lengths[p.Level], len(p.Solution))
	}
	fmt.Fprintln(out, "level  puzzles  median moves  random play wins: mean  most")
	below := 0.5
	for level := 1; level <= record.MaxLevel; level++ {
		count := len(lucks[level])
		mean := 0.0
		for _, luck := range lucks[level] {
			mean += luck / float64(count)
		}
		if count == 0 || mean >= below {
			return fmt.Errorf("random play wins %.1f%% of the %d puzzles of level %d, which is not under %.1f%%", 100*mean, count, level, 100*below)
		}
		slices.Sort(lengths[level])
		fmt.Fprintf(out, "%5d  %7d  %12d  %21.1f%%  %3.0f%%\n", level, count, lengths[level][count/2], 100*mean, 100*slices.Max(lucks[level]))
		below = mean
	}
	return checkCourse(out, g)
}
