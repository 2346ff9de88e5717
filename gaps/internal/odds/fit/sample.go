package main

import (
	"context"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/gaps/internal/odds"
)

// Lower deal numbers are kept for measuring.
const firstTrainingDeal = 1_000_000_001

// sample is a redeal, by the runs that it kept, and whether its tableau was won.
type sample struct {
	deal  uint32 // numbers its shuffle
	rules gaps.Rules
	ranks int
	runs  [gaps.Rows]int
	terms []int
	won   bool
}

// series returns the first so many of a fixed series of redeals, which are not yet played.
func series(count int) []sample {
	random := rand.New(rand.NewPCG(1, 1))
	samples := make([]sample, count)
	for i := range samples {
		samples[i] = draw(random)
		samples[i].deal = firstTrainingDeal + uint32(i)
		samples[i].terms = odds.Terms(nil, samples[i].runs, samples[i].ranks)
	}
	return samples
}

// play has the coach play each redeal as the last of its game, and notes which it wins.
func play(samples []sample) {
	player := coach.Coach{Brief: true}
	for i, s := range samples {
		redealt := s.redeal()
		// A tableau with no move to hint at is either won or blocked.
		hint, _ := player.Hint(context.Background(), []gaps.Tableau{redealt}, nil)
		samples[i].won = hint.Sure || redealt.Won()
	}
}

// checkedRedeals is how many samples a test plays again, to see whether the coach has changed since the fit.
const checkedRedeals = 60

// checked picks those samples. They are redeals of the book's game that leave a row with no run.
// Only these have many wins that take a long search, so the others would not show a change in the coach's strength.
func checked(samples []sample) []sample {
	telling := slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return !s.isBooks() || !s.hasFreeRow() })
	return telling[:min(len(telling), checkedRedeals)]
}

// isBooks reports whether the redeal is the book's, with the whole pack.
func (s sample) isBooks() bool {
	return odds.Variant(s.rules) == odds.Variant(gaps.Book()) && s.ranks == gaps.MaxRanks
}

func (s sample) hasFreeRow() bool { return slices.Contains(s.runs[:], 0) }

func countWins(samples []sample) (wins int) {
	for _, s := range samples {
		if s.won {
			wins++
		}
	}
	return wins
}

// draw favours the book's rules, the whole pack and short runs, which are what the coach meets most.
func draw(random *rand.Rand) sample {
	s := sample{ranks: gaps.MaxRanks, rules: gaps.Rules{Redeals: 1, AnyTime: true}}
	if random.IntN(3) > 0 {
		twos := random.IntN(3)
		s.rules.LockedTwos = twos == 1
		s.rules.FixedSuits = twos == 2
		s.rules.RandomGaps = random.IntN(2) == 0
	}
	if random.IntN(3) == 0 {
		s.ranks = gaps.MinRanks + random.IntN(gaps.MaxRanks-gaps.MinRanks)
	}
	emptiness := max(0, 1.8*random.Float64()-0.9)
	typical := float64(s.ranks) * random.Float64() * (1 - emptiness)
	spread := 3 - 2*emptiness
	if emptiness > 0 && random.IntN(2) == 0 {
		typical, spread = 1, 0
	}
	for unfinished := 0; unfinished == 0; {
		for row := range s.runs {
			s.runs[row] = min(max(int(typical+spread*random.NormFloat64()), 1), s.ranks-1)
			if random.Float64() < emptiness {
				s.runs[row] = 0
			}
			unfinished += s.ranks - 1 - s.runs[row]
		}
	}
	return s
}

// redeal builds a tableau with the sample's runs, and returns what a redeal makes of it.
func (s sample) redeal() gaps.Tableau {
	rows := make([][]card.Card, gaps.Rows)
	for row, run := range s.runs {
		for i := range s.ranks - 1 {
			if i == run {
				rows[row] = append(rows[row], card.None)
			}
			rows[row] = append(rows[row], card.New(card.Two+card.Rank(i), card.Suit(row)))
		}
		if run == s.ranks-1 {
			rows[row] = append(rows[row], card.None)
		}
	}
	p, err := gaps.New(rows, s.rules, s.deal)
	if err == nil {
		p, err = p.Play(gaps.Redeal)
	}
	if err != nil {
		log.Fatal(err)
	}
	return p.Tableau
}
