package explain

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// addCaption gives a note its caption, and marks the cards that the caption names for the move's gain.
func addCaption(note *protocol.Note, view game.View, caption words.Caption) {
	note.Caption = caption.Text
	if caption.OmitsCause {
		note.Awaited = nil
	}
	note.Awaited = append(note.Awaited, placesOf(view, caption.Names...)...)
}

// surroundings reads from the table the cards that a caption may name, and that its finding does not hold.
func surroundings(view game.View, found finding.Finding) words.Surroundings {
	around := words.Surroundings{Opens: view.Offered(found.Move.Spelling).Opens}
	for _, place := range view.Places {
		if place.Card != card.None && place.Card.Symbol() == around.Opens {
			around.Opened = place.Card
		}
		if place.Kind == game.Spoke && slices.Contains(finding.IDs(found.Awaited), place.ID) {
			around.SpokeTop = place.Card
		}
	}
	if follows, ok := finding.Crux(found.Fact).(finding.FollowsGap); ok {
		around.Blocker, around.Blocked = blocker(view, follows)
	}
	return around
}

// blocker finds a card that a line moves out of the next place to be filled in a row. It gives card.None if there is none.
func blocker(view game.View, follows finding.FollowsGap) (blocking card.Card, row int) {
	if follows.Rule != finding.RuleNextPlace {
		return card.None, 0
	}
	for _, place := range follows.Places {
		endsRow := view.Place(finding.CellAt(place.Row, place.Column+1).ID()).ID == ""
		occupant := view.Place(place.ID()).Card
		if !endsRow && slices.Contains(follows.Line, occupant) {
			return occupant, place.Row
		}
	}
	return card.None, 0
}
