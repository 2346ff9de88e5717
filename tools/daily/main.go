// Command daily prints a table of daily deals: the first deals from 20260101
// up that the solver wins under the book's rules, for Gaps without a redeal.
//
//	go run ./tools/daily -game gaps -nodes 10000 > table.txt
//
// The tables in internal/games/*/daily.txt are frozen. Another solver would choose
// other deals, so run this only to give a new game its table. With -check it
// solves every deal of a game's frozen table again instead.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/search"
)

const (
	days      = 3652 // 2026 to 2035
	firstDeal = 20260101
)

func main() {
	log.SetFlags(0)
	name := flag.String("game", "gaps", "the game")
	nodes := flag.Int64("nodes", 10_000, "the most nodes to spend on a deal; raise it for -check")
	check := flag.Bool("check", false, "solve the frozen table again")
	flag.Parse()
	g, err := games.Find(*name)
	if err != nil {
		log.Fatal(err)
	}
	coach := g.NewCoach()
	verdict := func(deal uint32) search.Verdict {
		start, err := g.Start(game.Setup{Deal: deal})
		if err != nil {
			log.Fatal(err)
		}
		return coach.Probe(context.Background(), start, *nodes).Verdict
	}
	if *check {
		checkTable(g, verdict)
		return
	}
	for deal, found := uint32(firstDeal), 0; found < days; deal++ {
		if verdict(deal) == search.Winnable {
			fmt.Println(deal)
			found++
		}
	}
}

func checkTable(g game.Game, verdict func(uint32) search.Verdict) {
	won := 0
	for day := range days {
		deal, err := g.Daily(game.Setup{}, day)
		if err != nil {
			log.Fatal(err)
		}
		if v := verdict(deal); v == search.Winnable {
			won++
		} else {
			log.Printf("day %d, deal %d: %s", day, deal, v)
		}
	}
	if won < days {
		log.Fatalf("only %d of %d deals were won", won, days)
	}
	fmt.Printf("all %d deals were won\n", days)
}
