package puzzle

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/explain"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Prompt is what stands beside a puzzle.
func (a Attempt) Prompt(t *record.Table) protocol.Speech {
	p, result := t.Puzzle(), t.Metadata().Result
	home := protocol.ReturnOffer(words.LabelMyGame, protocol.Command{Do: protocol.Resume, Setup: game.Setup{Game: t.Setup().Game}})
	passedTrap := p.Mistake != "" && result.Outcome == game.Won && result.Moves == t.MoveCount()
	switch {
	case a.Missed(t):
		return a.missPrompt(t)
	case t.Position().Outcome() == game.Won || passedTrap:
		text := words.Sentence(a.SolvedHow(t))
		if p.Mistake != "" {
			text = words.Paragraph(text, words.PuzzleTrapGone)
		}
		offers := []protocol.Action{a.nextOffer(p).AsPrimary(), protocol.ShareOffer(), home}
		return protocol.Speech{Title: words.PuzzleSolved, Text: text, Tone: protocol.Victory, Actions: offers}
	case t.MoveCount() == p.After:
		heading, task := a.task(t)
		offers := []protocol.Action{a.nextOffer(p), home}
		if isOfMethod(t) {
			offers = append([]protocol.Action{protocol.MethodOffer()}, offers...)
		}
		return protocol.Speech{Title: heading, Text: words.Paragraph(task, OpenHeap(t)), Actions: offers}
	}
	return a.progressPrompt(t)
}

// missPrompt draws the slip, if it has only now been made, on the cards as they lie after it.
func (a Attempt) missPrompt(t *record.Table) protocol.Speech {
	back := protocol.Command{Do: protocol.Back, At: a.Miss.At}
	retry := protocol.Action{Label: words.LabelTryAgain, Word: "again", Command: back, Primary: true}
	prompt := protocol.Speech{Title: words.PuzzleWinGone, Text: a.Miss.Text, Actions: []protocol.Action{retry}}
	if slip := a.Miss.Slip; slip != nil {
		before := t.PositionAt(a.Miss.At)
		prompt.Draw(explain.CarryMarks(*slip, before, t.Position()))
		// Another card may have taken the place that the slip's card left.
		prompt.Marks[protocol.Blunder] = []string{before.Trace(game.Bare(t.LastMove())).To.ID()}
		prompt.Actions = append(prompt.Actions, explain.WhyAt(t, a.Miss.At, *slip).Offers(before)...)
	}
	prompt.Actions = append(prompt.Actions, protocol.WatchOffer(), a.nextOffer(t.Puzzle()))
	return prompt
}

// progressPrompt speaks of a puzzle that has been begun, and is neither lost nor solved.
func (a Attempt) progressPrompt(t *record.Table) protocol.Speech {
	switch {
	case a.Judged != t.Fingerprint():
		return protocol.Speech{Text: words.Sentence(t.DescribeLastMove()), Tone: protocol.Aside}
	case a.Unsure:
		return protocol.Speech{Text: words.PuzzleUnsure, Actions: []protocol.Action{protocol.UndoOffer()}}
	case len(FinishingMoves(t)) > 1:
		return protocol.Speech{Text: words.PuzzleNothingLeft, Actions: []protocol.Action{protocol.FinishOffer()}}
	case t.Puzzle().Mistake != "" && t.Metadata().Result.Outcome != game.Won:
		return protocol.Speech{Text: words.PuzzleTrapRemains, Tone: protocol.Aside}
	}
	if heap := OpenHeap(t); heap != "" {
		// With an action, no passing remark takes the heap's place.
		restart := protocol.Offer(words.LabelStartAgain, protocol.Restart)
		return protocol.Speech{Text: words.Paragraph(words.PuzzleStillWinnable, heap), Tone: protocol.Aside, Actions: []protocol.Action{restart}}
	}
	return protocol.Speech{Text: words.Paragraph(words.PuzzleStillWinnable, idea(t)), Tone: protocol.Aside}
}

func (a Attempt) nextOffer(p record.Puzzle) protocol.Action {
	if p.Mistake != "" {
		return protocol.Action{Label: words.LabelNextMistake, Word: "next", Command: protocol.Command{Do: protocol.Puzzle, Name: protocol.OwnMistake}}
	}
	return protocol.Action{Label: words.LabelNextPuzzle, Word: "next", Command: protocol.Command{Do: protocol.Puzzle, At: a.Level}}
}

func (a Attempt) task(t *record.Table) (heading, text string) {
	p := t.Puzzle()
	switch {
	case p.Mistake != "":
		heading, text = words.PuzzleOwnMistake, words.PuzzleOwnTask
		if a.Shared {
			heading, text = words.PuzzleSharedMistake, words.PuzzleSharedTask
		}
		if t.Game().NewCoach().Scope(t.Position()).Hidden {
			text = words.Paragraph(text, words.PuzzleSeesHidden)
		}
		return heading, text
	case isOfMethod(t):
		course := t.Game().Puzzles().MethodCourse()
		text = words.Paragraph(words.PuzzleByMethod, idea(t))
		if t.Game().NewCoach().Scope(t.Position()).Hidden {
			text = words.Paragraph(text, words.PuzzleSeesHidden)
		}
		return words.MethodCourseHeading(course.Place(p.Number), course.Count), text
	case idea(t) != "":
		return words.PuzzleCourseHeading(p.Number, t.Game().Puzzles().Course()), words.Paragraph(words.PuzzleTask, idea(t))
	}
	return words.PuzzleHeading(p.Number), words.Paragraph(words.PuzzleTask, words.PuzzleTurnsOn(p.Level))
}

func isOfMethod(t *record.Table) bool {
	return t.Game().Puzzles().MethodCourse().Has(t.Puzzle().Number)
}

// idea is what a puzzle of either course shows.
func idea(t *record.Table) string {
	puzzles, number := t.Game().Puzzles(), t.Puzzle().Number
	if number < 1 || number > puzzles.Course() && !isOfMethod(t) {
		return ""
	}
	p, _ := puzzles.Get(number) // Every number of a course has a puzzle.
	return p.Idea
}

// OpenHeap spells out the heap of a numbered puzzle, which turns on its order. It is empty for any other game.
// The method takes no account of buried cards, so its course gives the cards that it does remember.
func OpenHeap(t *record.Table) string {
	if reserver, reserves := t.Position().(game.Reserver); reserves && isOfMethod(t) {
		return words.PuzzleReserved(reserver.Reserved())
	}
	heaper, hasHeap := t.Position().(game.Heaper)
	if !hasHeap || t.Puzzle().Number == 0 {
		return ""
	}
	return words.PuzzleHeap(heaper.HeapFromTop())
}

// SolvedHow says in a phrase how the puzzle on a table was solved.
func (a Attempt) SolvedHow(t *record.Table) string {
	return words.PuzzleSolvedHow(t.Metadata().Result.Aided, t.Puzzle().Misses, a.TriedBefore)
}
