package game

import (
	"context"
	"errors"
	"strings"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Coach is a game's side of the help: an Adviser, who is blind, and a Prover, who sees every card.
// Its budgets are nodes, so its answers are the same on every machine. It serves one goroutine.
type Coach interface {
	Adviser
	Prover
}

// Sight is all that a player with perfect memory knows of a position. No Position is one.
type Sight interface {
	// Fingerprint tells the positions of one deal apart. Records keep it, so it is the same in every release.
	Fingerprint() uint64
}

// Adviser gives hints and warnings. It is handed only Sights, so it cannot use a hidden card.
type Adviser interface {
	// Hint advises on the last position of a game so far. The plan is what an
	// earlier hint left to play from there, if anything.
	Hint(ctx context.Context, game []Sight, plan []string) (Hint, error)
	// SetAim says whom later hints serve. Until then it is Coached.
	SetAim(Aim)
	// Method returns the move of the game's method for a person, and any rule by which that
	// prefers it to another legal move. Given no other, it says what is best about the move.
	Method(s Sight, other string) (move string, why finding.Finding)
	// Finish returns the moves that win if nothing is left to decide, or nil. It is quick enough for every move.
	Finish(Sight) []string
	// Ruin says why a legal move loses its stage, if the cards on show make that plain.
	Ruin(s Sight, move string) finding.Finding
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
	// Blame says why a move that is proved to lose does so, given a win from before it. It always finds a reason.
	Blame(ctx context.Context, p Position, move string, win []string) finding.Finding
	// Grade says how hard a person finds a winnable deal.
	Grade(ctx context.Context, start Position) Difficulty
}

// Scope is what a Probe speaks of. Within a stage, a position can be won only if all before it could.
type Scope struct {
	Stage  int  // counted from 0
	Final  bool // no stage can follow, so to lose this one is to lose the game
	Unit   finding.Unit
	Hidden bool           // a Probe from here rests on cards that the player can neither see nor deduce
	Caveat finding.Caveat // owns up to that
}

// Hint is one move and the reason for it.
type Hint struct {
	Move string
	Why  finding.Finding
	Plan []string // the moves meant to follow Move
	Sure bool     // Move and Plan win, whatever is hidden

	Chances  *finding.Chances // of the redeal that it leads to, if it leads to one
	OtherAim string           // the move for the other aim, where the aims differ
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
