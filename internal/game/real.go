package game

import (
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

// WithShown returns a move that carries the cards that it showed, two characters each.
func WithShown(move string, cards []card.Card) string {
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
			return nil, fmt.Errorf("%w; %s", err, words.HowToSpellShownCards)
		}
		cards = append(cards, c)
	}
	return cards, nil
}
