package gaps

import (
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

// rulesOf names the rules for a layout that came with none. The two Moon games
// differ only in their deal, so just a fresh Red Moon can be told from a Blue.
func rulesOf(layout [][]card.Card) string {
	every := func(column int, rank card.Rank) bool {
		return len(layout) > 0 && !slices.ContainsFunc(layout, func(row []card.Card) bool { return len(row) <= column || row[column].Rank() != rank })
	}
	switch {
	case !every(0, card.Ace):
		return adapt.DefaultRules
	case every(1, card.None.Rank()):
		return "red-moon"
	}
	return "blue-moon"
}

// ace returns the card that heads a row in a Moon game, or else card.None.
func (p *gapsPosition) ace(row int) card.Card {
	if suit, _ := p.now.RowSuit(row); p.now.Rules().Moon != 0 {
		return card.New(card.Ace, suit)
	}
	return card.None
}

// aceID returns the place of a suit's ace, "r1c0" to "r4c0", or "" if it has none.
func (p *gapsPosition) aceID(suit card.Suit) string {
	for row := range gaps.Rows {
		if p.ace(row) == card.New(card.Ace, suit) {
			return cellID(gaps.Place{Row: row, Column: -1})
		}
	}
	return ""
}

func (p *gapsPosition) acePlace(row int, ace card.Card) game.Place {
	two, _ := p.now.Find(card.New(card.Two, ace.Suit()))
	return game.Place{
		ID: p.aceID(ace.Suit()), Kind: game.Cell, Name: fmt.Sprintf("the head of row %d", row+1),
		Card: ace, Count: 1, Settled: true, Higher: cellID(two),
	}
}

// refuseAce explains why nothing can be done at an ace's place. For any other it returns nil.
func (p *gapsPosition) refuseAce(id string) error {
	for row := range gaps.Rows {
		if ace := p.ace(row); ace != card.None && p.aceID(ace.Suit()) == id {
			return adapt.Refuse(ace.Symbol()+" heads its row, and never moves", id)
		}
	}
	return nil
}

// whyNotAfterAce explains a 2 that cannot move, as for any other card.
func (p *gapsPosition) whyNotAfterAce(two card.Card) error {
	ace, after := card.New(card.Ace, two.Suit()), gaps.Place{}
	for p.ace(after.Row) != ace {
		after.Row++
	}
	if held := p.now.At(after); held != two {
		return adapt.Refuse(fmt.Sprintf("%s goes after %s, but %s is there", two.Symbol(), ace.Symbol(), held.Symbol()), cellID(after))
	}
	return adapt.Refuse(fmt.Sprintf("%s already follows %s", two.Symbol(), ace.Symbol()), p.aceID(two.Suit()))
}
