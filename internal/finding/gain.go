package finding

import "github.com/patience/patience/card"

// Gain is the nearest thing that a move of Gaps achieves, and that a person can check on the cards in view.
// The move itself may have been chosen for a win that lies much further off.
type Gain struct {
	// Chain begins with the move. Each later one moves another card, and the last makes the gain.
	Chain []Move
	Kind  GainKind
	// For is the card that the last gap takes, if the Kind is about that gap and it takes just one.
	// For a run, it is the last of any cards that lay ready to join it.
	For card.Card
	// Then is what that card would achieve by taking the gap, if the Kind is OpensGap. The right time for it may come later.
	Then GainKind
	Next Move // that card's move
}

// GainKind is what the last move of a chain achieves.
type GainKind int

// The kinds of gain.
const (
	NoGain         GainKind = iota
	LengthensRun            // or starts one
	FreesNextPlace          // the place after a run, or the first of a row that has none
	ParksKing               // in the last column
	OpensGap                // one that a card can fill
)
