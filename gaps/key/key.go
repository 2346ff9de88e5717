// Package key finds the key to a Gaps tableau: the few lines that a person needs
// in order to win it in any order of play.
//
// A win may take 150 moves, but most of them can be made at any time. A [Key] lists the rest:
// where the 2s go, and which cards must wait for another. [FromWin] gives the key of a win,
// [Smallest] searches for a win with a smaller one, and [Key.Check] proves that a key holds.
// docs/coach.md explains the method.
package key

import (
	"encoding/json"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
)

// Key says all that a person must know to win one tableau without a redeal.
// Any legal move that it does not forbid may be made at any time.
type Key struct {
	Twos  []gaps.Move // the only moves of the 2s, in order
	Holds []Hold
}

// Hold keeps Card from leaving At until the card Until has moved to Reaches.
type Hold struct {
	Card    card.Card
	At      gaps.Place
	Until   card.Card
	Reaches gaps.Place

	// Only with the reason GapWanted:
	Gap gaps.Place // the gap behind Until that Card must not take
	For card.Card  // the card that takes it instead, or None if it must end empty
}

// Reason is why a card must wait.
type Reason int

const (
	// HigherFirst means that the next higher card must first come behind it where it lies.
	HigherFirst Reason = iota
	// GapWanted means that the next lower card is about to leave, and the gap behind that is wanted for another.
	GapWanted
)

// Reason returns why the card waits.
func (h Hold) Reason() Reason {
	if h.Until.Rank() > h.Card.Rank() {
		return HigherFirst
	}
	return GapWanted
}

// Size returns the number of twos and holds.
func (k Key) Size() int { return len(k.Twos) + len(k.Holds) }

// Holding returns a hold that keeps a card where it now lies, if there is one.
func (k Key) Holding(t gaps.Tableau, c card.Card) (Hold, bool) {
	for _, h := range k.Holds {
		if h.Card == c && t.At(h.At) == c {
			return h, true
		}
	}
	return Hold{}, false
}

// allows reports whether a move is legal and obeys the key.
func (k Key) allows(t gaps.Tableau, m gaps.Move) bool {
	_, _, illegal := t.Path(m)
	_, held := k.Holding(t, m.Card())
	return illegal == nil && !held && (m.Card().Rank() != card.Two || len(k.Twos) > 0 && k.Twos[0] == m)
}

// Moves parts the legal card moves into those that the key allows and those that it forbids.
// A forbidden move that no hold is Holding is that of a 2, out of turn or to the wrong row.
// It may win all the same, in another way.
func (k Key) Moves(t gaps.Tableau) (allowed, forbidden []gaps.Move) {
	for _, m := range t.Moves() {
		if k.allows(t, m) {
			allowed = append(allowed, m)
		} else if m != gaps.Redeal {
			forbidden = append(forbidden, m)
		}
	}
	return allowed, forbidden
}

// After returns the key to the tableau that follows a move, or false if the key does not allow the move.
func (k Key) After(t gaps.Tableau, m gaps.Move) (Key, bool) {
	if !k.allows(t, m) {
		return Key{}, false
	}
	if m.Card().Rank() == card.Two {
		k.Twos = k.Twos[1:]
	}
	_, to, _ := t.Path(m)
	k.Holds = slices.DeleteFunc(slices.Clone(k.Holds), func(h Hold) bool { return h.Until == m.Card() && h.Reaches == to })
	return k, true
}

// Win returns one order of play that obeys the key, or false if that order does not win.
// It takes the lowest card first, which spares a higher one from following it twice.
func (k Key) Win(t gaps.Tableau) ([]gaps.Move, bool) {
	moves := []gaps.Move{}
	p := t.Imagine(0)
	for {
		allowed, _ := k.Moves(p.Tableau)
		if len(allowed) == 0 {
			return moves, p.Won()
		}
		m := slices.MinFunc(allowed, func(a, b gaps.Move) int { return int(a.Card()) - int(b.Card()) })
		k, _ = k.After(p.Tableau, m)
		p, _ = p.Play(m)
		moves = append(moves, m)
	}
}

// MarshalJSON writes the key as docs/commands.md describes it.
func (k Key) MarshalJSON() ([]byte, error) {
	type hold struct {
		Card    card.Card `json:"card"`
		At      string    `json:"at"`
		Until   card.Card `json:"until"`
		Reaches string    `json:"reaches"`
	}
	holds := make([]hold, len(k.Holds))
	for i, h := range k.Holds {
		holds[i] = hold{h.Card, finding.CellOf(h.At).ID(), h.Until, finding.CellOf(h.Reaches).ID()}
	}
	return json.Marshal(struct {
		Twos  []gaps.Move `json:"twos"`
		Holds []hold      `json:"holds"`
	}{append([]gaps.Move{}, k.Twos...), holds})
}

// ObeyedBy reports whether the key allows each of some moves in turn.
func (k Key) ObeyedBy(t gaps.Tableau, moves []gaps.Move) (obeyed bool) {
	for _, m := range moves {
		if k, obeyed = k.After(t, m); !obeyed {
			return false
		}
		t, _ = t.Play(m)
	}
	return true
}
