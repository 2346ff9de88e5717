package browse

import (
	"strconv"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/puzzle"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

func listPuzzles(source history.Source, q protocol.Query, g game.Game, today time.Time) protocol.Listing {
	progress, err := puzzle.Progress(source, g)
	list := puzzleList{g, progress}
	byNumber := list.offer("", 0)
	byNumber.Label = words.ListPuzzleNumber
	listing := protocol.Listing{
		Choosers: []protocol.Chooser{gameChooser(q, g.About().Name)},
		Text:     words.ListPuzzleProgress(progress.Solved(), len(progress.Levels), progress.Level),
		Numbered: &byNumber,
	}
	if err != nil {
		listing.Text = words.ListProgressUnreadable(err)
	}
	next, ofTheDay := progress.Next(0), progress.OfTheDay(today)
	listing.Items = []protocol.Item{
		list.numbered(words.LabelNextPuzzle, list.place(next), next),
		list.numbered(words.ListPuzzleOfDay, list.place(ofTheDay), ofTheDay),
		list.mistakes(),
	}
	for level := 1; level <= record.MaxLevel; level++ {
		solved, puzzles := progress.SolvedAt(level)
		listing.Items = append(listing.Items, protocol.Item{
			Title:   words.Capital(words.TitleLevel(level)),
			Detail:  words.ListLevelDetail(level, solved, puzzles),
			Actions: []protocol.Action{list.offer(protocol.NextPuzzle, level)},
		})
	}
	for number := 1; number <= progress.Course; number++ {
		lesson, _ := g.Puzzles().Get(number) // Every number of the course has a puzzle.
		listing.Items = append(listing.Items, list.numbered(words.PuzzleCourseHeading(number, progress.Course), lesson.Idea, number))
	}
	for _, number := range progress.Method.Numbers() {
		lesson, _ := g.Puzzles().Get(number)
		heading := words.MethodCourseHeading(progress.Method.Place(number), progress.Method.Count)
		listing.Items = append(listing.Items, list.numbered(heading, lesson.Idea, number))
	}
	return listing
}

// puzzleList makes the items for one game's puzzles.
type puzzleList struct {
	game     game.Game
	progress history.Progress
}

func (l puzzleList) offer(name string, level int) protocol.Action {
	begin := protocol.Command{Do: protocol.Puzzle, Setup: game.Setup{Game: l.game.About().Name}, Name: name, At: level}
	return protocol.Action{Label: words.LabelPlay, Word: "play", Command: begin}
}

// place says where a puzzle stands among the others.
func (l puzzleList) place(number int) string {
	if number <= l.progress.Course {
		return words.Sentence(words.PuzzleCourseHeading(number, l.progress.Course))
	}
	return words.ListPuzzleLevel(number, l.progress.Levels[number-1])
}

func (l puzzleList) numbered(heading, detail string, number int) protocol.Item {
	item := protocol.Item{Title: heading, Detail: detail, Actions: []protocol.Action{l.offer(strconv.Itoa(number), 0)}}
	switch attempt := l.progress.Numbered[number]; {
	case attempt.Solved:
		item.Detail = words.Paragraph(detail, words.ListPuzzleSolved)
		item.Outcome = game.Won
	case attempt.Tried:
		item.Detail = words.Paragraph(detail, words.ListPuzzleBegun)
		item.Outcome = game.Playing
	}
	return item
}

func (l puzzleList) mistakes() protocol.Item {
	unsolved, all := len(l.progress.Unsolved()), len(l.progress.Mistakes)
	item := protocol.Item{
		Title:   words.ListOwnMistakes,
		Detail:  words.ListMistakes(unsolved, all),
		Actions: []protocol.Action{l.offer(protocol.OwnMistake, 0)},
	}
	if unsolved > 0 {
		item.Outcome = game.Playing
	} else if all > 0 {
		item.Outcome = game.Won
	}
	return item
}
