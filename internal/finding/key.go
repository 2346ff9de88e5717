package finding

import "github.com/patience/patience/card"

// The facts in this file come from the key to a win at Gaps. A key is one way to win, so they
// say what that win does. Only a proof says that a move loses. Rows are counted from 1.

// KeyTwo is a line of a key: a 2 goes to the head of a row.
type KeyTwo struct {
	Two card.Card
	Row int
}

// KeyHold is a line of a key: Card stays At its place until the card Until Reaches another.
// Until is the next card of the suit, higher or lower.
type KeyHold struct {
	Card    card.Card
	At      Place
	Until   card.Card
	Reaches Place
}

// KeyLegend says how to read the lines of a key.
type KeyLegend struct {
	TwosMove bool
}

// WantedGap is a gap, and the card that takes it in the win. The zero value is none.
type WantedGap struct {
	Gap Place
	For card.Card
}

// WaitsForHigher says that a card stays where it is until the next higher has come behind it.
type WaitsForHigher struct {
	Card   card.Card
	At     Place
	Higher card.Card
	Frees  WantedGap // the place that the higher card leaves
}

// WaitsForLower says that a card must not follow the next lower until that has moved.
type WaitsForLower struct {
	Card    card.Card
	Lower   card.Card
	Reaches Place
	Instead WantedGap // the gap that the card could take now
}

// HeadKept says that the gap at the head of a row is kept for a 2 that may not take it yet.
type HeadKept struct {
	Row int
	For card.Card
	But Fact // the KeyTwo that comes first, or what the 2 itself waits for
}

// MovesFirst returns the card whose move the 2 waits for.
func (h HeadKept) MovesFirst() card.Card {
	switch but := h.But.(type) {
	case KeyTwo:
		return but.Two
	case WaitsForHigher:
		return but.Higher
	case WaitsForLower:
		return but.Lower
	}
	return card.None
}

// TwoLeads says why the 2 whose turn has come goes where it does.
type TwoLeads struct {
	Two     card.Card
	Row     int
	LastRow int       // where it ends, which may be elsewhere
	Frees   WantedGap // the place that it leaves
}

// KeyMove is a card that can move and, for a 2, its row.
type KeyMove struct {
	Card card.Card
	Row  int // 0 unless the card is a 2
}

// KeyAdvice is what a key says of the moves that are legal now.
type KeyAdvice struct {
	Allowed     []KeyMove
	EndsTheGame bool   // only one move is allowed, and it is the last
	Objections  []Fact // to the forbidden moves that are a new decision

	// The forbidden moves that were passed over before get only a reminder.
	// All the moves of 2s share one, under the first of them.
	StillWaiting []card.Card

	// Foremost is the objection that the cards show: the first, or else that to a move which is still waiting.
	Foremost Fact
}

// KeyClue points to a decision without settling it.
type KeyClue struct {
	Subjects []KeySubject
}

// KeySubject is what a decision turns on: a card that must wait, or else the gap at the head of a row.
type KeySubject struct {
	Card card.Card // card.None for a gap
	At   Place
}

func (KeyTwo) fact()         {}
func (KeyHold) fact()        {}
func (KeyLegend) fact()      {}
func (WaitsForHigher) fact() {}
func (WaitsForLower) fact()  {}
func (HeadKept) fact()       {}
func (TwoLeads) fact()       {}
func (KeyAdvice) fact()      {}
func (KeyClue) fact()        {}
