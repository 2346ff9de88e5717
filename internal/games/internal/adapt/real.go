package adapt

import (
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// CheckReal refuses real cards that have a deal number, or no layout.
func CheckReal(setup game.Setup) error {
	switch {
	case setup.Real && setup.Deal != 0:
		return errors.New(words.RealCardsHaveNoNumber)
	case setup.Real && setup.Layout == nil:
		return errors.New(words.RealCardsNeedLayout)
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
		return nil, words.Refuse(finding.CardsAreNotReal{})
	case cards != nil && question == nil:
		return nil, words.Refuse(finding.MoveShowsNothing{Move: game.Bare(move)})
	case cards != nil || question == nil:
		return cards, nil
	}
	cards = question.Fill(nil)
	if len(cards) < len(question.Slots) {
		example := game.WithShown(move, append(cards, question.Choices(cards)[0]))
		return nil, words.Refuse(finding.MoveLacksItsCards{Example: example, More: len(question.Slots) > 1})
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
