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
	Levels []int       // that of puzzle 1 first
	Course int         // how many of the first puzzles form the course
	Method game.Course // the method's own course
}

// atLevel returns the numbers of the puzzles of a level, outside both courses.
func (c Catalogue) atLevel(level int) (numbers []int) {
	for i := c.Course; i < len(c.Levels); i++ {
		if c.Levels[i] == level && !c.Method.Has(i+1) {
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
	record.Puzzle         // its Misses are those of the first try
	Start         string  // as record.Record.StartIdentity gives it
	First         Summary // the first try in which a move was made, if there is one
	Tried, Solved bool
}

// Clean reports whether the first try solved it, with no miss and no help.
func (a Attempt) Clean() bool { return a.First.Outcome == game.Won && a.Misses == 0 && !a.First.Aided }

// Progress is a player's history at one game's puzzles.
type Progress struct {
	Catalogue
	Level    int             // what the player is ready for; the puzzle in hand does not count until it is solved or left
	Numbered map[int]Attempt // by number
	Mistakes []Attempt       // the oldest first

	levelOnLeaving int // what Level becomes if the puzzle in hand is left as it is

	unfinished map[string]record.Record // the try to take up again, by the identity of its start
}

// ReadProgress derives progress from the attempts at one kind of game's puzzles.
func ReadProgress(source Source, kind string, catalogue Catalogue) (Progress, error) {
	attempts := map[string]Attempt{}
	unfinished := map[string]record.Record{}
	var lastOpened record.Record
	err := source.Each(func(r record.Record) {
		if r.Game != kind || !r.Puzzle.Is() {
			return
		}
		start := r.StartIdentity()
		attempts[start] = attempts[start].with(r)
		if r.Result.Outcome != game.Won && betterToResume(r, unfinished[start]) {
			unfinished[start] = r
		}
		keptForLater := r.Puzzle.Mistake != "" && !r.Moved()
		if !keptForLater && savedAfter(r, lastOpened) {
			lastOpened = r
		}
	})
	p := Progress{Catalogue: catalogue, Numbered: map[int]Attempt{}, unfinished: unfinished}
	now, onLeaving := ladder{level: 1}, ladder{level: 1}
	for _, a := range slices.SortedFunc(maps.Values(attempts), func(a, b Attempt) int { return byBeginning(a.First, b.First) }) {
		if a.Mistake != "" {
			p.Mistakes = append(p.Mistakes, a)
			continue
		}
		p.Numbered[a.Number] = a
		if a.Number <= p.Course || p.Method.Has(a.Number) {
			continue
		}
		onLeaving.follow(a)
		if a.Solved || a.First.ID != lastOpened.ID {
			now.follow(a)
		}
	}
	p.Level, p.levelOnLeaving = now.level, onLeaving.level
	return p, err
}

// Unfinished returns the ID of the try that asking again for a puzzle should take up. A solved try is never taken up.
func (p Progress) Unfinished(puzzle record.Record) (id string, found bool) {
	try, found := p.unfinished[puzzle.StartIdentity()]
	return try.ID, found
}

// with takes one more try into account.
func (a Attempt) with(try record.Record) Attempt {
	summary := summarise(try)
	isFirst := a.Start == "" || try.Moved() && !a.Tried || try.Moved() == a.Tried && byBeginning(summary, a.First) < 0
	if isFirst {
		a = Attempt{Puzzle: try.Puzzle, Start: try.StartIdentity(), First: summary, Tried: try.Moved(), Solved: a.Solved}
	}
	a.Solved = a.Solved || try.Result.Outcome == game.Won
	return a
}

// ladder finds a player's level from their puzzles, taken in order.
type ladder struct {
	level    int
	oneClean bool // the last puzzle that told anything was solved cleanly, and did not raise the level
}

// follow moves up a level after two clean solutions in a row, and down one after
// a puzzle that took help or several misses, or that was left after a miss.
func (l *ladder) follow(a Attempt) {
	switch {
	case a.Clean() && a.Puzzle.Level >= l.level && !l.oneClean:
		l.oneClean = true
		return
	case a.Clean() && a.Puzzle.Level >= l.level:
		l.level = min(l.level+1, record.MaxLevel)
	case a.Clean(), a.Puzzle.Level > l.level, a.Misses == 0 && !a.First.Aided:
		return // too easy, too hard or passed over: it says nothing of this level
	case a.First.Aided || a.Misses > 1 || !a.Solved:
		l.level = max(l.level-1, 1)
	}
	l.oneClean = false
}

// Next returns the puzzle to offer after one, or after none if that is 0: the rest of the course, then one at the player's level.
// Somebody who has begun the method's course goes on to its end.
func (p Progress) Next(after int) int {
	if p.Method.Has(after) && p.Method.Has(after+1) {
		return after + 1
	}
	for number := 1; number <= p.Course; number++ {
		if a, opened := p.Numbered[number]; !a.Tried && (after == 0 || after > p.Course && !opened || number > after) {
			return number
		}
	}
	if after == 0 {
		return p.NextAt(p.Level, after)
	}
	return p.NextAt(p.levelOnLeaving, after)
}

// NextOfMethod returns the first puzzle of the method's course that is unsolved, or else its first.
func (p Progress) NextOfMethod() int {
	for _, number := range p.Method.Numbers() {
		if !p.Numbered[number].Solved {
			return number
		}
	}
	return p.Method.First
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

// SolvedAt counts those of a level, outside both courses.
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
