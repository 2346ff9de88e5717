package finding

import "github.com/patience/patience/card"

// Redeal is how records spell the move that ends one stage of a game and deals the next.
const Redeal = "redeal"

// Move is a move, and what it does on the table. A redeal has only its Spelling, and a turn has no Card.
type Move struct {
	Spelling string // as in records
	Card     card.Card
	From, To Place
}
