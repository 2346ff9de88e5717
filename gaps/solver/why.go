package solver

import (
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/packed"
)

// WhyLost says in a clause why a tableau cannot be won without a redeal, if that
// can be seen without a search. Otherwise it returns "", whether or not it can be won.
func WhyLost(t gaps.Tableau) string {
	if t.Ranks() == 0 || t.Won() {
		return ""
	}
	if t.Blocked() {
		return "no card can move"
	}
	stuck := packed.Stuck(t)
	for _, c := range stuck {
		at, _ := t.Find(c)
		if home := int(c.Rank() - card.Two); at.Column != home {
			return fmt.Sprintf("%s can never leave %v, and belongs in column %d: no order of moves opens a gap %s", name(c), at, home+1, gapFor(c))
		}
	}
	for i, c := range stuck {
		at, _ := t.Find(c)
		if suit, fixed := t.RowSuit(at.Row); fixed && suit != c.Suit() {
			return fmt.Sprintf("%s can never leave row %d, which is not the row for %v", name(c), at.Row+1, c.Suit())
		}
		for _, other := range stuck[:i] {
			switch otherAt, _ := t.Find(other); {
			case other.Suit() == c.Suit() && otherAt.Row != at.Row:
				return fmt.Sprintf("%s and %s can never move, and lie in different rows", name(other), name(c))
			case other.Suit() != c.Suit() && otherAt.Row == at.Row:
				return fmt.Sprintf("%s and %s can never move, and both lie in row %d", name(other), name(c), at.Row+1)
			}
		}
	}
	return ""
}

func gapFor(c card.Card) string {
	if c.Rank() == card.Two {
		return "for it in the first column"
	}
	return "after " + name(card.New(c.Rank()-1, c.Suit()))
}

func name(c card.Card) string { return c.Rank().Symbol() + c.Suit().Symbol() }
