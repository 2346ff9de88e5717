package adapt

import (
	"errors"
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
)

// CheckReal refuses real cards that have a deal number, or no layout.
func CheckReal(setup game.Setup) error {
	switch {
	case setup.Real && setup.Deal != 0:
		return errors.New("real cards have no deal number")
	case setup.Real && setup.Layout == nil:
		return errors.New("a game with real cards starts from their layout")
	}
	return nil
}

// Shown returns the cards that a legal move carries, given the question that it asks, if any.
// Cards that are the only ones possible need not be written.
func Shown(move string, question *game.Question, real bool) ([]card.Card, error) {
	cards, err := game.Shown(move)
	switch {
	case err != nil:
		return nil, err
	case cards != nil && !real:
		return nil, Refuse(`only a game with real cards is told its cards; its record has the line "cards real"`)
	case cards != nil && question == nil:
		return nil, Refuse(fmt.Sprintf("%s shows no new card", game.Bare(move)))
	case cards != nil || question == nil:
		return cards, nil
	}
	if cards = question.Fill(nil); len(cards) < len(question.Slots) {
		example := game.Tell(move, append(cards, question.Choices(cards)[0]))
		if len(question.Slots) > 1 {
			example += "…"
		}
		return nil, Refuse("the cards are real, so say what this move showed, as in " + example)
	}
	return cards, nil
}

// Without takes one copy of a card, if there is one, out of a list.
func Without(cards []card.Card, c card.Card) []card.Card {
	if at := slices.Index(cards, c); at >= 0 {
		return slices.Delete(cards, at, at+1)
	}
	return cards
}
