// Command method measures and tunes the methods of docs/strategy.md.
//
//	go run ./tools/method -game gaps -rules addiction     # the rate, and what each rule is worth
//	go run ./tools/method -game cartwheel -seven
//	go run ./tools/method -game gaps -tune -deals 20000   # search for better points
//	go run ./tools/method -game gaps -hints one           # what a hint does to the method's wins
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"

	"github.com/patience/patience/internal/survey"
)

// Lower deal numbers are kept for measuring.
const firstTuningDeal = 1_000_000_001

// study is one game's method, as far as this command needs to know it.
type study struct {
	terms   []string
	printed []int
	// play plays a deal with some points.
	play func(points []int, deal uint32) result
	// variants are the method with one of its ordered rules changed.
	variants []variant
}

type variant struct {
	name string
	play func(deal uint32) result
}

// result is how one game went.
type result struct {
	won      bool
	progress float64 // the share of the cards that ended in place
	moves    int
	effort   int // at Gaps the positions scored; at the Cartwheel the most cards in mind at once
}

func main() {
	game := flag.String("game", "gaps", "gaps or cartwheel")
	rules := flag.String("rules", "book", "the rule set")
	deals := flag.Uint("deals", 10_000, "how many deals to play")
	first := flag.Uint("first", 1, "the first of them; -tune has its own")
	undo := flag.Bool("undo", false, "study the Gaps method with undo")
	seven := flag.Bool("seven", false, "study the Cartwheel method for seven cards in mind")
	rateOnly := flag.Bool("rate", false, "give the rate alone, with no rule left out")
	tuning := flag.Bool("tune", false, "search for better points on the tuning deals")
	hints := flag.String("hints", "", "measure the method with hints: one, at a random moment, or all, up to the first Gaps redeal")
	nodes := flag.Int64("nodes", 0, "the coach's budget for -hints, if not the usual one")
	coached := flag.Bool("coached", false, "give -hints the aim coached, not solo")
	flag.Parse()

	var s study
	var err error
	switch *game {
	case "gaps":
		s, err = gapsStudy(*rules, *undo)
	case "cartwheel":
		s, err = cartwheelStudy(*rules, *seven)
	default:
		err = fmt.Errorf("no game is called %q", *game)
	}
	if *hints != "" && *hints != "one" && *hints != "all" {
		err = fmt.Errorf("-hints is one or all, not %q", *hints)
	}
	if err != nil {
		log.Fatal(err)
	}
	if *hints != "" {
		helpedAt(*game, *rules, *nodes, *coached).printHarm(uint32(*first), uint32(*deals), *hints == "all")
		return
	}
	if *tuning {
		s.tune(uint32(*deals))
		return
	}
	whole := playAll(uint32(*first), uint32(*deals), s.with(s.printed))
	printRate(whole, *game)
	if *rateOnly {
		return
	}
	for _, v := range append(s.variants, s.withoutEachTerm()...) {
		printChange(v.name, whole, playAll(uint32(*first), uint32(*deals), v.play))
	}
}

func (s study) with(points []int) func(uint32) result {
	return func(deal uint32) result { return s.play(points, deal) }
}

func (s study) withoutEachTerm() (variants []variant) {
	for term, name := range s.terms {
		if s.printed[term] != 0 {
			points := slices.Clone(s.printed)
			points[term] = 0
			variants = append(variants, variant{"no points for " + name, s.with(points)})
		}
	}
	return variants
}

func playAll(first, count uint32, play func(uint32) result) []result {
	results := make([]result, count)
	for i := range results {
		results[i] = play(first + uint32(i))
	}
	return results
}

func wins(results []result) (won int64) {
	for _, r := range results {
		if r.won {
			won++
		}
	}
	return won
}

func printRate(results []result, game string) {
	moves, effort := 0, 0
	for _, r := range results {
		moves += r.moves
		effort += r.effort
	}
	games := float64(len(results))
	fmt.Printf("won %d of %d, %.1f%%, in a mean of %.0f moves\n", wins(results), len(results), 100*float64(wins(results))/games, float64(moves)/games)
	if game == "gaps" {
		fmt.Printf("scored a mean of %.1f positions for each move kept\n", float64(effort)/float64(moves))
	} else {
		fmt.Printf("had a mean of %.1f cards in mind at the peak\n", float64(effort)/games)
	}
}

// printChange gives the change in the win rate, with the paired interval of patience report --compare.
func printChange(name string, before, after []result) {
	pairs := survey.Pair(tally(after), tally(before))
	low, high := pairs.Interval()
	change := 100 * float64(wins(after)-wins(before)) / float64(len(before))
	fmt.Printf("%-44s %+5.1f points (%+.1f to %+.1f)\n", name, change, low, high)
}

func tally(results []result) *survey.Tally {
	var t survey.Tally
	for i, r := range results {
		state := survey.Lost
		if r.won {
			state = survey.Won
		}
		t.Add(uint32(i), state)
	}
	return &t
}
