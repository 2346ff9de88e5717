package gaps

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

// MoveError says in a player's words why a move is not legal.
type MoveError struct {
	Reason   string
	InTheWay []Place // the cards to point at, if any

	why finding.Fact
}

func (e *MoveError) Error() string { return e.Reason }

// Unwrap returns the refusal in the form that this module's own tables draw.
func (e *MoveError) Unwrap() error {
	if e.why == nil {
		return nil
	}
	var inTheWay []finding.Place
	for _, place := range e.InTheWay {
		inTheWay = append(inTheWay, finding.CellOf(place))
	}
	return words.Refuse(e.why, inTheWay...)
}

func refuse(why finding.Fact, inTheWay ...Place) error {
	return &MoveError{Reason: words.Clause(why), InTheWay: inTheWay, why: why}
}

// Path returns where a move takes its card from and to, or a *MoveError if it moves no card legally.
func (t Tableau) Path(m Move) (from, to Place, err error) {
	c := m.Card()
	from, found := t.Find(c)
	switch {
	case m == Redeal:
		return from, to, refuse(finding.RedealHasNoPath{})
	case !found:
		return from, to, refuse(finding.NotInGame{Card: c})
	case m != moveTo(c, m.Row()):
		return from, to, refuse(finding.OnlyTwosChooseRows{})
	case c.Rank() == card.Two:
		to = Place{m.Row(), 0}
		_, err = t.MoveTo(c, to)
		return from, to, err
	}
	lowerAt, _ := t.Find(card.New(c.Rank()-1, c.Suit()))
	to = Place{lowerAt.Row, lowerAt.Column + 1}
	occupant := t.At(to)
	switch {
	case !t.holds(to):
		err = refuse(finding.LowerEndsRow{Card: c}, lowerAt)
	case occupant == c:
		err = refuse(finding.AlreadyFollows{Card: c}, lowerAt)
	case occupant != card.None:
		err = refuse(finding.PlaceAfterLowerTaken{Card: c, Occupant: occupant}, to)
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
		return 0, refuse(finding.OffTheTableau{Place: finding.CellOf(to)})
	case t.At(to) != card.None:
		return 0, refuse(finding.NotAGap{Place: finding.CellOf(to), Occupant: t.At(to)}, to)
	case to.Column == 0:
		return 0, t.refuseLead(c, to.Row)
	case t.At(left) == card.None:
		return 0, refuse(finding.GapAfterGap{}, left)
	case len(takes) == 0:
		return 0, refuse(finding.GapAfterHighest{Highest: t.At(left)}, left)
	}
	wantedAt, _ := t.Find(takes[0])
	return 0, refuse(finding.GapTakesAnother{Wanted: takes[0]}, wantedAt)
}

func (t *Tableau) refuseLead(c card.Card, row int) error {
	switch {
	case t.rules.FixedSuits:
		two := card.New(card.Two, t.suits[row])
		twoAt, _ := t.Find(two)
		return refuse(finding.RowTakesOwnTwo{Row: row + 1, Two: two}, twoAt)
	case c.Rank() != card.Two:
		return refuse(finding.FirstColumnTakesTwos{})
	}
	at, _ := t.Find(c)
	return refuse(finding.TwoLocked{Two: c}, at)
}
