// Command grades measures the help on a run of deals: how the winnable ones
// fall into the three grades, how reviews of the book player's losses go, and how long hints take.
//
//	go run ./tools/grades -game gaps -deals 300
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// firstDeal begins the range that is kept for tuning, away from the deals behind published figures.
const firstDeal = 1_000_000_001

func main() {
	log.SetFlags(0)
	name := flag.String("game", "gaps", "the game")
	rules := flag.String("rules", "book", "its rules")
	deals := flag.Int("deals", 300, "how many deals")
	reviews := flag.Bool("reviews", false, "time reviews instead of grading")
	hints := flag.Bool("hints", false, "time hints instead of grading")
	lessons := flag.Bool("lessons", false, "time hints with their reasons, and the marking of every move, instead of grading")
	lamp := flag.Bool("lamp", false, "count the openings that the lamp leaves unknown, instead of grading")
	from := flag.Uint("from", firstDeal, "the first deal")
	flag.Parse()
	g := must(games.Find(*name))
	var tables []*record.Table
	for i := range *deals {
		tables = append(tables, must(record.New(g, game.Setup{Rules: *rules, Deal: uint32(*from) + uint32(i)})))
	}
	switch {
	case *lamp:
		countUnknown(context.Background(), g, tables)
	case *reviews:
		timeReviews(context.Background(), g, tables)
	case *lessons:
		timeLessons(context.Background(), g, tables)
	case *hints:
		timeHints(context.Background(), g, tables)
	default:
		countGrades(context.Background(), g.NewCoach(), tables)
	}
}

func countGrades(ctx context.Context, coach game.Coach, tables []*record.Table) {
	grades := map[game.Difficulty]int{}
	for _, t := range tables {
		if coach.Probe(ctx, t.Position(), analysis.DealNodes(coach)).Verdict == search.Winnable {
			grades[coach.Grade(ctx, t.Position())]++
		}
	}
	easy := grades[game.Easy]
	medium := grades[game.Medium]
	hard := grades[game.Hard]
	fmt.Printf("%d deals: %d easy, %d medium, %d hard, %d not proved winnable\n", len(tables), easy, medium, hard, len(tables)-easy-medium-hard)
}

func timeReviews(ctx context.Context, g game.Game, tables []*record.Table) {
	player := must(g.NewPlayer("book"))
	var times []time.Duration
	certain, throughout := 0, 0
	for _, t := range tables {
		moves, outcome, err := player.PlayOut(ctx, t.Position())
		if must(outcome, err) == game.Won {
			continue
		}
		lost := must(record.Open(g, record.Record{Setup: t.Setup(), Moves: moves}))
		var review finding.Review
		timed(&times, func() { review = must(analysis.ReviewGame(ctx, g.NewCoach(), lost)) })
		if review.Certain {
			certain++
		}
		if !slices.ContainsFunc(review.Stages, func(s finding.Stage) bool { return !s.Certain }) {
			throughout++
		}
	}
	if len(times) == 0 {
		log.Fatal("the player lost no game")
	}
	fmt.Printf("%d lost games: %d certain in the last stage, %d in every stage; %s\n", len(times), certain, throughout, spread(times))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
