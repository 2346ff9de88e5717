// Package record is a game as it is kept: its text, its link, and its replay with undo.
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

// MaxCount is the most that any count in a record may reach, such as its revision.
const MaxCount = 1_000_000_000

const (
	recordMagic   = "patience"
	recordVersion = 2 // the one that is written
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

	Verdict    search.Verdict // of the deal, which may be a claim from outside; see ProvedVerdict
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

// Improves reports whether r takes the place of an earlier result: it is the first, or the first win.
func (r Result) Improves(old Result) bool {
	return old.Outcome == "" && r.Outcome != "" || old.Outcome == game.Lost && r.Outcome == game.Won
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

// Line returns the moves that were played, followed by those that can be redone.
func (r Record) Line() []string { return slices.Concat(r.Moves, r.Undone) }

// Moved reports whether the player has made a move, even one that was undone.
func (r Record) Moved() bool { return len(r.Moves)+len(r.Undone) > r.Puzzle.After }

// ValidID reports whether id can name a game, and so a file on any system.
func ValidID(id string) bool {
	return 8 <= len(id) && len(id) <= 64 && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

// Absorb keeps what another copy of the game knows and r does not. A real card may have been
// corrected between the two, so nothing that was proved or lost with real cards is taken over.
func (r *Record) Absorb(other Record) {
	if other.Result.Improves(r.Result) && (!r.Real || other.Result.Outcome == game.Won) {
		r.Result = other.Result
	}
	r.Help = withHelp(r.Help, other.Help...)
	r.Played = max(r.Played, other.Played)
	r.Puzzle.Misses = max(r.Puzzle.Misses, other.Puzzle.Misses)
	// Of two that are set, max keeps the same one in either order.
	r.Daily = max(r.Daily, other.Daily)
	r.Difficulty = max(r.Difficulty, other.Difficulty)
	if r.Started.IsZero() {
		r.Started = other.Started
	}
	if !r.Real {
		r.Verdict = JoinVerdicts(r.Verdict, other.Verdict)
		r.Proofs.absorb(other.Proofs)
	}
}

func sharedMoves(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// withHelp never writes to kinds, which copies of a record share.
func withHelp(kinds []Help, more ...Help) []Help {
	all := slices.Concat(kinds, more)
	slices.Sort(all)
	return slices.Compact(all)
}

// String writes the record in its text format, ending with a newline.
func (r Record) String() string {
	var w recordWriter
	w.count(recordMagic, recordVersion)
	w.line("game", r.Game)
	w.line("rules", r.Rules)
	if r.Real {
		w.line("cards", "real")
	} else {
		w.line("deal", strconv.FormatUint(uint64(r.Deal), 10))
	}
	w.line("pysol", r.PySol)
	w.count("ranks", r.Ranks)
	if r.RedealsLeft != nil {
		w.line("redeals-left", strconv.Itoa(*r.RedealsLeft))
	}
	for _, row := range r.Layout {
		w.line("start", cardNames(row)...)
	}
	w.line("pack", cardNames(r.Pack)...)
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
	return w.String()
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
type recordWriter struct{ strings.Builder }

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
