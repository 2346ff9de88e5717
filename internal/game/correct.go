package game

import (
	"slices"

	"github.com/patience/patience/card"
)

// CorrectCard puts the right card at an index of a list that was entered, and has accept try the new list.
// If that fails and the right card was entered elsewhere in the list, the two must have been
// confused, so they change places. It returns where the wrong card went then, and otherwise -1.
func CorrectCard(entered []card.Card, at int, right card.Card, accept func([]card.Card) error) (swapped int, err error) {
	corrected := slices.Clone(entered)
	corrected[at] = right
	err = accept(corrected)
	other := slices.Index(entered, right)
	if err == nil || other < 0 {
		return -1, err
	}
	corrected[other] = entered[at]
	return other, accept(corrected)
}
