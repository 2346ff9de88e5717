package gaps

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
)

// The size of a tableau. Its width is its number of ranks, and the highest acts as the king.
const (
	Rows     = 4
	MinRanks = 4
	MaxRanks = 13
)

// Place is a row and a column, each counted from 0.
type Place struct{ Row, Column int }

// String names the place for a player, who counts from 1.
func (p Place) String() string { return fmt.Sprintf("row %d, column %d", p.Row+1, p.Column+1) }

// Tableau is all that a player can see: the cards, the rules and the redeals
// left. It holds no deal number, so nothing can be learned from it about a
// coming redeal. Tableaux are comparable. The zero value has no cards and no moves.
type Tableau struct {
	cells   [Rows][MaxRanks]card.Card
	suits   [Rows]card.Suit // of the rows, where the rules fix them
	ranks   uint8
	redealt uint8
	rules   Rules
}

var packOrder = [Rows]card.Suit{card.Clubs, card.Hearts, card.Spades, card.Diamonds}

// Rules returns the rules in force.
func (t Tableau) Rules() Rules { return t.rules }

// Ranks returns the highest rank, which is also the length of a row.
func (t Tableau) Ranks() int { return int(t.ranks) }

// RedealsLeft returns how many more redeals the rules allow.
func (t Tableau) RedealsLeft() int { return t.rules.Redeals - int(t.redealt) }

// At returns the card at a place, or card.None for a gap or a place off the tableau.
func (t Tableau) At(p Place) card.Card {
	if !t.holds(p) {
		return card.None
	}
	return t.cells[p.Row][p.Column]
}

func (t *Tableau) holds(p Place) bool {
	return 0 <= p.Row && p.Row < Rows && 0 <= p.Column && p.Column < int(t.ranks)
}

// Find returns the place of a card, or false if it is not in the game.
func (t Tableau) Find(c card.Card) (Place, bool) {
	for row := range t.cells {
		for column, held := range t.cells[row][:t.ranks] {
			if held == c && c != card.None {
				return Place{row, column}, true
			}
		}
	}
	return Place{}, false
}

// Cards returns the four rows, with card.None for each gap. In a Moon game each begins with its ace.
func (t Tableau) Cards() [][]card.Card {
	rows := make([][]card.Card, Rows)
	for row := range rows {
		rows[row] = t.cells[row][:t.ranks:t.ranks]
		if t.rules.Moon != 0 {
			rows[row] = append([]card.Card{card.New(card.Ace, t.suits[row])}, rows[row]...)
		}
	}
	return rows
}

// Runs returns the length of each row's run: a 2 in the first column and the suit sequence after it.
func (t Tableau) Runs() [Rows]int {
	var runs [Rows]int
	for row := range runs {
		runs[row] = t.run(row)
	}
	return runs
}

func (t *Tableau) run(row int) int {
	suit := t.cells[row][0].Suit()
	if t.rules.FixedSuits {
		suit = t.suits[row]
	}
	length := 0
	for length < int(t.ranks)-1 && t.cells[row][length] == card.New(card.Two+card.Rank(length), suit) {
		length++
	}
	return length
}

// Won reports whether all four runs reach the king.
func (t Tableau) Won() bool {
	for row := range Rows {
		if t.run(row) < int(t.ranks)-1 {
			return false
		}
	}
	return t.ranks > 0
}

// String shows the rows, parted by slashes.
func (t Tableau) String() string {
	var words []string
	for row, cards := range t.Cards() {
		if row > 0 {
			words = append(words, "/")
		}
		for _, c := range cards {
			words = append(words, c.String())
		}
	}
	return strings.Join(words, " ")
}
