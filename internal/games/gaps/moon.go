package gaps

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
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
	if p.now.Rules().Moon == 0 {
		return card.None
	}
	suit, _ := p.now.RowSuit(row)
	return card.New(card.Ace, suit)
}

// aceCell returns the place of a suit's ace, in column 0, or the zero Place if it has none.
func (p *gapsPosition) aceCell(suit card.Suit) finding.Place {
	for row := range gaps.Rows {
		if p.ace(row) == card.New(card.Ace, suit) {
			return finding.CellAt(row+1, 0)
		}
	}
	return finding.Place{}
}

func (p *gapsPosition) acePlace(ace card.Card) game.Place {
	twoAt, _ := p.now.Find(card.New(card.Two, ace.Suit()))
	place := game.NewPlace(p.aceCell(ace.Suit()), ace)
	place.Settled = true
	place.Higher = cellID(twoAt)
	return place
}

// refuseAce explains why nothing can be done at an ace's place. For any other it returns nil.
func (p *gapsPosition) refuseAce(id string) error {
	for row := range gaps.Rows {
		head := finding.CellAt(row+1, 0)
		if ace := p.ace(row); ace != card.None && head.ID() == id {
			return words.Refuse(finding.AceNeverMoves{Ace: ace}, head)
		}
	}
	return nil
}

// whyNotAfterAce explains a 2 that cannot move, as for any other card.
func (p *gapsPosition) whyNotAfterAce(two card.Card) error {
	aceAt := p.aceCell(two.Suit())
	afterAce := gaps.Place{Row: aceAt.Row - 1}
	if occupant := p.now.At(afterAce); occupant != two {
		return words.Refuse(finding.PlaceAfterLowerTaken{Card: two, Occupant: occupant}, finding.CellOf(afterAce))
	}
	return words.Refuse(finding.AlreadyFollows{Card: two}, aceAt)
}
