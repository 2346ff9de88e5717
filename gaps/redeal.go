package gaps

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// Each redeal's seed is this far from the last: 2³² over the golden ratio.
const redealStride = 0x9E3779B9

func (t *Tableau) checkRedeal() error {
	switch {
	case t.Won():
		return refuse(finding.AlreadyWon{})
	case t.rules.Redeals == 0:
		return refuse(finding.RulesHaveNoRedeal{})
	case t.RedealsLeft() == 0:
		return refuse(finding.NoRedealLeft{})
	case !t.rules.AnyTime && !t.Blocked():
		from, _ := t.Find(t.Moves()[0].Card())
		return refuse(finding.RedealTooSoon{}, from)
	}
	return nil
}

// redeal keeps the runs and deals the other cards afresh.
func (p Position) redeal() Position {
	p.redealt++
	runs := p.Runs()
	gathered := slices.DeleteFunc(card.Pack(card.Rank(p.ranks)), func(c card.Card) bool {
		if c.Rank() == card.Ace {
			return !p.rules.RandomGaps
		}
		at, _ := p.Find(c)
		return at.Column < runs[at.Row]
	})
	dealt := card.Shuffle(gathered, p.deal+uint32(p.redealt)*redealStride)
	for row, column := range runs {
		if !p.rules.RandomGaps {
			p.cells[row][column] = card.None
			column++
		}
		for ; column < p.Ranks(); column++ {
			p.cells[row][column] = withoutAce(dealt[0])
			dealt = dealt[1:]
		}
	}
	return p
}
