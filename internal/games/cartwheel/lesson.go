package cartwheel

import "github.com/patience/patience/internal/game"

// Lesson begins with a move to the Hub, if there is one.
func (Game) Lesson(view game.View) []game.LessonStep {
	first := game.LessonStep{Text: "The Hub, in the middle, is built down in any suit, and a king follows an ace.", Places: []string{hubID}}
	for _, move := range view.Moves {
		if move.To == hubID {
			first.Text += " Try " + view.Place(move.From).Card.Symbol() + "."
			first.Places = append(first.Places, move.From)
			break
		}
	}
	return []game.LessonStep{
		first,
		{
			Text:   "The three Spokes are built up in suit, to the king. Spades have no Spoke, so they go only to the Hub.",
			Places: view.Where(func(p game.Place) bool { return p.Kind == game.Spoke }),
		},
		{Text: "Turn the pack's cards onto the heap, and play from there too. There is only one pass.", Places: []string{packID, heapID}},
		{Text: "A card that leaves the rim is replaced at once: by the book, from the heap, or from the pack when the heap is empty.", Places: []string{packID, heapID}},
		{Text: "Each heart, club and diamond comes twice: one for the Hub, one for its Spoke. Remember which the Hub has had!", Places: []string{hubID}},
	}
}
