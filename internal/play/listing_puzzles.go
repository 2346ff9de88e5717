package play

import (
	"fmt"
	"strconv"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
)

func (s *Session) listPuzzles(listing *Listing, g game.Game, today time.Time) {
	p, err := s.progress(g)
	ask := func(name string, level int) Action {
		return Action{Label: "Play", Word: "play", Command: Command{Do: Puzzle, Setup: game.Setup{Game: g.About().Name}, Name: name, At: level}}
	}
	add := func(title, detail string, outcome game.Outcome, action Action) {
		listing.Items = append(listing.Items, Item{title, detail, outcome, []Action{action}})
	}
	numbered := func(title, detail string, number int) {
		state, outcome := attemptState(p.Numbered[number])
		add(title, sentences(detail, state), outcome, ask(strconv.Itoa(number), 0))
	}
	about := func(number int) string {
		if number <= p.Course {
			return fmt.Sprintf("Course, %d of %d.", number, p.Course)
		}
		return fmt.Sprintf("Number %d, level %d.", number, p.Levels[number-1])
	}
	listing.Text = fmt.Sprintf("You have solved %d of %s, and are at level %d.", p.Solved(), Count(len(p.Levels), "puzzle"), p.Level)
	if err != nil {
		listing.Text = Sentence("your progress cannot be read: " + err.Error())
	}
	next, day := p.Next(0), p.OfTheDay(today)
	numbered("Next puzzle", about(next), next)
	numbered("Puzzle of the day", about(day), day)

	detail, outcome := "When a review finds a losing move, it is kept here as a puzzle.", game.Outcome("")
	if unsolved := len(p.Unsolved()); unsolved > 0 {
		detail, outcome = fmt.Sprintf("%d of %d still to put right.", unsolved, len(p.Mistakes)), game.Playing
	} else if len(p.Mistakes) > 0 {
		detail, outcome = "Every one is put right.", game.Won
	}
	add("Your own mistakes", detail, outcome, ask(OwnMistake, 0))

	for level := 1; level <= record.MaxLevel; level++ {
		solved, of := p.SolvedAt(level)
		add(fmt.Sprintf("Level %d", level), fmt.Sprintf("%s in each. Solved %d of %d.", Count(level, "decision"), solved, of), "", ask(NextPuzzle, level))
	}
	for number := 1; number <= p.Course; number++ {
		puzzle, _ := g.Puzzles().Get(number)
		numbered(fmt.Sprintf("Course, %d of %d", number, p.Course), puzzle.Idea, number)
	}
	listing.Numbered = new(ask("", 0))
	listing.Numbered.Label = "Puzzle number"
}

func attemptState(a history.Attempt) (string, game.Outcome) {
	switch {
	case a.Solved:
		return "Solved.", game.Won
	case a.Tried:
		return "Begun.", game.Playing
	}
	return "", ""
}
