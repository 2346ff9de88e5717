package gaps

import (
	"errors"
	"strconv"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/words"
)

// Move is a card going to the gap that takes it, or the redeal.
// The zero Move is never legal.
type Move uint8

// Redeal gathers the cards outside the runs and deals them again.
const Redeal Move = 1

// A move is its card in the low bits and, for a 2, its row above them.
const rowShift = 6

// Follow returns the move of a card above a 2 to the right of the next lower card of its suit.
// For a 2, or for what is not a card, it returns the zero Move.
func Follow(c card.Card) Move {
	if !c.Valid() || c.Rank() == card.Two {
		return 0
	}
	return Move(c)
}

// Lead returns the move of a suit's 2 to the first column of a row, counted from 0.
// If there is no such suit or row, it returns the zero Move.
func Lead(suit card.Suit, row int) Move {
	if suit > card.Diamonds || row < 0 || row >= Rows {
		return 0
	}
	return Move(card.New(card.Two, suit)) | Move(row)<<rowShift
}

// Card returns the card that moves, or card.None for the redeal.
func (m Move) Card() card.Card {
	if m == Redeal {
		return card.None
	}
	return card.Card(m & (1<<rowShift - 1))
}

// Row returns the row, counted from 0, to which the move takes a 2. For any other move it is 0.
func (m Move) Row() int { return int(m >> rowShift) }

// String spells the move as records do: "8C", "2H@3" or "redeal".
func (m Move) String() string {
	switch {
	case m == Redeal:
		return "redeal"
	case m.Card().Rank() == card.Two:
		return m.Card().String() + "@" + strconv.Itoa(m.Row()+1)
	}
	return m.Card().String()
}

// ParseMove reads a move as String spells it, with the card in any spelling that card.Parse takes.
func ParseMove(text string) (Move, error) {
	if strings.EqualFold(text, "redeal") {
		return Redeal, nil
	}
	name, row, hasRow := strings.Cut(text, "@")
	c, err := card.Parse(name)
	switch {
	case err != nil || c == card.None:
		return 0, errors.New(words.NotAGapsMove(text))
	case c.Rank() != card.Two && hasRow:
		return 0, errors.New(words.MoveTakesNoRow(c))
	case c.Rank() != card.Two:
		return Follow(c), nil
	case len(row) != 1 || row[0] < '1' || row[0] > '0'+Rows:
		return 0, errors.New(words.MoveNeedsRow(c, Rows))
	}
	return Lead(c.Suit(), int(row[0]-'1')), nil
}

// MarshalText spells the move as String does.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the move as ParseMove does.
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMove(string(text))
	return err
}
