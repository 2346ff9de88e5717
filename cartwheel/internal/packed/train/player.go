package main

import (
	"math/rand/v2"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/internal/packed"
)

// Half the games stray once in this many choices, to meet the positions that people and the solver do.
const strayOdds = 8

// player plays by the network's best score, and keeps the trail of its last game.
type player struct {
	rng   *rand.Rand
	game  packed.Game
	reach packed.Reach
	trail []visit
}

// visit is a state from which a card was drawn.
type visit struct {
	features packed.Features
	strayed  bool    // it was not the best choice
	best     float64 // the best choice's chance
	target   float64 // the chance that it should learn
}

type ending struct {
	won, strayed bool
	progress     float64 // the share of the cards built when the game was seen to be lost
}

func (p *player) play(deal cartwheel.Position, net packed.Net) (end ending) {
	state, _ := p.game.Open(deal.Wheel)
	p.game.Suppose(&state, deal.Pack()...)
	p.trail = p.trail[:0]
	end.strayed = p.rng.IntN(2) == 0
	for {
		p.reach.Explore(&p.game, net, &state)
		if len(p.reach.Stops) == 0 {
			end.won = p.reach.Won
			end.progress = float64(state.Built()) / 104
			return end
		}
		best := p.reach.Best()
		choice := best
		if end.strayed && p.rng.IntN(strayOdds) == 0 {
			choice = p.reach.Stops[p.rng.IntN(len(p.reach.Stops))]
		}
		state = *p.reach.State(choice)
		p.trail = append(p.trail, visit{strayed: choice != best, best: logistic(float64(best.Score) / packed.ScoreScale)})
		p.game.Describe(&state, &p.trail[len(p.trail)-1].features)
		p.game.Draw(&state)
	}
}
