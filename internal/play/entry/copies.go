package entry

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// describeCopies says where each copy of a card has got to, since a player who has the cards does not know the numbers of moves.
func describeCopies(t *record.Table, copies []record.Entry) string {
	if len(copies) != 2 {
		return ""
	}
	first, second := whereNow(t, copies[0]), whereNow(t, copies[1])
	if first == "" || second == "" {
		return ""
	}
	return words.EntryCopiesNow(first, second)
}

// whereNow follows a card of a wheel from where it was entered. It is empty for any other, or for one that began in a pile.
func whereNow(t *record.Table, e record.Entry) string {
	view := t.PositionAt(e.Move).View(game.Aids{})
	var at game.Place
	if e.Move > 0 {
		at = view.Place(slotOf(t, e).ID)
	} else if e.Index < len(view.Places) && view.Places[e.Index].Kind == game.Rim {
		at = view.Places[e.Index]
	}
	if view.Shape != game.Wheel || at.ID == "" {
		return ""
	}
	for played := e.Move; played < t.MoveCount() && !at.IsFoundation(); played++ {
		move := view.Offered(t.Moves()[played])
		view = t.PositionAt(played + 1).View(game.Aids{})
		leftHeap := at.Kind == game.Heap && view.Place(at.ID).Count < at.Count
		switch {
		case move.From == at.ID && (at.Kind == game.Rim || leftHeap):
			at = view.Place(move.To)
		case leftHeap:
			at = view.Place(move.From) // It has filled the vacancy.
		}
	}
	switch {
	case at.Kind == game.Heap:
		return words.EntryInHeap(view.Place(at.ID).Count - at.Count)
	case at.IsFoundation():
		return words.EntryOn(at.Name)
	}
	return words.EntryAt(at.Name)
}
