package play

import (
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// describeTwins says how it matters which copy of a card is moved. It is empty unless two of the moves are of copies.
func describeTwins(now game.Position, moves []game.Move) string {
	view := now.View(game.Aids{})
	for i, one := range moves {
		from := view.Place(one.From)
		twin := slices.IndexFunc(moves[:i], func(m game.Move) bool { return m.From != one.From && view.Place(m.From).Card == from.Card })
		if twin < 0 {
			continue
		}
		other := moves[twin]
		first, second := describeLeaving(now, other), describeLeaving(now, one)
		if from.Kind == view.Place(other.From).Kind {
			return words.EntryTwinsAlike(from.Card)
		}
		return words.EntryTwinsDiffer(from.Card, view.Place(other.From).Name, first, from.Name, second)
	}
	return ""
}

// describeLeaving says what becomes of the place that a move leaves. It names no card, since that may be buried.
func describeLeaving(now game.Position, move game.Move) string {
	step, err := now.Play(move.Move)
	switch {
	case err != nil || step.Reveals: // A legal move fails only for want of its real card.
		return words.EntryLeavesForPack
	case step.After.View(game.Aids{}).Place(move.From).Count == 0:
		return words.EntryLeavesEmpty
	case now.View(game.Aids{}).Place(move.From).Kind == game.Heap:
		return words.EntryLeavesUncovered
	}
	return words.EntryLeavesForHeap
}
