package gaps

import (
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/words"
)

// Moon says whether an ace heads each row, and how it comes there. The ace never moves
// and only gives its row a suit, so it has no Place: column 0 is still that of the 2s.
type Moon uint8

// The Moon games. The zero value is Gaps without aces.
const (
	BlueMoon Moon = iota + 1 // the aces leave the deal in the order met, and head the rows
	RedMoon                  // the aces are set out first, with a gap after each
)

// RowSuit returns the suit that a row must have, or false if it may have any.
func (t Tableau) RowSuit(row int) (suit card.Suit, fixed bool) {
	if !t.rules.FixedSuits || row < 0 || row >= Rows {
		return 0, false
	}
	return t.suits[row], true
}

// dealMoon fills an empty tableau, whose rows are in pack order.
func (t *Tableau) dealMoon(number uint32) {
	pack := card.Pack(card.Rank(t.ranks))
	if t.rules.Moon == RedMoon {
		for i, c := range card.Shuffle(pack[Rows:], number) {
			t.cells[i%Rows][1+i/Rows] = c
		}
		return
	}
	dealt := card.Shuffle(pack, number)
	aces := 0
	for row := range Rows {
		for column := range t.Ranks() {
			c := dealt[column*Rows+row]
			t.cells[row][column] = withoutAce(c)
			if c.Rank() == card.Ace {
				t.suits[aces] = c.Suit()
				aces++
			}
		}
	}
}

// takeAces parts four rows into their suits and the places after their aces.
// Without Moon rules it leaves them whole, and they may not begin with aces.
func takeAces(rows [][]card.Card, rules Rules) (suits [Rows]card.Suit, withoutAces [][]card.Card, err error) {
	hasAce := func(row []card.Card) bool { return len(row) > 0 && row[0].Rank() == card.Ace }
	headless := slices.IndexFunc(rows, func(row []card.Card) bool { return !hasAce(row) })
	switch {
	case rules.Moon == 0 && headless < 0 && slices.Contains(slices.Concat(rows...), card.None):
		return suits, nil, errors.New(words.LayoutNeedsMoonRules(rules.String()))
	case rules.Moon == 0:
		return packOrder, rows, nil
	case headless >= 0:
		return suits, nil, errors.New(words.RowLacksAce(rules.String(), MaxRanks, headless+1))
	}
	for row, cards := range rows {
		suits[row] = cards[0].Suit()
		withoutAces = append(withoutAces, cards[1:])
		if first := slices.Index(suits[:], suits[row]); first < row {
			return suits, nil, errors.New(words.AceHeadsTwoRows(cards[0], first+1, row+1))
		}
	}
	return suits, withoutAces, nil
}
