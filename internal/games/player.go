package games

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/patience/patience/internal/table"
)

// The players that every game has.
const (
	fairPlayer   = "fair"
	bookPlayer   = "book"
	randomPlayer = "random"
)

// Players names them, from the strongest down.
func Players() []string { return []string{fairPlayer, bookPlayer, randomPlayer} }

func checkPlayer(name string) error {
	if !slices.Contains(Players(), name) {
		return fmt.Errorf("no player is called %.40q; choose from %s", name, strings.Join(Players(), ", "))
	}
	return nil
}

type playable[Position, Move any] interface {
	Moves() []Move
	Play(Move) (Position, error)
	Won() bool
}

// chooser picks the move for each position of one game in turn, or reports false to resign.
type chooser[Position, Move any] func(Position, *rand.Rand) (Move, bool, error)

// playOut plays a game to its end, with dice that are the same for a deal on every
// machine. After a resignation it plays on at random, so that the moves bear out the outcome.
func playOut[Position playable[Position, Move], Move fmt.Stringer](
	ctx context.Context, p Position, deal uint32, choose chooser[Position, Move],
) ([]string, table.Outcome, error) {
	dice := rand.New(rand.NewPCG(uint64(deal), 0))
	var moves []Move
	for legal := p.Moves(); len(legal) > 0 && !p.Won(); legal = p.Moves() {
		if err := ctx.Err(); err != nil {
			return nil, table.Playing, err
		}
		move, chosen, err := choose(p, dice)
		if err != nil {
			return nil, table.Playing, err
		}
		if !chosen {
			move = legal[dice.IntN(len(legal))]
		}
		if p, err = p.Play(move); err != nil {
			return nil, table.Playing, fmt.Errorf("the player chose the illegal move %v: %w", move, err)
		}
		moves = append(moves, move)
	}
	return spell(moves), outcome(p.Won(), true), nil
}
