package record

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"
	"time"

	"github.com/patience/patience/internal/game"
)

// MaxLevel is the level of the hardest puzzles.
const MaxLevel = 5

// Puzzle makes a record an attempt at a puzzle, which no win rate counts. It is zero for a game.
type Puzzle struct {
	Number, Level int    // of a numbered puzzle
	Mistake       string // instead, the losing move that the player once made from here, in lower case
	After         int    // how many of the record's moves lead to the puzzle; undo stops there
	Misses        int    // how often the player has let the win go
}

// line is empty for a game.
func (p Puzzle) line() string {
	switch {
	case p.Mistake != "":
		return "mistake " + p.Mistake + " after " + strconv.Itoa(p.After)
	case p.Number > 0:
		return strconv.Itoa(p.Number) + " level " + strconv.Itoa(p.Level) + " after " + strconv.Itoa(p.After)
	}
	return ""
}

// Is reports whether there is a puzzle at all.
func (p Puzzle) Is() bool { return p.Mistake != "" || p.Number > 0 }

func (p Puzzle) write(w *recordWriter) {
	if p.Is() {
		w.line("puzzle", p.line())
		w.count("misses", p.Misses)
	}
}

func (p *Puzzle) read(text string) bool {
	switch words := splitWords(text, 6); {
	case len(words) == 4 && words[0] == "mistake" && words[2] == "after":
		p.Mistake = words[1]
		return readCount(words[3], &p.After)
	case len(words) == 5 && words[1] == "level" && words[3] == "after":
		return readCount(words[0], &p.Number) && p.Number > 0 && readCount(words[4], &p.After) &&
			readCount(words[2], &p.Level) && 1 <= p.Level && p.Level <= MaxLevel
	}
	return false
}

// StartIdentity is equal for two records exactly when they are of one deal and, if of a puzzle, of the same one.
func (r Record) StartIdentity() string {
	if !r.Puzzle.Is() {
		return r.Identity()
	}
	return r.Identity() + " " + r.Puzzle.line() + " " + strings.Join(r.Moves[:r.Puzzle.After], " ")
}

// Unplayed returns the record as it is kept for later: the same on any machine, so that it is kept only once.
func (r Record) Unplayed(now time.Time) Record {
	digest := fnv.New64a()
	digest.Write([]byte(r.StartIdentity()))
	r.ID, r.Revision = fmt.Sprintf("%016x", digest.Sum64()), 1
	r.Started, r.Updated = now.UTC().Truncate(time.Microsecond), now.UTC().Truncate(time.Microsecond)
	return r
}

// NoteSolved ends a puzzle that asks for less than a whole win.
func (t *Table) NoteSolved() {
	t.noteEnd(game.Won)
}

// Puzzle returns the puzzle that is being tried, if any.
func (t *Table) Puzzle() Puzzle { return t.record.Puzzle }

// MoveNumber turns a count of moves from the deal into the player's own, which in a puzzle begins at its start.
func (t *Table) MoveNumber(fromDeal int) int { return fromDeal - t.record.Puzzle.After }

// NoteMiss counts a move that let a puzzle's win go.
func (t *Table) NoteMiss() { t.record.Puzzle.Misses = min(t.record.Puzzle.Misses+1, MaxCount) }

// AsPuzzle begins an attempt at the position that some of the table's moves lead to. It knows nothing else of the game.
func (t *Table) AsPuzzle(p Puzzle) *Table {
	steps := append([]game.Step(nil), t.steps[:p.After]...)
	return &Table{game: t.game, start: t.start, steps: steps, played: p.After, record: Record{Setup: t.Setup(), Puzzle: p}}
}

// Mistake begins an attempt at the position before a losing move, counted from 1, with all that is proved of the game.
func (t *Table) Mistake(move int) *Table {
	puzzle := t.AsPuzzle(Puzzle{Mistake: strings.ToLower(game.Bare(t.steps[move-1].Move)), After: move - 1})
	puzzle.Remember(t.Proofs())
	return puzzle
}

// Slot names the place in which a record is kept in hand: one for each kind of
// game, and one for its puzzles, so that a puzzle puts no game aside.
func (r Record) Slot() string {
	if r.Puzzle.Is() {
		return PuzzleSlot(r.Game)
	}
	return r.Game
}

// PuzzleSlot is the Slot of a game's puzzles.
func PuzzleSlot(game string) string { return game + "-puzzle" }
