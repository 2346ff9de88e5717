package keyreason

import (
	"cmp"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/games/internal/adapt"
)

// NearestGain finds what the first move of a line of card moves is for, in a chain of at most so many moves. It follows the gap that
// the move leaves, and then looks for a short way to a longer run. If both fail, the gain is at most the gap that the move opens.
func NearestGain(t gaps.Tableau, line []gaps.Move, mostMoves int) finding.Gain {
	played := playLine(t, line)
	chain := played.chain()
	var gain finding.Gain
	now := t
	for _, m := range chain[:min(len(chain), mostMoves)] {
		gain.Chain = append(gain.Chain, Trace(now, m.Move))
		next := After(now, m.Move)
		gain.Kind = m.achieves(now, next)
		if gain.Kind == finding.LengthensRun && !played.runStays(m) {
			gain.Kind = finding.NoGain
		}
		if gain.Kind == finding.FreesNextPlace {
			gain.For = onlyCardFor(next, m.from)
			if isTwo(m.Move) && m.from.Column == 0 { // To change rows makes sense only for the sake of another 2.
				gain.For = played.freedBy(slices.Index(played, m)).For
			}
		}
		if gain.Kind == finding.LengthensRun && next.Runs()[m.to.Row] > m.to.Column+1 {
			gain.For = next.At(gaps.Place{Row: m.to.Row, Column: next.Runs()[m.to.Row] - 1})
		}
		if gain.Kind != finding.NoGain {
			return gain
		}
		now = next
	}

	gain = opensGap(t, chain[0])
	if gain.Then != finding.NoGain {
		return gain
	}
	way := played.wayToRun(t)
	movers := map[card.Card]bool{}
	for _, move := range way {
		movers[move.Card] = true
	}
	if len(way) == 0 || len(way) > mostMoves || len(movers) < len(way) {
		return gain
	}
	return finding.Gain{Chain: way, Kind: finding.LengthensRun}
}

// runStays reports whether the 2 of a move's suit has made its last move by then.
func (w playedWin) runStays(m playedMove) bool {
	two := card.New(card.Two, m.Card().Suit())
	return !slices.ContainsFunc(w[slices.Index(w, m)+1:], func(later playedMove) bool { return later.Card() == two })
}

// wayToRun finds the first move that adds a card to a run and cannot do without the line's first, with the moves that lead to it.
// It passes over a run that has yet to change rows, since nobody could see the gain in that.
func (w playedWin) wayToRun(start gaps.Tableau) []finding.Move {
	for i, m := range w {
		if int(m.Card().Rank()-card.Two) != m.to.Column || !w.runStays(m) || !canGrowInto(start, m.Card().Suit(), m.to) {
			continue
		}
		var way []finding.Move
		now := start
		for _, move := range adapt.ParsePlan(w.approach(i), gaps.ParseMove) {
			way = append(way, Trace(now, move))
			now = After(now, move)
		}
		if way[0].Spelling == w[0].String() && now.Runs()[m.to.Row] > m.to.Column {
			return way
		}
	}
	return nil
}

// canGrowInto reports whether a place lies ahead of a suit's run or, if the suit has none, in a row that has none.
func canGrowInto(t gaps.Tableau, suit card.Suit, place gaps.Place) bool {
	two, _ := t.Find(card.New(card.Two, suit))
	run := t.Runs()[place.Row]
	if two.Column == 0 {
		return two.Row == place.Row && run <= place.Column
	}
	return run == 0
}

// opensGap looks at the gap that a move leaves and, if that is dead, at any that lies after the card's new place.
func opensGap(t gaps.Tableau, first playedMove) finding.Gain {
	opened := After(t, first.Move)
	following := gaps.Place{Row: first.to.Row, Column: first.to.Column + 1}
	gain := finding.Gain{Chain: []finding.Move{Trace(t, first.Move)}}
	gain.For = cmp.Or(onlyCardFor(opened, first.from), onlyCardFor(opened, following))
	if gain.For == card.None {
		return gain
	}
	next := playLine(opened, []gaps.Move{gaps.Follow(gain.For)})[0]
	gain.Kind = finding.OpensGap
	gain.Next = Trace(opened, next.Move)
	gain.Then = next.achieves(opened, After(opened, next.Move))
	return gain
}

// chain returns the first move, and then each that fills the gap which the last has left. It takes a move
// only if it can be made ahead of those that were passed over, so the rest of the line can still follow.
func (w playedWin) chain() playedWin {
	chain := playedWin{w[0]}
	var passedOver playedWin
	for _, m := range w[1:] {
		// A key gives the 2s an order, even where the cards do not.
		mustComeFirst := func(earlier playedMove) bool { return earlier.clashesWith(m) || isTwo(earlier.Move) && isTwo(m.Move) }
		movesAgain := func(earlier playedMove) bool { return earlier.Card() == m.Card() }
		switch {
		case m.to != chain[len(chain)-1].from:
			passedOver = append(passedOver, m)
		case slices.ContainsFunc(passedOver, mustComeFirst) || slices.ContainsFunc(chain, movesAgain):
			return chain
		default:
			chain = append(chain, m)
		}
	}
	return chain
}

func (m playedMove) achieves(before, after gaps.Tableau) finding.GainKind {
	lastColumn := after.Ranks() - 1
	leavesRun := m.from.Column < before.Runs()[m.from.Row]
	switch {
	case m.to.Column < after.Runs()[m.to.Row] && !(leavesRun && isTwo(m.Move)):
		return finding.LengthensRun
	case m.from.Column == after.Runs()[m.from.Row] && m.from.Column < lastColumn:
		return finding.FreesNextPlace
	case m.to.Column == lastColumn && int(m.Card().Rank()) == after.Ranks():
		return finding.ParksKing
	}
	return finding.NoGain
}

func onlyCardFor(t gaps.Tableau, gap gaps.Place) card.Card {
	if takes := t.Takes(gap); len(takes) == 1 {
		return takes[0]
	}
	return card.None
}
