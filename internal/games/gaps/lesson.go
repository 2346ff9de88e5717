package gaps

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// Lesson begins with a move that can be made, if there is one.
func (Game) Lesson(view game.View) []game.LessonStep {
	first := game.LessonStep{Text: words.LessonGap}
	for _, move := range view.Moves {
		if c := view.Place(move.From).Card; c.Rank() > card.Two {
			first.Text = words.LessonGapWith(c)
			first.Places = []string{move.From, move.To}
			break
		}
	}
	goal := words.LessonGoal
	if view.Aces {
		goal = words.LessonGoalWithAces
	}
	return []game.LessonStep{
		first,
		{
			Text:   goal,
			Places: view.Where(func(p game.Place) bool { return p.Card.Rank() == card.Two }),
		},
		{
			Text:   words.LessonDeadGaps,
			Places: view.Where(func(p game.Place) bool { return p.Dead || p.Card.Rank() > card.Two && p.Higher == "" }),
		},
		{Text: words.LessonRedeal},
	}
}
