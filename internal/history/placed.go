package history

import (
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// placedDeals is how many of the latest deals a game is measured against. Each has to be replayed.
const placedDeals = 100

// Placed measures how far a game got, in cards that are in their final places.
type Placed struct {
	Cards int `json:"cards"` // in the position in view
	Of    int `json:"of"`    // in a win
	// Best and Usual are the most and the median at the end of Games other deals, won or lost, under the same rules.
	Best  int `json:"best"`
	Usual int `json:"usual"`
	Games int `json:"games"`
}

// PlacedIn sets a game beside the player's latest. It reads the whole history; if that fails, the game stands alone.
func PlacedIn(source Source, t *record.Table) Placed {
	var placed Placed
	placed.Cards, placed.Of = CardsPlaced(t.Position())
	own := newAttempt(t.Record())
	deals, _ := readDeals(source)
	var others []int
	for _, d := range slices.Backward(deals) {
		a := d.counted()
		if len(others) == placedDeals {
			break
		}
		if a == nil || a.Outcome == game.Playing || a.ruleSet() != own.ruleSet() || a.cards == own.cards || a.ID == own.ID {
			continue
		}
		if a.Outcome == game.Won {
			others = append(others, placed.Of)
		} else if lost, err := source.Load(a.ID); err == nil {
			line, positions := lost.Line()
			cards, _ := CardsPlaced(positions[min(a.Moves, len(line))])
			others = append(others, cards)
		}
	}
	slices.Sort(others)
	placed.Games = len(others)
	if placed.Games > 0 {
		placed.Best, placed.Usual = others[len(others)-1], others[len(others)/2]
	}
	return placed
}

// CardsPlaced reads the first counter, with which every game shows its progress.
func CardsPlaced(p game.Position) (cards, of int) {
	counter := p.View(game.Aids{}).Counters[0]
	return counter.Value, counter.Of
}
