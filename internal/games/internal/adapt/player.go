package adapt

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// The players that every game has.
const (
	FairPlayer   = "fair"
	BookPlayer   = "book"
	RandomPlayer = "random"
)

// Players names them, from the strongest down.
func Players() []string { return []string{FairPlayer, BookPlayer, RandomPlayer} }

func CheckPlayer(name string) error {
	if !slices.Contains(Players(), name) {
		return errors.New(words.NoSuchPlayer(name, Players()))
	}
	return nil
}

type Playable[Position, Move any] interface {
	Moves() []Move
	Play(Move) (Position, error)
	Won() bool
}

// Chooser picks the move for each position of one game in turn, or reports false to resign.
// It is given only what can be seen of the position.
type Chooser[Seen, Move any] func(Seen, *rand.Rand) (Move, bool, error)

// PlayOut plays a game to its end, with dice that are the same for a deal on every
// machine. After a resignation it plays on at random, so that the moves bear out the outcome.
func PlayOut[Position Playable[Position, Move], Seen any, Move fmt.Stringer](
	ctx context.Context, p Position, deal uint32, see func(Position) Seen, choose Chooser[Seen, Move],
) ([]string, game.Outcome, error) {
	dice := rand.New(rand.NewPCG(uint64(deal), 0))
	var moves []Move
	for legal := p.Moves(); len(legal) > 0 && !p.Won(); legal = p.Moves() {
		if err := ctx.Err(); err != nil {
			return nil, game.Playing, err
		}
		move, chosen, err := choose(see(p), dice)
		if err != nil {
			return nil, game.Playing, err
		}
		if !chosen {
			move = legal[dice.IntN(len(legal))]
		}
		if p, err = p.Play(move); err != nil {
			return nil, game.Playing, fmt.Errorf("the player chose the illegal move %v: %w", move, err)
		}
		moves = append(moves, move)
	}
	return Spell(moves), Outcome(p.Won(), true), nil
}
