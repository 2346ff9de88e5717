package packed

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// Stuck returns cards that the reach test shows can never move, lowest rank first.
func Stuck(t gaps.Tableau) (cards []card.Card) {
	ps, g := new(pools), new(game)
	ps.reset()
	ps.lockedTwos = t.Rules().LockedTwos
	p := g.open(t, ps)
	free := uint64(0)
	if p.rows != nil {
		g.look(&p)
		f := g.newFuture(&p, 0, 0)
		spread(&g.origins, &f)
		free = f.free
	} else {
		free = ^uint64(poolCells) // the first two columns are full for good, and do not match
	}
	b, v := pack(t, false)
	for all := v.cards; all != 0; all &= all - 1 {
		if c := lowest(all); free&bit(b.Cell[c]) == 0 {
			cards = append(cards, board.UnpackCard(c))
		}
	}
	slices.Sort(cards)
	return cards
}
