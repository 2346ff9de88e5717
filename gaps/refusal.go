package gaps

import (
	"fmt"
	"slices"

	"github.com/patience/patience/card"
)

// MoveError says in a player's words why a move is not legal.
type MoveError struct {
	Reason   string
	InTheWay []Place // the cards to point at, if any
}

func (e *MoveError) Error() string { return e.Reason }

func refuse(reason string, inTheWay ...Place) error { return &MoveError{reason, inTheWay} }

// Path returns where a move takes its card from and to, or a *MoveError if it moves no card legally.
func (t Tableau) Path(m Move) (from, to Place, err error) {
	c := m.Card()
	from, found := t.Find(c)
	switch {
	case m == Redeal:
		return from, to, refuse("a redeal moves no single card")
	case !found:
		return from, to, refuse(c.Symbol() + " is not in this game")
	case m != moveTo(c, m.row()):
		return from, to, refuse("only a 2 goes to a row of its own choosing")
	case c.Rank() == card.Two:
		to = Place{m.row(), 0}
		_, err = t.MoveTo(c, to)
		return from, to, err
	}
	lower := card.New(c.Rank()-1, c.Suit())
	at, _ := t.Find(lower)
	to = Place{at.Row, at.Column + 1}
	switch held := t.At(to); {
	case !t.holds(to):
		err = refuse(fmt.Sprintf("%s goes after %s, which is at the end of its row", c.Symbol(), lower.Symbol()), at)
	case held == c:
		err = refuse(fmt.Sprintf("%s already follows %s", c.Symbol(), lower.Symbol()), at)
	case held != card.None:
		err = refuse(fmt.Sprintf("%s goes after %s, but %s is there", c.Symbol(), lower.Symbol(), held.Symbol()), to)
	}
	return from, to, err
}

// MoveTo returns the move that puts a card in a place, or a *MoveError if the card may not go there.
func (t Tableau) MoveTo(c card.Card, to Place) (Move, error) {
	takes := t.Takes(to)
	if slices.Contains(takes, c) {
		return moveTo(c, to.Row), nil
	}
	left := Place{to.Row, to.Column - 1}
	switch {
	case !t.holds(to):
		return 0, refuse("there is no " + to.String())
	case t.At(to) != card.None:
		return 0, refuse(fmt.Sprintf("%v is not a gap: %s is there", to, t.At(to).Symbol()), to)
	case to.Column == 0:
		return 0, t.refuseLead(c, to.Row)
	case t.At(left) == card.None:
		return 0, refuse("nothing goes after a gap", left)
	case len(takes) == 0:
		return 0, refuse(fmt.Sprintf("nothing goes after %s, the highest of its suit", t.At(left).Symbol()), left)
	}
	wanted, _ := t.Find(takes[0])
	return 0, refuse(fmt.Sprintf("the gap after %s takes %s", t.At(left).Symbol(), takes[0].Symbol()), wanted)
}

func (t *Tableau) refuseLead(c card.Card, row int) error {
	switch {
	case t.rules.FixedSuits:
		two := card.New(card.Two, t.suits[row])
		wanted, _ := t.Find(two)
		return refuse(fmt.Sprintf("the first gap of row %d takes only %s", row+1, two.Symbol()), wanted)
	case c.Rank() != card.Two:
		return refuse("a gap in the first column takes only a 2")
	}
	at, _ := t.Find(c)
	return refuse(c.Symbol()+" heads a run, and these rules lock it there", at)
}
