package record

import (
	"slices"
	"strings"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Table is a game in progress. It serves one goroutine: hand others a Clone.
type Table struct {
	game   game.Game
	start  game.Position
	steps  []game.Step // those played, then those that can be redone
	played int
	record Record // all but its Moves and Undone, which steps holds
}

// Opener lays a record out on a table, finding the game by its name.
type Opener func(Record) (*Table, error)

// New begins a game.
func New(game game.Game, setup game.Setup) (*Table, error) { return Open(game, Record{Setup: setup}) }

// Open replays a record, and stops after its last move. An illegal move's error wraps its *Refusal.
func Open(g game.Game, r Record) (*Table, error) {
	line := r.Line()
	if len(line) > MaxMoves {
		return nil, ErrTooManyMoves
	}
	start, err := g.Start(r.Setup)
	if err != nil {
		return nil, err
	}
	t := &Table{game: g, start: start, steps: make([]game.Step, len(line)), played: len(r.Moves), record: r}
	for i, move := range line {
		t.steps[i], err = t.PositionAt(i).Play(move)
		if err != nil {
			if i >= t.played {
				return nil, words.RecordBadUndoneMove(i+1-t.played, move, err)
			}
			return nil, words.RecordBadMove(i+1, move, err)
		}
	}
	t.record.Setup = start.Setup()
	t.record.Moves = nil
	t.record.Undone = nil
	if t.played > r.Puzzle.After || r.Restarted < t.played || r.Restarted > len(line) {
		t.record.Restarted = 0
	}
	t.recallPack()
	t.noteResult()
	return t, nil
}

// Clone returns a table that goes its own way from here.
func (t *Table) Clone() *Table {
	clone := *t
	clone.steps = slices.Clone(t.steps)
	return &clone
}

// Game returns the kind of patience that is being played.
func (t *Table) Game() game.Game { return t.game }

// Setup returns how the game began, in its canonical spelling.
func (t *Table) Setup() game.Setup { return t.record.Setup }

// Record returns the game as it stands.
func (t *Table) Record() Record {
	r := t.record
	r.Moves, r.Undone = t.Moves(), movesOf(t.steps[t.played:])
	if r.Pack != nil && len(r.Pack) <= len(r.Shown()) {
		r.Pack = nil
	}
	return r
}

// Metadata returns the record without its moves, which costs the same however long the game is.
func (t *Table) Metadata() Record { return t.record }

// Saved takes on the identity that saving gave to the table's record. The next save needs it.
func (t *Table) Saved(saved Record) {
	r := &t.record
	r.ID = saved.ID
	r.Revision = saved.Revision
	r.Started = saved.Started
	r.Updated = saved.Updated
	r.Absorb(saved)
}

// Position returns the position in view.
func (t *Table) Position() game.Position { return t.PositionAt(t.played) }

// Positions returns every position from the start to the one in view.
func (t *Table) Positions() []game.Position {
	positions := make([]game.Position, t.played+1)
	for i := range positions {
		positions[i] = t.PositionAt(i)
	}
	return positions
}

// PositionAt returns the position after so many moves, which may be ones that Redo would play.
func (t *Table) PositionAt(moves int) game.Position {
	if moves == 0 {
		return t.start
	}
	return t.steps[moves-1].After
}

// Moves returns the moves that lead to the position in view, with any real cards that they showed.
func (t *Table) Moves() []string { return movesOf(t.steps[:t.played]) }

// MoveCount returns how many moves stand played.
func (t *Table) MoveCount() int { return t.played }

// LastMove returns the move that led to the position in view, or "" at the start.
func (t *Table) LastMove() string {
	if t.played == 0 {
		return ""
	}
	return t.steps[t.played-1].Move
}

func movesOf(steps []game.Step) []string {
	moves := slices.Grow([]string(nil), len(steps))
	for _, step := range steps {
		moves = append(moves, step.Move)
	}
	return moves
}

// Play makes a move as a person may type it. An illegal one gives a *Refusal and changes nothing.
// Playing the move that Redo would play keeps the moves that follow it.
func (t *Table) Play(move string) error {
	step, err := t.Position().Play(move)
	if err != nil {
		return err
	}
	if t.played == MaxMoves {
		return ErrTooManyMoves
	}
	t.settleRestart()
	if !t.CanRedo() || t.steps[t.played].Move != step.Move {
		t.dropUndone()
		t.steps = append(t.steps, step)
		t.recallPack()
	}
	t.advance()
	return nil
}

func (t *Table) advance() {
	if plan := t.record.Plan; len(plan) > 1 && strings.EqualFold(plan[0], game.Bare(t.steps[t.played].Move)) {
		t.record.Plan = plan[1:]
	} else {
		t.record.Plan = nil
	}
	t.played++
	t.noteResult()
}

func (t *Table) noteResult() {
	if outcome := t.Position().Outcome(); outcome != game.Playing {
		t.noteEnd(outcome)
	}
	// A win on the line, even one that has been undone, refutes a claim that there is none.
	if t.record.Verdict == search.Unwinnable && t.PositionAt(len(t.steps)).Outcome() == game.Won {
		t.SetVerdict(search.Winnable)
	}
}

func (t *Table) noteEnd(outcome game.Outcome) {
	result := Result{outcome, t.played, t.record.Played.Truncate(time.Millisecond), t.Aided()}
	if result.Improves(t.record.Result) {
		t.record.Result = result
	}
}

// UseHelp notes that the player was shown help.
func (t *Table) UseHelp(kind Help) { t.record.Help = withHelp(t.record.Help, kind) }

// Used reports whether the player has had that kind of help.
func (t *Table) Used(kind Help) bool { return slices.Contains(t.record.Help, kind) }

// Aided reports whether any help has been used.
func (t *Table) Aided() bool { return len(t.record.Help) > 0 }

// HasAids reports whether the game has a ledger and a warning.
func (t *Table) HasAids() bool { return t.Position().View(game.Aids{Ledger: true}).Ledger != nil }

// SetPlan keeps the moves that a hint means to play from the position in view, its own move first.
// The plan advances while it is followed; any other move, or going back, drops it.
func (t *Table) SetPlan(moves []string) { t.record.Plan = slices.Clone(moves) }

// Plan returns what is left of the plan. It may have come from a file, so check it before trusting it.
func (t *Table) Plan() []string { return slices.Clone(t.record.Plan) }

// AddTime adds to the time played. Call it before the move that the time was spent on.
func (t *Table) AddTime(d time.Duration) { t.record.Played = max(t.record.Played, t.record.Played+d) }

// Played returns the time on the game's clock.
func (t *Table) Played() time.Duration { return t.record.Played }
