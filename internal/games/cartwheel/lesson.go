package cartwheel

import (
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// Lesson begins with a move to the Hub, if there is one.
func (Game) Lesson(view game.View) []game.LessonStep {
	hubID := finding.TheHub.ID()
	packAndHeap := []string{finding.ThePack.ID(), finding.TheHeap.ID()}
	first := game.LessonStep{Text: words.LessonHub, Places: []string{hubID}}
	for _, move := range view.Moves {
		if move.To == hubID {
			first.Text = words.LessonHubWith(view.Place(move.From).Card)
			first.Places = append(first.Places, move.From)
			break
		}
	}
	return []game.LessonStep{
		first,
		{
			Text:   words.LessonSpokes,
			Places: view.Where(func(p game.Place) bool { return p.Kind == game.Spoke }),
		},
		{Text: words.LessonTurn, Places: packAndHeap},
		{Text: words.LessonRefill, Places: packAndHeap},
		{Text: words.LessonTwins, Places: []string{hubID}},
	}
}
