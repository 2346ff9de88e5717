package table

import (
	"context"

	"github.com/patience/patience/card"
	"github.com/patience/patience/search"
)

// Coach is a game's side of the help. Its budgets are nodes, so its answers are
// the same on every machine. It serves one goroutine.
type Coach interface {
	// Hint advises on the last position of a game so far. The plan is what an
	// earlier hint left to play from there, if anything.
	Hint(ctx context.Context, game []Position, plan []string) (Hint, error)
	// Scope says which stage of its game a position is in.
	Scope(Position) Scope
	// Probe searches for a win that stays within the position's stage.
	Probe(ctx context.Context, p Position, nodes int64) search.Result[string]
	// Budget is the most nodes worth waiting for: a second or so of probing.
	Budget() int64
	// Chance estimates the chance of a win if the position's stage were ended now.
	Chance(Position) float64
	// Flaw finds the first move of a game so far that was ruinous on its face, or gives nil.
	Flaw(game []Position) *Flaw
	// Grade says how hard a person finds a winnable deal.
	Grade(ctx context.Context, start Position) Difficulty
}

// Scope is what a Probe speaks of. Within a stage, a position can be won only if all before it could.
type Scope struct {
	Stage  int    // counted from 0
	Final  bool   // no stage can follow, so to lose this one is to lose the game
	Noun   string // "tableau" or "game"
	Caveat string // a sentence that owns up to any look at hidden cards
}

// Flaw is a pair of moves that wasted both copies of a card.
type Flaw struct {
	Card   card.Card `json:"card"`
	First  int       `json:"first"` // moves, counted from 1
	Second int       `json:"second"`
	Text   string    `json:"text"`
}

// Hint is one move and the reason for it.
type Hint struct {
	Move   string   `json:"move"`
	Reason string   `json:"reason"`
	Plan   []string `json:"plan,omitempty"` // the moves meant to follow Move
	Sure   bool     `json:"sure"`           // Move and Plan win, whatever is hidden
}

// Line returns Move and then Plan, as Table.SetPlan takes them.
func (h Hint) Line() []string { return append([]string{h.Move}, h.Plan...) }

// Light is the state of the lamp.
type Light string

// What the lamp can say.
const (
	CanBeWon Light = "can be won"
	NoLonger Light = "can no longer be won"
	Never    Light = "could never be won"
	NotKnown Light = "not known"
)

// Lamp says whether the game in hand can be won.
type Lamp struct {
	Light    Light    `json:"light"`
	Text     string   `json:"text"`               // a whole sentence, which says so if it rests on hidden cards
	Solution []string `json:"solution,omitempty"` // from here to the win, with CanBeWon
	// Proved is what was proved of the whole deal, for Table.SetVerdict. It is often empty.
	Proved search.Verdict `json:"proved,omitempty"`
}

// Review says where a game was lost. Its own Finding is that of the last
// stage, except that Back and Solution come from the last stage that has them.
type Review struct {
	Finding
	Summary string  `json:"summary"`
	Stages  []Stage `json:"stages"` // one for each Gaps tableau; one in all for the Cartwheel
	Flaw    *Flaw   `json:"doubled,omitempty"`
	// Proved is what was proved of the whole deal, for Table.SetVerdict. It is often empty.
	Proved search.Verdict `json:"proved,omitempty"`
}

// Stage is a stretch of a game between redeals.
type Stage struct {
	Finding
	Title string `json:"title"`
	From  int    `json:"from"` // how many moves had been played at its first position
	To    int    `json:"to"`   // and at its last
	Text  string `json:"text"`
	// Chance is the estimated chance of a win, from 0 to 1, that the redeal ending this stage was left with.
	Chance *float64 `json:"chance,omitempty"`
}

// Finding names the move that lost, and what would have won.
type Finding struct {
	LosingMove *int    `json:"losing_move"` // the first move proved to lose, counted from 1
	Certain    bool    `json:"certain"`     // false where an unknown verdict leaves it open
	Better     *string `json:"better"`      // a move that kept the win
	// Back is how many moves had been played at the last position known to be winnable.
	Back     *int     `json:"back,omitempty"`
	Solution []string `json:"solution,omitempty"` // from there to the win
}

// Difficulty grades a winnable deal by how hard a person finds it.
type Difficulty string

// The grades.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Wish asks for a deal. The zero Wish takes any at random.
type Wish struct {
	Daily      string     `json:"daily,omitempty"` // a local date, as 2006-01-02
	Winnable   bool       `json:"winnable,omitempty"`
	Difficulty Difficulty `json:"difficulty,omitempty"`
}
