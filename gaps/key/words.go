package key

import (
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
)

// Line is one line of a key: the move of a 2, or else a hold.
type Line struct {
	Two  gaps.Move // zero for a hold
	Hold Hold
}

// Lines returns the twos and the holds together, in the order in which they come up in Win.
func (k Key) Lines(t gaps.Tableau) []Line {
	var lines []Line
	add := func(h Hold) {
		if !slices.Contains(lines, Line{Hold: h}) {
			lines = append(lines, Line{Hold: h})
		}
	}
	moves, _ := k.Win(t)
	p := t.Imagine(0)
	for _, m := range moves {
		_, forbidden := k.Moves(p.Tableau)
		next, _ := k.After(p.Tableau, m)
		for _, h := range k.Holds {
			tempts := p.At(h.At) == h.Card && slices.ContainsFunc(forbidden, func(m gaps.Move) bool {
				return m.Card() == h.Card && (h.Card.Rank() != card.Two || len(k.Twos) > 0 && m == k.Twos[0])
			})
			if tempts || !slices.Contains(next.Holds, h) {
				add(h)
			}
		}
		if m.Card().Rank() == card.Two {
			lines = append(lines, Line{Two: m})
		}
		k = next
		p, _ = p.Play(m)
	}
	for _, h := range k.Holds {
		add(h)
	}
	for _, m := range k.Twos {
		lines = append(lines, Line{Two: m})
	}
	return lines
}

// String says the line in a sentence, such as "2♥ goes to row 3."
func (l Line) String() string {
	if l.Two == 0 {
		return l.Hold.String()
	}
	return fmt.Sprintf("%s goes to row %d.", l.Two.Card().Symbol(), Row(l.Two)+1)
}

// Row returns the row, counted from 0, to which a move takes a 2.
func Row(two gaps.Move) int {
	row := 0
	for row < gaps.Rows-1 && gaps.Lead(two.Card().Suit(), row) != two {
		row++
	}
	return row
}

// String says what to do, such as "Leave 9♦ at row 3, column 8 until 10♦ has come behind it."
func (h Hold) String() string {
	if h.Reason() == HigherFirst {
		return fmt.Sprintf("Leave %s at %v until %s has come behind it.", h.Card.Symbol(), h.At, h.Until.Symbol())
	}
	return fmt.Sprintf("Leave %s at %v until %s has moved to %v.", h.Card.Symbol(), h.At, h.Until.Symbol(), h.Reaches)
}

// HowToRead goes with the lines of a key.
func (k Key) HowToRead() string {
	if len(k.Twos) == 0 {
		return "Leave the 2s where they are. Make any other move whenever you like."
	}
	return "Move the 2s only as listed, in that order. Make any other move whenever you like."
}
