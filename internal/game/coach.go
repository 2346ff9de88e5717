package game

import (
	"context"
	"errors"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Coach is a game's side of the help: an Adviser and a Teacher, who are blind, and a Prover, who sees every card.
// Its budgets are nodes, so its answers are the same on every machine. It serves one goroutine.
type Coach interface {
	Adviser
	Teacher
	Prover
}

// Sight is all that a player with perfect memory knows of a position. No Position is one.
type Sight interface {
	// Fingerprint tells the positions of one deal apart. Records keep it, so it is the same in every release.
	Fingerprint() uint64
}

// Adviser gives hints. It is handed only Sights, so it cannot use a hidden card.
type Adviser interface {
	// Hint advises on the last position of a game so far. The plan is what an
	// earlier hint left to play from there, if anything.
	Hint(ctx context.Context, game []Sight, plan []string) (Hint, error)
}

// Prover searches positions as they really are.
type Prover interface {
	// See leaves out what a position hides.
	See(Position) Sight
	// Scope says which stage of its game a position is in.
	Scope(Position) Scope
	// Probe searches for a win that stays within the position's stage.
	Probe(ctx context.Context, p Position, nodes int64) search.Result[string]
	// Budget is the most nodes worth waiting for: a second or so of probing.
	Budget() int64
	// Chance estimates the chance of a win if the position's stage were ended now.
	Chance(Position) float64
	// Blame says in sentences why a move that is proved to lose does so, given a win from before it. Its Text may be empty.
	Blame(ctx context.Context, p Position, move string, win []string) Note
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
	Hidden bool   // a Probe from here rests on cards that the player can neither see nor deduce
	Caveat string // a sentence that owns up to that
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

// Difficulty grades a winnable deal by how hard a person finds it.
type Difficulty string

// The grades.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// ParseDifficulty reads the name of a grade.
func ParseDifficulty(name string) (Difficulty, error) {
	if grade := Difficulty(strings.ToLower(name)); grade == Easy || grade == Medium || grade == Hard {
		return grade, nil
	}
	return "", errors.New(words.NoSuchDifficulty(name))
}
