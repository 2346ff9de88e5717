package history

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// Catalogue is a game's numbered puzzles.
type Catalogue struct {
	Levels []int // that of puzzle 1 first
	Course int   // how many of the first puzzles form the course
}

// atLevel returns the numbers of the puzzles of a level, outside the course.
func (c Catalogue) atLevel(level int) (numbers []int) {
	for i := c.Course; i < len(c.Levels); i++ {
		if c.Levels[i] == level {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// OfTheDay returns the number of a day's puzzle, which is the same for everyone. They grow harder from Monday to Sunday.
func (c Catalogue) OfTheDay(day time.Time) int {
	level := [...]int{time.Monday: 1, 2, 2, 3, 3, 4, time.Sunday: 5}[day.Weekday()]
	numbers := c.atLevel(level)
	days := time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60)
	week, second := int(max(days+3, 0)/7), 0 // the first day of 1970 was a Thursday
	if day.Weekday() == time.Wednesday || day.Weekday() == time.Friday {
		second = len(numbers) / 2
	}
	return numbers[(week+second)%len(numbers)]
}

// Attempt is all of a player's tries at one puzzle.
type Attempt struct {
	record.Puzzle                // its Misses are those of the first try
	Start         string         // as record.Record.Start gives it
	First         record.Summary // the first try in which a move was made, if there is one
	Tried, Solved bool
}

// Clean reports whether the first try solved it, with no miss and no help.
func (a Attempt) Clean() bool { return a.First.Outcome == game.Won && a.Misses == 0 && !a.First.Aided }

// Progress is a player's history at one game's puzzles.
type Progress struct {
	Catalogue
	Level    int             // what the player is ready for
	Numbered map[int]Attempt // by number
	Mistakes []Attempt       // the oldest first
}

// ReadProgress derives progress from the attempts at one kind of game's puzzles.
func ReadProgress(source Source, kind string, catalogue Catalogue) (Progress, error) {
	attempts := map[string]Attempt{}
	err := source.Each(func(r record.Record) {
		if r.Game != kind || !r.Puzzle.Is() {
			return
		}
		key := r.Start()
		a, seen := attempts[key]
		if summary := r.Summary(); !seen || r.Moved() && !a.Tried || r.Moved() == a.Tried && summary.Compare(a.First) < 0 {
			a.Puzzle, a.Start, a.First, a.Tried = r.Puzzle, key, summary, r.Moved()
		}
		a.Solved = a.Solved || r.Result.Outcome == game.Won
		attempts[key] = a
	})
	p := Progress{Catalogue: catalogue, Level: 1, Numbered: map[int]Attempt{}}
	cleanRun := 0
	for _, a := range slices.SortedFunc(maps.Values(attempts), func(a, b Attempt) int { return a.First.Compare(b.First) }) {
		if a.Mistake != "" {
			p.Mistakes = append(p.Mistakes, a)
		} else if p.Numbered[a.Number] = a; a.Number > p.Course {
			cleanRun = p.follow(a, cleanRun)
		}
	}
	return p, err
}

// follow moves up a level after two clean solutions in a row, and down one after
// a puzzle that took help or several misses, or that was left after a miss.
func (p *Progress) follow(a Attempt, cleanRun int) int {
	switch {
	case a.Clean() && a.Puzzle.Level >= p.Level && cleanRun == 0:
		return 1
	case a.Clean() && a.Puzzle.Level >= p.Level:
		p.Level = min(p.Level+1, record.MaxLevel)
	case a.Clean(), a.Puzzle.Level > p.Level, a.Misses == 0 && !a.First.Aided:
		return cleanRun // too easy, too hard or passed over: it says nothing of this level
	case a.First.Aided || a.Misses > 1 || !a.Solved:
		p.Level = max(p.Level-1, 1)
	}
	return 0
}

// Next returns the puzzle to offer after one, or after none if that is 0: the rest of the course, then one at the player's level.
func (p Progress) Next(after int) int {
	for number := 1; number <= p.Course; number++ {
		if a, opened := p.Numbered[number]; !a.Tried && (after == 0 || after > p.Course && !opened || number > after) {
			return number
		}
	}
	return p.NextAt(p.Level, after)
}

// NextAt returns a puzzle of a level that has not been tried, or else one not yet solved, there or anywhere.
func (p Progress) NextAt(level, after int) int {
	numbers := p.atLevel(level)
	// The same puzzle comes last, so that asking again passes over it.
	from, _ := slices.BinarySearch(numbers, after+1)
	if !slices.Contains(numbers, after) {
		from = 0
	}
	numbers = slices.Concat(numbers[from:], numbers[:from])
	var all []int
	for above := range record.MaxLevel {
		all = append(all, p.atLevel((level+above)%record.MaxLevel+1)...)
	}
	first := func(numbers []int, wanted func(Attempt) bool) int {
		for _, number := range numbers {
			if number != after && wanted(p.Numbered[number]) {
				return number
			}
		}
		return 0
	}
	untried, unsolved := func(a Attempt) bool { return !a.Tried }, func(a Attempt) bool { return !a.Solved }
	return cmp.Or(first(numbers, untried), first(numbers, unsolved), first(all, unsolved), first(numbers, func(Attempt) bool { return true }), 1)
}

// Solved counts the numbered puzzles that have been solved.
func (p Progress) Solved() (count int) {
	for _, a := range p.Numbered {
		if a.Solved {
			count++
		}
	}
	return count
}

// SolvedAt counts those of a level, outside the course.
func (p Progress) SolvedAt(level int) (count, of int) {
	numbers := p.atLevel(level)
	for _, number := range numbers {
		if p.Numbered[number].Solved {
			count++
		}
	}
	return count, len(numbers)
}

// Unsolved returns the player's own mistakes that are still to be put right, the oldest first.
func (p Progress) Unsolved() []Attempt {
	return slices.DeleteFunc(slices.Clone(p.Mistakes), func(a Attempt) bool { return a.Solved })
}
