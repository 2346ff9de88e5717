// Package record is a game as it is kept: its text, its link, its replay with undo, and the merging and counting of many.
package record

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// MaxMoves is the most moves that a record may hold, undone ones included.
const MaxMoves = 100_000

const (
	recordMagic   = "patience"
	recordVersion = 2 // the latest
	movesPerLine  = 16
)

// Record is a game: how it began, its moves, and what is known about it.
// Saves, exports, links and statistics all derive from it.
type Record struct {
	game.Setup
	Moves     []string
	Undone    []string    // what Redo would play, the next one first
	Restarted int         // how many of Undone a restart has just taken back
	Dropped   []Branch    // lines of play that were undone and replaced, the oldest first
	Plan      []string    // what the last hint meant to play from here
	Pack      []card.Card // real cards in the order in which they came, when dropped moves showed more than the others do
	Help      []Help      // each kind that was used, sorted
	Played    time.Duration
	Result    Result

	Verdict    search.Verdict // proved for the deal; empty if there is no proof
	Proofs     Proofs         // proved for its positions
	Daily      string         // the date whose daily deal this is
	Difficulty game.Difficulty
	Puzzle     Puzzle

	// These are set by saving.
	ID               string
	Revision         int
	Started, Updated time.Time
}

// Branch is the moves that once followed the first After moves of a game.
// They let an import tell a continued game from one that went two ways.
type Branch struct {
	After int
	Moves []string
}

// Result is a game's first win or, short of one, its first loss. Undoing does not erase it.
// It is zero for a game that has never ended.
type Result struct {
	Outcome game.Outcome
	Moves   int
	Played  time.Duration
	Aided   bool // help had been used by then
}

func (r Result) improves(old Result) bool {
	return old.Outcome == "" || old.Outcome == game.Lost && r.Outcome == game.Won
}

// Help is a kind of help, any of which makes a game aided.
type Help string

// The kinds of help.
const (
	HelpHint     Help = "hint"
	HelpLamp     Help = "lamp"
	HelpReview   Help = "review"
	HelpSolution Help = "solution"
	HelpLedger   Help = "ledger"
	HelpWarning  Help = "warning"
	HelpUndo     Help = "undo"   // going back past a card that had been hidden
	HelpShared   Help = "shared" // the first moves came from a link or a file
)

// line returns the moves that were played, followed by those that can be redone.
func (r Record) line() []string { return slices.Concat(r.Moves, r.Undone) }

// withHelp never writes to kinds, which copies of a record share.
func withHelp(kinds []Help, more ...Help) []Help {
	all := slices.Concat(kinds, more)
	slices.Sort(all)
	return slices.Compact(all)
}

// String writes the record in its text format, ending with a newline.
func (r Record) String() string {
	var w recordWriter
	w.line("game", r.Game)
	w.line("rules", r.Rules)
	if r.Real {
		w.newLine("cards", "real")
	} else {
		w.line("deal", strconv.FormatUint(uint64(r.Deal), 10))
	}
	w.newLine("pysol", r.PySol)
	w.count("ranks", r.Ranks)
	if r.RedealsLeft != nil {
		w.newLine("redeals-left", strconv.Itoa(*r.RedealsLeft))
	}
	for _, row := range r.Layout {
		w.line("start", cardNames(row)...)
	}
	w.newLine("pack", cardNames(r.Pack)...)
	w.moves("moves", r.Moves)
	w.moves("undone", r.Undone)
	w.count("restarted", r.Restarted)
	for _, branch := range r.Dropped {
		w.line("dropped", strconv.Itoa(branch.After), strings.Join(branch.Moves, " "))
	}
	w.moves("plan", r.Plan)
	r.Puzzle.write(&w)
	w.line("daily", r.Daily)
	w.line("difficulty", string(r.Difficulty))
	w.line("verdict", string(r.Verdict))
	r.Proofs.write(&w)
	kinds := make([]string, len(r.Help))
	for i, kind := range r.Help {
		kinds[i] = string(kind)
	}
	w.line("help", kinds...)
	if r.Played >= time.Millisecond {
		w.line("time", seconds(r.Played))
	}
	if end := r.Result; end.Outcome != "" {
		aid := "unaided"
		if end.Aided {
			aid = "aided"
		}
		w.line("result", string(end.Outcome), strconv.Itoa(end.Moves), seconds(end.Played), aid)
	}
	w.instant("started", r.Started)
	w.instant("updated", r.Updated)
	w.line("id", r.ID)
	w.count("revision", r.Revision) // last, so that a save that was cut short shows it
	return recordMagic + " " + strconv.Itoa(max(w.version, 1)) + "\n" + w.String()
}

func cardNames(cards []card.Card) []string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = c.String()
	}
	return names
}

func seconds(d time.Duration) string { return d.Truncate(time.Millisecond).String() }

// recordWriter leaves out every line that has nothing to say.
type recordWriter struct {
	strings.Builder
	version int // the lowest that has every line written so far
}

// newLine writes a line that version 1 lacks. A record with none stays readable by the first release.
func (w *recordWriter) newLine(key string, words ...string) {
	before := w.Len()
	if w.line(key, words...); w.Len() > before {
		w.version = recordVersion
	}
}

func (w *recordWriter) line(key string, words ...string) {
	if value := strings.Join(words, " "); value != "" {
		w.WriteString(key + " " + value + "\n")
	}
}

func (w *recordWriter) moves(key string, moves []string) {
	for chunk := range slices.Chunk(moves, movesPerLine) {
		w.line(key, chunk...)
	}
}

func (w *recordWriter) count(key string, n int) {
	if n != 0 {
		w.line(key, strconv.Itoa(n))
	}
}

func (w *recordWriter) instant(key string, t time.Time) {
	if !t.IsZero() {
		w.line(key, t.UTC().Format(time.RFC3339Nano))
	}
}
