// Wheeltrain learns the weights of a Cartwheel network by self-play, with TD(λ).
// It writes the weights to standard output and its progress to standard error.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"github.com/patience/patience/cartwheel"
)

type settings struct {
	games       int
	replays     int
	rate        float64
	lambda      float64
	consolation float64
}

func main() {
	var s settings
	name := flag.String("rules", "book", "the rule set to learn")
	flag.IntVar(&s.games, "games", 100_000, "games to play")
	flag.IntVar(&s.replays, "replays", 2, "how often a position is learned from, on average")
	flag.Float64Var(&s.rate, "rate", 0.01, "the first learning rate, which falls to 0")
	flag.Float64Var(&s.lambda, "lambda", 0.7, "how much a position learns from later ones than the next")
	flag.Float64Var(&s.consolation, "consolation", 0, "the reward for the nearest miss, where a win is worth 1")
	flag.Parse()
	log.SetFlags(0)

	rules, err := cartwheel.ParseRules(*name)
	if err != nil {
		log.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(uint64(s.games), 0))
	net := randomNetwork(rng)
	train(net, rules, s, rng)
	if _, err := os.Stdout.WriteString(string(net.rounded())); err != nil {
		log.Fatal(err)
	}
}
