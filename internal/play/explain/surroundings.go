package explain

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// addCaption gives a note its caption. On a grid, it marks the cards that the caption names in place of the finding's own.
func addCaption(note *protocol.Note, view game.View, caption words.Caption) {
	note.Caption = caption.Text
	note.Footnote = caption.Footnote
	if view.Shape != game.Grid {
		return
	}
	note.Waits = placesOf(view, caption.Waits)
	if caption.KeptGap != (finding.Place{}) {
		note.Waits = append(note.Waits, caption.KeptGap.ID())
	}
	note.Awaited = placesOf(view, caption.Names...)
	if len(caption.Chain) > 1 {
		for _, move := range caption.Chain {
			note.Order = append(note.Order, move.From.ID())
		}
		note.Awaited = slices.Concat(note.Order[1:], note.Awaited)
	}
}

// surroundings reads from the table the cards that a caption may name, and that its finding does not hold.
func surroundings(view game.View, found finding.Finding) words.Surroundings {
	around := words.Surroundings{DeadBehind: deadBehind(view, found.Move), ShutOut: shutOut(view, found.Move)}
	for _, move := range view.Moves {
		if movable := view.Place(move.From).Card; movable != card.None {
			around.Movable = append(around.Movable, movable)
		}
	}
	around.LeftOf, around.RightOf = neighbours(view)
	around.HubWants = view.Place(finding.TheHub.ID()).Wants
	for _, place := range view.Places {
		if place.Kind != game.Spoke {
			continue
		}
		if place.Wants != "" {
			around.SpokesWant = append(around.SpokesWant, place.Wants)
		}
		if slices.Contains(finding.IDs(found.Awaited), place.ID) {
			around.SpokeTop = place.Card
		}
	}
	return around
}

func neighbours(view game.View) (leftOf, rightOf map[card.Card]card.Card) {
	if view.Shape != game.Grid {
		return nil, nil
	}
	leftOf = map[card.Card]card.Card{}
	rightOf = map[card.Card]card.Card{}
	for row := range slices.Chunk(view.Places, view.Columns) {
		for i := 1; i < len(row); i++ {
			leftOf[row[i].Card] = row[i-1].Card
			rightOf[row[i-1].Card] = row[i].Card
		}
	}
	return leftOf, rightOf
}

// deadBehind returns the card that a move on a grid leaves a dead gap behind, or card.None.
func deadBehind(view game.View, move finding.Move) card.Card {
	if move.From.Area != finding.Cell || view.Offered(move.Spelling).Opens != "" {
		return card.None
	}
	return view.Place(finding.CellAt(move.From.Row, move.From.Column-1).ID()).Card
}

// shutOut returns the next higher card than one that moves to the end of a row, or card.None.
func shutOut(view game.View, move finding.Move) card.Card {
	if move.To.Area != finding.Cell || view.Place(finding.CellAt(move.To.Row, move.To.Column+1).ID()).ID != "" {
		return card.None
	}
	return view.Place(view.Place(move.From.ID()).Higher).Card
}
