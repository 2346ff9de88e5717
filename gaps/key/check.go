package key

import (
	"errors"
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
	"github.com/patience/patience/gaps/internal/wins"
)

// checkStates leaves room above what a search allows itself, so that every key found passes Check.
const checkStates = 10 * mostStates

// ErrTooLarge says that a key has too many lines, or allows too many orders of play, to be checked.
var ErrTooLarge = errors.New("the key is too large to check")

// LosingOrder is the proof that a key does not hold.
type LosingOrder struct {
	// Moves obey the key, and end where it allows no other and the game is not won.
	Moves []gaps.Move
}

func (e *LosingOrder) Error() string {
	return fmt.Sprintf("play that obeys the key stops short of a win after %d moves", len(e.Moves))
}

// Check returns nil if the key holds, which is to say that every order of play that obeys it wins the tableau.
// Otherwise it returns a [*LosingOrder], [ErrTooLarge], or an error that names a line which makes no sense.
//
// The keys that this package finds are checked already. Check one that was written by hand or read from a file.
func (k Key) Check(t gaps.Tableau) error {
	if t.Ranks() == 0 {
		return errors.New("the zero Tableau has no key")
	}
	if len(k.Holds) > mostHolds || len(k.Twos) > wins.MaxLine {
		return ErrTooLarge
	}
	twos, holds, err := k.pack(t)
	if err != nil {
		return err
	}
	c := &checker{root: board.Pack(t)}
	c.load(twos, holds)
	switch {
	case c.proves(1<<len(holds)-1, checkStates):
		return nil
	case c.statesLeft < 0:
		return ErrTooLarge
	}
	slices.Reverse(c.losing)
	return &LosingOrder{Moves: board.Moves(c.losing)}
}

func (k Key) pack(t gaps.Tableau) (twos []board.Step, holds []hold, err error) {
	for _, two := range k.Twos {
		if two.Card().Rank() != card.Two {
			return nil, nil, fmt.Errorf("%v is not the move of a 2", two)
		}
		twos = append(twos, packStep(two.Card(), gaps.Place{Row: two.Row()}))
	}
	for i, h := range k.Holds {
		if !h.fits(t) {
			return nil, nil, fmt.Errorf("hold %d must name a card and the next of its suit, higher or lower, at places that they can take", i+1)
		}
		holds = append(holds, hold{stay: packStep(h.Card, h.At), until: packStep(h.Until, h.Reaches)})
	}
	return twos, holds, nil
}

func packStep(c card.Card, to gaps.Place) board.Step {
	return board.NewStep(board.PackCard(c), board.CellOf(to))
}

// fits reports whether a hold speaks of the tableau's own cards and places, and has one of the two reasons.
func (h Hold) fits(t gaps.Tableau) bool {
	inGame := func(c card.Card, at gaps.Place) bool {
		_, found := t.Find(c)
		return found && 0 <= at.Row && at.Row < gaps.Rows && 0 <= at.Column && at.Column < t.Ranks()
	}
	if !inGame(h.Card, h.At) || !inGame(h.Until, h.Reaches) || h.Card.Suit() != h.Until.Suit() {
		return false
	}
	if h.Reason() == GapWanted {
		return h.Until.Rank()+1 == h.Card.Rank()
	}
	behind := gaps.Place{Row: h.At.Row, Column: h.At.Column + 1}
	return h.Until.Rank() == h.Card.Rank()+1 && h.Reaches == behind
}
