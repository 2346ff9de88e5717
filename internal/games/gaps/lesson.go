package gaps

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
)

// Lesson begins with a move that can be made, if there is one.
func (Game) Lesson(view game.View) []game.LessonStep {
	first := game.LessonStep{Text: "A gap takes the next card of the suit on its left."}
	for _, move := range view.Moves {
		if c := view.Place(move.From).Card; c.Rank() > card.Two {
			first.Text += " Try " + c.Symbol() + ": choose the card, or its gap."
			first.Places = []string{move.From, move.To}
			break
		}
	}
	goal := "Sort each row into one suit, rising from a 2. A gap at the start of a row is where a 2 goes."
	if view.Aces {
		goal = "Sort each row into one suit, rising from its ace. A 2 goes in the gap after its own ace."
	}
	return []game.LessonStep{
		first,
		{
			Text:   goal,
			Places: view.Where(func(p game.Place) bool { return p.Card.Rank() == card.Two }),
		},
		{
			Text:   "Each move opens a new gap. Nothing follows the highest card of a suit, so a gap there is dead. Follow each gap a few moves ahead, and play the one that lasts longest.",
			Places: view.Where(func(p game.Place) bool { return p.Dead || p.Card.Rank() > card.Two && p.Higher == "" }),
		},
		{Text: "When all four gaps are dead, a redeal may give you a second chance. Ask for a hint at any time."},
	}
}
