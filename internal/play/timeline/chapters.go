package timeline

import (
	"cmp"
	"slices"

	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// chapterOnShow returns the index of the chapter whose stretch has the step, or -1 if this is no review.
func (l Timeline) chapterOnShow() int {
	if len(l.Chapters) != len(l.Stretches) {
		return -1
	}
	return slices.IndexFunc(l.Stretches, func(s protocol.Stretch) bool { return s.From <= l.Step && l.Step <= s.To })
}

// chapterNote returns a chapter's own note at its step. At any other, it captions the note of the move that comes next.
func (l Timeline) chapterNote(index int, next protocol.Note) protocol.Note {
	chapter, stretch := l.Chapters[index], l.Stretches[index]
	if l.Step == chapter.At {
		return chapter.Note
	}
	next.Caption = cmp.Or(chapter.InDoubt, chapter.Caption)
	next.Footnote = chapter.Aside
	switch {
	case chapter.Before != "" && stretch.Back != nil && l.Step <= *stretch.Back:
		next.Caption = chapter.Before
	case stretch.Losing != nil && l.Step >= *stretch.Losing:
		next.Caption = chapter.After
	}
	return next
}

// chapterOffers leads to the turning point of the stretch on show and, from there, to the next chapter in the order of play.
func (l Timeline) chapterOffers(index int) []protocol.Action {
	offer := protocol.Action{Label: words.LabelTurningPoint, Word: "finding", Command: protocol.Command{Do: protocol.Step, At: l.Chapters[index].At}}
	if offer.Command.At != l.Step && l.Stretches[index].Losing != nil {
		return []protocol.Action{offer}
	}
	if len(l.Chapters) == 1 {
		return nil
	}
	offer.Label = words.LabelNextFinding
	offer.Short = words.LabelNextFindingShort
	offer.Command.At = l.Chapters[(index+1)%len(l.Chapters)].At
	return []protocol.Action{offer}
}
