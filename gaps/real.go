package gaps

import (
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

// WithRedealsLeft returns the tableau of a game that has only that many of its redeals left.
func (t Tableau) WithRedealsLeft(left int) (Tableau, error) {
	if left < 0 || left > t.rules.Redeals {
		return t, errors.New(words.RedealsLeftOutOfRange(t.rules.String(), t.rules.Redeals, left))
	}
	t.redealt = uint8(t.rules.Redeals - left)
	return t, nil
}

// Loose returns the places outside the runs, row by row from the left. A redeal changes only these.
func (t Tableau) Loose() []Place {
	var loose []Place
	for row, run := range t.Runs() {
		for column := run; column < t.Ranks(); column++ {
			loose = append(loose, Place{row, column})
		}
	}
	return loose
}

// RedealAs returns the tableau after a redeal that was made with real cards. They are given
// for the places of Loose, with card.None for each gap. If the redeal is not legal, or could
// not have come out so, it returns the same tableau and a *MoveError.
func (t Tableau) RedealAs(cards []card.Card) (Tableau, error) {
	if err := t.checkRedeal(); err != nil {
		return t, err
	}
	loose := t.Loose()
	if len(cards) != len(loose) {
		return t, refuse(finding.RedealMiscounted{Places: len(loose), Given: len(cards)})
	}
	runs := t.Runs()
	after := t
	gaps := 0
	for i, c := range cards {
		here := loose[i]
		cell := finding.CellOf(here)
		was, inGame := t.Find(c)
		followsRun := here.Column == runs[here.Row]
		first := slices.Index(cards, c)
		switch {
		case !t.rules.RandomGaps && followsRun && c != card.None:
			return t, refuse(finding.RedealLeavesGap{Place: cell, Card: c}, here)
		case !t.rules.RandomGaps && !followsRun && c == card.None:
			return t, refuse(finding.RedealLeavesNoGap{Place: cell}, here)
		case c == card.None && gaps == Rows:
			return t, refuse(finding.FifthGap{Place: cell}, here)
		case c == card.None:
			gaps++
		case !inGame:
			return t, refuse(finding.NotInGame{Card: c}, here)
		case was.Column < runs[was.Row]:
			return t, refuse(finding.StaysInRun{Card: c, Row: was.Row + 1}, was)
		case first < i:
			return t, refuse(finding.GivenTwice{Card: c, First: finding.CellOf(loose[first]), Second: cell}, loose[first], here)
		}
		after.cells[here.Row][here.Column] = c
	}
	after.redealt++
	return after, nil
}
