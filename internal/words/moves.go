package words

import (
	"fmt"

	"github.com/patience/patience/internal/finding"
)

// Move says what a move does: "8♣ from row 1, column 4 to row 2, column 7".
func Move(m finding.Move) string {
	switch {
	case m.Spelling == finding.Redeal:
		return "redeal the cards outside the runs"
	case m.From == finding.ThePack:
		return "turn a card from the pack to the heap"
	case m.From == (finding.Place{}):
		return m.Spelling
	}
	return fmt.Sprintf("%s from %s to %s", m.Card.Symbol(), Place(m.From), destination(m.To))
}

// MoveLabel names a move on a button, or among a choice of moves.
func MoveLabel(m finding.Move) string {
	switch {
	case m.Spelling == finding.Redeal:
		return "Redeal"
	case m.From == finding.ThePack:
		return "Turn a card"
	case m.To.Area == finding.Cell:
		return fmt.Sprintf("%s to row %d", m.Card.Symbol(), m.To.Row)
	}
	return Move(m)
}

// destination names the place that a card goes to, in a sentence that has named the card.
func destination(to finding.Place) string {
	if to.Area == finding.Spoke {
		return "its Spoke"
	}
	return Place(to)
}

// NumberedMove begins the message of an illegal move in a list. Its number is counted from 1.
func NumberedMove(number int, spelling string) string {
	return fmt.Sprintf("move %d (%s)", number, spelling)
}
