package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
)

// The puzzles that can be asked for by name. Any other is asked for by its number.
const (
	NextPuzzle = "next" // at the level At, or else at the player's own
	DayPuzzle  = "day"
	OwnMistake = "mistake" // move At of the game in hand, or else the next that is unsolved
)

// PuzzleNames lists the puzzles that can be asked for by name.
func PuzzleNames() []string { return []string{NextPuzzle, DayPuzzle, OwnMistake} }

func (s *Session) inPuzzle() bool { return s.Table != nil && s.Table.Puzzle().Is() }

// chosenGame is the game of that name, or else the one on the table.
func (s *Session) chosenGame(name string) (game.Game, error) {
	if name == "" && s.Table != nil {
		return s.Table.Game(), nil
	}
	return games.Find(cmp.Or(name, games.Names()[0]))
}

// today is the player's date, if the command gives one.
func (c Command) today() time.Time {
	if day, err := time.Parse(time.DateOnly, c.Date); err == nil {
		return day
	}
	return time.Now()
}

func catalogue(g game.Game) history.Catalogue {
	puzzles := g.Puzzles()
	c := history.Catalogue{Levels: make([]int, puzzles.Count()), Course: puzzles.Course()}
	for i := range c.Levels {
		c.Levels[i] = puzzles.Level(i + 1)
	}
	return c
}

// progress can be used even with an error, so that puzzles can be played when the history cannot be read.
func (s *Session) progress(g game.Game) (history.Progress, error) {
	s.saveFirst()
	return history.ReadProgress(s.History, g.About().Name, catalogue(g))
}

func (s *Session) puzzle(c Command) (Reply, error) {
	g, err := s.chosenGame(c.Setup.Game)
	if err != nil {
		return Reply{}, err
	}
	var t *record.Table
	switch name := strings.ToLower(c.Name); name {
	case NextPuzzle, "":
		t, err = games.BeginPuzzle(g, s.nextPuzzle(g, c.At))
	case DayPuzzle:
		t, err = games.BeginPuzzle(g, catalogue(g).OfTheDay(c.today()))
	case OwnMistake:
		t, err = s.ownMistake(g, c.At)
	default:
		number, unread := strconv.Atoi(bareNumber(name))
		if unread != nil {
			return Reply{}, fmt.Errorf("no puzzle is called %.20q; give a number from 1 to %d, or one of %s",
				c.Name, g.Puzzles().Count(), strings.Join(PuzzleNames(), ", "))
		}
		t, err = games.BeginPuzzle(g, number)
	}
	if err != nil {
		return Reply{}, err
	}
	return s.take(t, false), nil
}

func (s *Session) nextPuzzle(g game.Game, level int) int {
	progress, _ := s.progress(g) // the save that follows reports a history that fails
	after := 0
	if s.inPuzzle() && s.Table.Game() == g {
		after = s.Table.Puzzle().Number
	}
	if 1 <= level && level <= record.MaxLevel {
		return progress.NextAt(level, after)
	}
	return progress.Next(after)
}

// ownMistake passes over the one on the table, so that asking again goes through them all.
func (s *Session) ownMistake(g game.Game, move int) (*record.Table, error) {
	if move > 0 && s.Table != nil && move <= s.Table.MoveCount() {
		return s.Table.Mistake(move), nil
	}
	progress, err := s.progress(g)
	if err != nil {
		return nil, err
	}
	mistakes := progress.Mistakes
	at := slices.IndexFunc(mistakes, func(a history.Attempt) bool { return s.Table != nil && a.Start == s.Table.Record().Start() })
	for _, a := range slices.Concat(mistakes[at+1:], mistakes[:max(at, 0)]) {
		if !a.Solved {
			return s.History.Load(a.First.ID)
		}
	}
	if at >= 0 && !mistakes[at].Solved {
		return nil, errors.New("the only mistake still to be put right is the one on the table")
	} else if len(mistakes) > 0 {
		return nil, errors.New("you have put right every mistake that your reviews found")
	}
	return nil, errors.New("no review has found a losing move of yours yet")
}

// offerMistakes keeps a review's losing moves as puzzles for later, and offers the last of them now.
func (s *Session) offerMistakes(review *Timeline) {
	if s.inPuzzle() {
		return
	}
	last := 0
	for _, stretch := range review.Stretches {
		if stretch.Losing == nil || stretch.Back == nil || *stretch.Back < 0 || *stretch.Back >= s.Table.MoveCount() {
			continue
		}
		if last = *stretch.Back + 1; !s.Visiting {
			_ = s.History.Keep(s.Table.Mistake(last).Record().Unplayed(time.Now())) // the game's own save reports a failure
		}
	}
	if last > 0 {
		review.Actions = append(review.Actions, Action{Label: "As a puzzle", Word: "try", Command: Command{Do: Puzzle, Name: OwnMistake, At: last}})
	}
}

func puzzleTitle(about game.About, r record.Record) []string {
	if r.Puzzle.Mistake != "" {
		return append([]string{about.Title, "your own mistake"}, rulesParts(about, r.Rules, r.Ranks)...)
	}
	return []string{about.Title, fmt.Sprintf("puzzle %d", r.Puzzle.Number), fmt.Sprintf("level %d", r.Puzzle.Level)}
}

// openHeap spells out the heap of a numbered puzzle, which turns on its order.
func (s *Session) openHeap() string {
	if s.Table.Puzzle().Number == 0 {
		return ""
	}
	var symbols []string
	for _, c := range s.onShow().Position().HeapFromTop() {
		symbols = append(symbols, c.Symbol())
	}
	if symbols == nil {
		return ""
	}
	return "The heap, from the top: " + strings.Join(symbols, " ") + "."
}

// puzzleSpeech is what stands beside a puzzle.
func (s *Session) puzzleSpeech() Speech {
	t, p := s.Table, s.Table.Puzzle()
	next := Action{Label: "Next puzzle", Word: "next", Command: Command{Do: Puzzle}}
	if p.Mistake != "" {
		next.Label, next.Command.Name = "Next mistake", OwnMistake
	}
	home := Action{Label: "My game", Word: "return", Command: Command{Do: Resume, Setup: game.Setup{Game: t.Setup().Game}}}
	result := t.Notes().Result
	switch {
	case s.missed():
		retry := Action{Label: "Try again", Word: "again", Command: Command{Do: Back, At: s.Miss.At}, Primary: true}
		return Speech{Title: "The win has gone", Text: s.Miss.Text, Marks: s.Miss.Marks, Actions: []Action{retry, watchOffer(), next}}
	case t.Position().Outcome() == game.Won, p.Mistake != "" && result.Outcome == game.Won && result.Moves == t.MoveCount():
		return Speech{Title: "Solved", Text: s.solvedText(), Tone: Victory, Actions: []Action{next.primary(), offer("Share", Share), home}}
	case t.MoveCount() == p.After:
		title, text := s.puzzleTask()
		return Speech{Title: title, Text: sentences(text, s.openHeap()), Actions: []Action{next, home}}
	case s.Judged != fingerprint(t):
		return Speech{Text: Sentence(describeLast(t)), Tone: Aside}
	case s.Unsure:
		return Speech{Text: "It is not known whether that keeps the win. Another move is proved to.", Actions: []Action{offer("Undo", Undo)}}
	case len(s.finishingMoves()) > 1:
		return Speech{Text: "The win is still there, and nothing is left to decide.", Actions: []Action{offer("Finish", Finish).primary()}}
	case p.Mistake != "" && result.Outcome != game.Won:
		return Speech{Text: "The win is still there, and so is the trap.", Tone: Aside}
	}
	if heap := s.openHeap(); heap != "" { // with an action, no passing remark takes its place
		return Speech{Text: "The win is still there. " + heap, Tone: Aside, Actions: []Action{offer("Start again", Restart)}}
	}
	return Speech{Text: sentences("The win is still there.", s.idea()), Tone: Aside}
}

// idea is what a puzzle of the course shows.
func (s *Session) idea() string {
	puzzles, number := s.Table.Game().Puzzles(), s.Table.Puzzle().Number
	if number < 1 || number > puzzles.Course() {
		return ""
	}
	p, _ := puzzles.Get(number)
	return p.Idea
}

func (s *Session) puzzleTask() (title, text string) {
	t, p := s.Table, s.Table.Puzzle()
	switch idea := s.idea(); {
	case p.Mistake != "":
		text = "You went wrong from here. Keep the win until that trap has gone."
		if s.coach().Scope(t.Position()).Hidden {
			text += " Each move is judged with the hidden cards in view."
		}
		return "Your mistake", text
	case idea != "":
		return fmt.Sprintf("Course, %d of %d", p.Number, t.Game().Puzzles().Course()), "Play it out and win. " + idea
	}
	return fmt.Sprintf("Puzzle %d", p.Number), fmt.Sprintf("Play it out and win. It turns on %s.", Count(p.Level, "decision"))
}

func (s *Session) solvedText() string {
	p, how := s.Table.Puzzle(), puzzleResult(s.Table.Notes())
	if p.Mistake != "" {
		return Sentence(how) + " The trap has gone, and the win is still there."
	}
	return Sentence(how)
}

func puzzleResult(r record.Record) string {
	switch {
	case r.Result.Aided:
		return "with help"
	case r.Puzzle.Misses > 0:
		return "after " + Count(r.Puzzle.Misses, "slip")
	}
	return "at the first try"
}
