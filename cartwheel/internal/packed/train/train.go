package main

import (
	"log"
	"math/rand/v2"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/internal/packed"
)

const (
	// Training keeps clear of the deals that are measured.
	firstDeal, dealCount = 1_000_000_001, 999_999_999
	gamesPerRounding     = 64
	// Positions are learned in random order from this many of the latest, since those of one game are too alike.
	memorySize = 1 << 15
	reports    = 10
)

func train(net *network, rules cartwheel.Rules, s settings, rng *rand.Rand) {
	p := player{rng: rng}
	memory := make([]visit, memorySize)
	remembered := 0
	var rounded packed.Net
	wins, earnest := 0, 0
	for game := range s.games {
		if game%gamesPerRounding == 0 {
			rounded = net.rounded()
		}
		end := p.play(cartwheel.Deal(firstDeal+rng.Uint32N(dealCount), rules), rounded)
		s.setTargets(p.trail, end)
		for i := range p.trail {
			memory[remembered%memorySize] = p.trail[i]
			remembered++
		}
		rate := s.rate * (1 - float64(game)/float64(s.games))
		for range s.replays * len(p.trail) {
			v := &memory[rng.IntN(min(remembered, memorySize))]
			net.learn(v.features.List(), v.target, rate)
		}
		if !end.strayed {
			earnest++
			if end.won {
				wins++
			}
		}
		if (game+1)%max(1, s.games/reports) == 0 {
			log.Printf("%d games: won %.2f%% of the last %d played without straying", game+1, 100*float64(wins)/float64(earnest), earnest)
			wins, earnest = 0, 0
		}
	}
}

// setTargets gives each visit its λ-return. What follows a stray says nothing of the visits before it.
func (s settings) setTargets(trail []visit, end ending) {
	target := s.consolation * end.progress * end.progress
	if end.won {
		target = 1
	}
	for i := len(trail) - 1; i >= 0; i-- {
		v := &trail[i]
		v.target = target
		target = s.lambda*target + (1-s.lambda)*v.best
		if v.strayed {
			target = v.best
		}
	}
}
