package play_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/puzzle"
	"github.com/patience/patience/internal/words"
)

func TestTheMethodsPageAgreesWithTheManualAndIsNotHelp(t *testing.T) {
	manual := string(must(os.ReadFile("../../docs/strategy.md")))
	for _, link := range []string{gaps, wheel} {
		p := opening(t, link, "")
		page := p.send(protocol.Method).Method
		var terms []words.ScoreTerm
		for _, section := range page.Sections {
			terms = append(terms, section.Terms...)
		}
		if len(terms) != 7 || !strings.Contains(page.Sections[0].Paragraphs[1].Text, "model players") {
			t.Errorf("the page is %+v", page)
		}
		for _, term := range terms {
			if row := "| " + term.Name + " | " + term.Points + " |"; !strings.Contains(manual, row) {
				t.Errorf("the manual has no row %s", row)
			}
		}
		p.hasHelp()
	}
}

func TestTheRedealExampleIsVisitedWhereNoMoveAddsToARun(t *testing.T) {
	p := opening(t, gaps, "7H")
	p.take(protocol.Speech{Actions: p.send(protocol.Method).Method.Actions}, words.LabelRedealExample)
	if scene := p.Scene(); scene.Mode != protocol.Visiting || scene.Setup.Rules != "addiction" || !slices.Equal(p.stored(), []string{"7H"}) {
		t.Fatalf("the example opened in mode %s as\n%s", scene.Mode, p.Table.Record())
	}
	now := p.Table.Position()
	for _, move := range now.Legal() {
		if move != game.Redeal && inRuns(must(now.Play(move)).After) > inRuns(now) {
			t.Errorf("%s adds to a run", move)
		}
	}
}

func inRuns(p game.Position) (count int) {
	for _, place := range p.View(game.Aids{}).Places {
		if place.Settled {
			count++
		}
	}
	return count
}

func TestTheMethodsCourseIsPlayedInOrderAndMovesNoLevel(t *testing.T) {
	for _, g := range games.All() {
		p, course := newPlayer(t), g.Puzzles().MethodCourse()
		p.puzzle(g.About().Name, protocol.MethodPuzzle)
		for _, number := range course.Numbers() {
			p.says(words.MethodCourseHeading(course.Place(number), course.Count))
			if ranks := p.Scene().Setup.Ranks; ranks != 0 && ranks != g.About().MaxRanks {
				t.Errorf("a new deal after puzzle %d would have %d ranks", number, ranks)
			}
			p.moves(strings.Join(p.solution(), " "))
			p.take(p.says("Solved"), "Next puzzle")
		}
		progress := must(puzzle.Progress(p.History, g))
		if solvedAtOne, _ := progress.SolvedAt(1); progress.Solved() != course.Count || progress.Level != 1 || solvedAtOne != 0 {
			t.Errorf("after the course, %d are solved, %d of them at level 1, and the level is %d", progress.Solved(), solvedAtOne, progress.Level)
		}
		p.hasHelp()
	}
}

func TestAMethodPuzzleOfTheCartwheelListsWhatTheMethodRemembers(t *testing.T) {
	p := newPlayer(t)
	p.puzzle("cartwheel", strconv.Itoa(214))
	text := p.Scene().Prompt.Text
	if !strings.Contains(text, "Reserved: ") || strings.Contains(text, "The heap") || !strings.Contains(text, words.PuzzleSeesHidden) {
		t.Error(text)
	}
}
