package game

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// What stops a search of real cards, when no limit does.
const (
	NeedsRedeal search.Limit = "redeal" // the tableau is lost, and nobody knows what its redeal will bring
	NeedsPack   search.Limit = "pack"   // nobody knows the order of the pack
)

// Bare returns a move without the cards that it showed: "turn" for "turn=7H".
func Bare(move string) string {
	bare, _, _ := strings.Cut(move, "=")
	return bare
}

// BareMoves is Bare for a list. It never returns nil, so that an empty list is [] in JSON.
func BareMoves(moves []string) []string {
	bare := make([]string, len(moves))
	for i, move := range moves {
		bare[i] = Bare(move)
	}
	return bare
}

// Tell returns a move that carries the cards that it showed, two characters each.
func Tell(move string, cards []card.Card) string {
	text := []byte(Bare(move) + "=")
	for _, c := range cards {
		text = append(text, c.String()...)
	}
	return strings.TrimSuffix(string(text), "=")
}

// Shown reads the cards that a move carries. One card alone may be in any spelling.
func Shown(move string) ([]card.Card, error) {
	_, text, _ := strings.Cut(move, "=")
	if c, err := card.Parse(text); err == nil {
		return []card.Card{c}, nil
	}
	var cards []card.Card
	for name := range slices.Chunk([]rune(text), 2) {
		c, err := card.Parse(string(name))
		if err != nil {
			return nil, Refused(fmt.Errorf("%w; %s", err, words.HowToSpellShownCards))
		}
		cards = append(cards, c)
	}
	return cards, nil
}

// Recaller is the start of a real game whose hidden cards lay in one order all along.
type Recaller interface {
	// Recall returns the start as it is known after those cards have been shown. If they leave nothing
	// hidden, searches from it see every card. It returns itself if nothing changes.
	Recall(shown []card.Card) Position
}

// Ender is a Game in which some ways of losing a stage are better than others.
type Ender interface {
	// BestEnding finds card moves to the best redeal or, with none left, to the most cards in place.
	BestEnding(ctx context.Context, p Position) Ending
}

// Ending is a line of play through a stage that cannot be won.
type Ending struct {
	Moves      []string
	Placed, Of int      // the cards in runs after them, and in a win
	Chance     *float64 // of a win after the redeal, from 0 to 1; nil if none is left
}

// String says what the line is worth.
func (e Ending) String() string {
	runs := fmt.Sprintf("%d of %d cards in runs", e.Placed, e.Of)
	switch {
	case e.Chance == nil && len(e.Moves) == 0:
		return "No line was found that betters the " + runs + "."
	case e.Chance == nil:
		return "The best line found ends with " + runs + "."
	}
	chance := fmt.Sprintf("about %.0f%%", 100**e.Chance)
	if *e.Chance < 0.01 {
		chance = "under 1%"
	} else if *e.Chance > 0.99 {
		chance = "over 99%"
	}
	if len(e.Moves) == 0 {
		return fmt.Sprintf("It is best to redeal now, with %s and a chance of %s.", runs, chance)
	}
	return fmt.Sprintf("The best line found reaches the redeal with %s and a chance of %s.", runs, chance)
}
