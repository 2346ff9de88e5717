package gaps

import (
	"fmt"
	"slices"

	"github.com/patience/patience/card"
)

// WithRedealsLeft returns the tableau of a game that has only that many of its redeals left.
func (t Tableau) WithRedealsLeft(left int) (Tableau, error) {
	if left < 0 || left > t.rules.Redeals {
		return t, fmt.Errorf("the redeals left under the rules %v must be from 0 to %d, not %d", t.rules, t.rules.Redeals, left)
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
	loose, runs := t.Loose(), t.Runs()
	if len(cards) != len(loose) {
		return t, refuse(fmt.Sprintf("this redeal fills the %d places outside the runs, gaps included, not %d", len(loose), len(cards)))
	}
	after, gaps := t, 0
	for i, c := range cards {
		here := loose[i]
		was, inGame := t.Find(c)
		followsRun := here.Column == runs[here.Row]
		switch first := slices.Index(cards, c); {
		case !t.rules.RandomGaps && followsRun && c != card.None:
			return t, refuse(fmt.Sprintf("a redeal leaves a gap at %v, so %s cannot be there", here, c.Symbol()), here)
		case !t.rules.RandomGaps && !followsRun && c == card.None:
			return t, refuse(fmt.Sprintf("a redeal leaves its gaps just after the runs, so there is none at %v", here), here)
		case c == card.None:
			if gaps++; gaps > Rows {
				return t, refuse(fmt.Sprintf("a tableau has four gaps, and the one at %v is a fifth", here), here)
			}
		case !inGame:
			return t, refuse(c.Symbol()+" is not in this game", here)
		case was.Column < runs[was.Row]:
			return t, refuse(fmt.Sprintf("%s is in the run of row %d, which a redeal leaves alone", c.Symbol(), was.Row+1), was)
		case first < i:
			return t, refuse(fmt.Sprintf("%s cannot be both at %v and at %v", c.Symbol(), loose[first], here), loose[first], here)
		}
		after.cells[here.Row][here.Column] = c
	}
	after.redealt++
	return after, nil
}
