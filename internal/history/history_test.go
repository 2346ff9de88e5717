package history_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
)

// played imports records of Gaps 1, begun a minute apart, that have these further lines, parted by semicolons.
func played(t *testing.T, records ...string) *history.History {
	t.Helper()
	s := inMemory()
	for i, lines := range records {
		text := fmt.Sprintf("patience 2\ngame gaps\nrules book\ndeal 1\nstarted 2027-01-01T00:%02d:00Z\nid game-%04[1]d\n%s\n", i, strings.ReplaceAll(lines, ";", "\n"))
		if _, err := s.Import(strings.NewReader(text)); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

const (
	won  = "moves 7H;result won 9 1m unaided;"
	lost = "moves 7H;result lost 9 1m unaided;"
)

func TestTheCalendarTellsEachDayByItsBestGame(t *testing.T) {
	dailies, err := history.ReadDailies(played(t,
		lost+"daily 2027-01-01", "moves 7H;daily 2027-01-02", "daily 2027-01-03",
		won+"daily 2027-01-04", lost+"daily 2027-01-04", won+"daily 2027-01-05", won,
	), "gaps")
	var got []history.DayState
	for day := 1; day <= 7; day++ {
		got = append(got, dailies.State(fmt.Sprint("2027-01-0", day), "2027-01-06"))
	}
	if want := []history.DayState{"lost", "begun", "missed", "won", "won", "waiting", "to come"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	if state := dailies.State("2026-12-30", "2027-01-06"); state != history.DayUnplayed {
		t.Errorf("a day before the first visit is %q", state)
	}
	for day, want := range map[int]int{5: 2, 6: 2, 7: 0} {
		if got := dailies.Streak(time.Date(2027, 1, day, 23, 0, 0, 0, time.Local)); got != want {
			t.Errorf("on day %d the streak is %d", day, got)
		}
	}
}

func TestADailyDealAndAnUnsolvedPuzzleResume(t *testing.T) {
	s := played(t, "moves 7H;daily 2027-01-01", "daily 2027-01-01", "moves 5H",
		"moves 7H 4C;puzzle 8 level 1 after 1", won+"puzzle 9 level 1 after 0")
	for want, asked := range map[string]record.Record{
		"game-0000": {Daily: "2027-01-01"},
		"game-0003": {Moves: []string{"7H"}, Puzzle: record.Puzzle{Number: 8, Level: 1, After: 1}},
		"":          {Puzzle: record.Puzzle{Number: 9, Level: 1}},
	} {
		asked.Setup = game.Setup{Game: "gaps", Deal: 1}
		fresh, err := games.Open(asked)
		if err != nil {
			t.Fatal(err)
		}
		got := history.Resume(s, fresh).Record().ID
		if asked.Puzzle.Is() {
			progress, _ := history.ReadProgress(s, "gaps", history.Catalogue{})
			got, _ = progress.Unfinished(fresh.Record())
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// catalogue has a course of 2, then puzzles 3 to 7 at levels 1 to 5, and so on.
func catalogue() history.Catalogue {
	c := history.Catalogue{Levels: []int{1, 1}, Course: 2}
	for i := range 100 {
		c.Levels = append(c.Levels, i%5+1)
	}
	return c
}

func TestTheNextPuzzleFollowsThePlayer(t *testing.T) {
	var records []string
	last := 0
	for i, step := range []struct {
		number, level int
		try           string
	}{
		{1, 1, won}, {2, 1, won + "misses 3"}, // the course
		{3, 1, won}, {8, 1, won}, {4, 2, won}, {9, 2, won + "misses 1"}, {14, 2, won}, {19, 2, ""}, {24, 2, won},
		{5, 3, won + "misses 2"}, {19, 2, "moves 7H;misses 1"}, {13, 1, "moves 7H;result won 9 1m aided"}, {18, 1, won},
	} {
		progress, err := history.ReadProgress(played(t, records...), "gaps", catalogue())
		if last = progress.Next(last); err != nil || last != step.number || catalogue().Levels[last-1] != step.level {
			t.Fatalf("step %d: puzzle %d at level %d, %v", i, last, catalogue().Levels[last-1], err)
		}
		records = append(records, fmt.Sprintf("puzzle %d level %d after 0;%s", step.number, step.level, step.try))
	}
}

func TestThePuzzleOfTheDayHardensThroughTheWeek(t *testing.T) {
	c, seen := catalogue(), map[int]bool{}
	for day := range 28 {
		number := c.OfTheDay(time.Date(2027, 1, 4+day, 12, 0, 0, 0, time.Local))
		if want := []int{1, 2, 2, 3, 3, 4, 5}[day%7]; c.Levels[number-1] != want || seen[number] || number <= c.Course {
			t.Errorf("day %d has puzzle %d", day, number)
		}
		seen[number] = true
	}
}

func TestPuzzlesAreExportedButNeitherListedNorCounted(t *testing.T) {
	s := played(t, won+"puzzle 3 level 1 after 0", "moves 7H;puzzle mistake 4C after 1", "moves 5H;puzzle mistake 4C after 1",
		"moves 5H JD;puzzle mistake 4C after 1;result won 9 1m unaided")
	var export strings.Builder
	_, exportErr := s.Export(&export)
	elsewhere := inMemory()
	_, importErr := elsewhere.Import(strings.NewReader(export.String()))
	progress, readErr := history.ReadProgress(elsewhere, "gaps", catalogue())
	list, listErr := history.List(elsewhere, history.Filter{})
	if err := errors.Join(exportErr, importErr, readErr, listErr); err != nil {
		t.Fatal(err)
	}
	if unsolved := progress.Unsolved(); progress.Solved() != 1 || len(progress.Mistakes) != 2 || len(unsolved) != 1 || unsolved[0].First.ID != "game-0001" {
		t.Errorf("the progress is %+v", progress)
	}
	if len(list) > 0 || len(statisticsOf(elsewhere)) > 0 || strings.Count(export.String(), "patience 2\n") != 4 {
		t.Errorf("listed %v, counted %v, exported\n%s", list, statisticsOf(elsewhere), &export)
	}
}

func TestNothingGoesBehindAPuzzlesStart(t *testing.T) {
	table, err := played(t, "moves 7H 4C 5H;puzzle mistake 4C after 2").Load("game-0000")
	if err != nil {
		t.Fatal(err)
	}
	table.Restart()
	if table, err = games.Open(table.Record()); err != nil || table.MoveCount() != 2 || !table.Undo() || table.MoveCount() != 3 {
		t.Fatalf("after a restart was undone: %v\n%s", err, table.Record())
	}
	if !table.Undo() || table.CanUndo() || table.Undo() || table.GoTo(0) {
		t.Errorf("it went back to move %d", table.MoveCount())
	}
}

func TestTheLevelDoesNotDropUntilThePuzzleIsLeft(t *testing.T) {
	tries := []string{won + "puzzle 3 level 1 after 0", won + "puzzle 8 level 1 after 0", "moves 7H;misses 2;puzzle 4 level 2 after 0"}
	if level := must(history.ReadProgress(played(t, tries...), "gaps", catalogue())).Level; level != 2 {
		t.Errorf("in mid-puzzle the level is %d", level)
	}
	tries = append(tries, "puzzle 13 level 1 after 0")
	if level := must(history.ReadProgress(played(t, tries...), "gaps", catalogue())).Level; level != 1 {
		t.Errorf("once it is left the level is %d", level)
	}
}
