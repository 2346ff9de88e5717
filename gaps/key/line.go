package key

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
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
	return words.Say(finding.KeyTwo{Two: l.Two.Card(), Row: l.Two.Row() + 1})
}

// String says what to do, such as "Leave 9♦ at row 3, column 8 until 10♦ has come behind it."
func (h Hold) String() string {
	return words.Say(finding.KeyHold{Card: h.Card, At: finding.CellOf(h.At), Until: h.Until, Reaches: finding.CellOf(h.Reaches)})
}
