// Package card names playing cards, spells them, and shuffles them by deal number.
package card

import "strconv"

// Suit is one of the four suits, in pack order.
type Suit uint8

// The suits, in pack order.
const (
	Clubs Suit = iota
	Hearts
	Spades
	Diamonds
)

// Rank runs from Ace (1) to King (13).
type Rank uint8

// The ranks that rules speak of by name. Any other is its number.
const (
	Ace   Rank = 1
	Two   Rank = 2
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// Card is a rank and a suit. Cards compare in pack order, and the zero Card is None.
type Card uint8

// None is the absence of a card: a gap or an empty place.
const None Card = 0

// New returns the card of that rank and suit. It checks neither: Parse is for untrusted input.
func New(rank Rank, suit Suit) Card { return Card(rank)<<2 | Card(suit) }

// Rank returns the card's rank, which is 0 for None.
func (c Card) Rank() Rank { return Rank(c >> 2) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c & 3) }

// Valid reports whether c is one of the 52 cards.
func (c Card) Valid() bool { return Ace <= c.Rank() && c.Rank() <= King }

// Symbol returns the suit's sign, such as "♥".
func (s Suit) Symbol() string { return [...]string{"♣", "♥", "♠", "♦"}[s&3] }

// String returns the suit's name, such as "hearts".
func (s Suit) String() string { return [...]string{"clubs", "hearts", "spades", "diamonds"}[s&3] }

// Symbol returns the rank as a card's corner shows it, such as "10" or "Q".
func (r Rank) Symbol() string {
	if r == Ace || (Jack <= r && r <= King) {
		return rankLetters[r-1 : r]
	}
	return strconv.Itoa(int(r))
}

// String returns the rank as it is spoken, such as "10" or "queen".
func (r Rank) String() string {
	switch r {
	case Ace:
		return "ace"
	case Jack:
		return "jack"
	case Queen:
		return "queen"
	case King:
		return "king"
	}
	return strconv.Itoa(int(r))
}
