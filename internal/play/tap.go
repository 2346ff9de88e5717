package play

import (
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// maxQueuedMoves is more moves than a player can make ahead of what they see.
const maxQueuedMoves = 30

// tap plays the one move that a tap or a drop can mean, and never guesses among several.
func (s *Session) tap(c protocol.Command) (protocol.Reply, error) {
	if s.Table.Position().Outcome() != game.Playing {
		// This is no refusal, which would cover the news of the ending.
		said := words.Sentence(words.PlayIsOver)
		return protocol.Reply{Said: said, Say: s.asideOfSaid(said)}, nil
	}
	from, err := s.placeOfCardSeen(c)
	if err != nil {
		return protocol.Reply{}, err
	}
	moves, err := s.Table.Position().Attempt(from, c.To)
	if err != nil {
		return protocol.Reply{}, err
	}
	if len(moves) == 1 {
		return s.play(protocol.Command{Move: moves[0].Move})
	}
	question := askWhichMove(s.View(), from, moves)
	question.Text = words.Paragraph(question.Text, describeTwins(s.Table.Position(), moves))
	// An arrow that led the player to this tap also shows the answer.
	for _, arrow := range s.prompt().Arrows {
		if arrow.From == from || arrow.To == from {
			question.Arrows = append(question.Arrows, arrow)
		}
	}
	for i, move := range moves {
		if slices.Contains(question.Arrows, protocol.Arrow{From: move.From, To: move.To, Kind: protocol.RightMove}) {
			question.Actions[i].Primary = true
		}
	}
	return protocol.Reply{Say: question}, nil
}

// placeOfCardSeen returns where the card that a gesture names now lies. Gestures
// that were made before this one, but played since, may have moved it.
func (s *Session) placeOfCardSeen(c protocol.Command) (string, error) {
	view := s.View()
	tapped := view.Place(c.From)
	if c.Card == nil || tapped.ID == "" || tapped.Card == *c.Card {
		return c.From, nil
	}
	if *c.Card != card.None && !tapped.IsFoundation() {
		for _, place := range view.Places {
			if place.Card == *c.Card && !place.IsFoundation() && !s.holdsTwin(place, c.From) {
				return place.ID, nil
			}
		}
	}
	return "", errors.New(words.PlayCardHasGone(*c.Card, tapped.Name))
}

// holdsTwin reports whether a place's card may be the other copy of the one that the player saw at seenAt.
func (s *Session) holdsTwin(place game.Place, seenAt string) bool {
	if place.Kind == game.Cell {
		return false // A grid has one pack.
	}
	// The only card that moves without being built is the heap's, when it fills a vacancy.
	for played := s.Table.MoveCount(); played > max(s.Table.MoveCount()-maxQueuedMoves, 0); played-- {
		before := s.Table.PositionAt(played - 1).View(game.Aids{})
		move := before.Offered(s.Table.Moves()[played-1])
		if move.From == place.ID {
			return before.Place(seenAt).Kind != game.Heap || before.Place(seenAt).Card != place.Card
		}
	}
	return true
}

// askWhichMove names each move by its other end.
func askWhichMove(view game.View, tappedID string, moves []game.Move) *protocol.Speech {
	tapped := view.Place(tappedID)
	question := protocol.Speech{
		Text:  words.PlayWhichCard(tapped.Name),
		Tone:  protocol.Question,
		Marks: protocol.Marks{protocol.Chosen: {tappedID}},
	}
	for _, move := range moves {
		other := view.Place(move.From)
		label := other.Card.Symbol()
		hasSameCard := func(m game.Move) bool { return m != move && view.Place(m.From).Card == other.Card }
		if move.From == tappedID {
			other = view.Place(move.To)
			label = words.LabelToPlace(other.Name)
			question.Text = words.PlayWhichPlace(tapped.Card)
		} else if slices.ContainsFunc(moves, hasSameCard) {
			label = words.Commas([]string{label, other.Name})
		}
		question.Marks[protocol.Choice] = append(question.Marks[protocol.Choice], other.ID)
		question.Actions = append(question.Actions, protocol.Action{
			Label:   label,
			Word:    move.Move,
			Command: protocol.Command{Do: protocol.Play, Move: move.Move},
			Place:   other.ID,
		})
	}
	return &question
}
