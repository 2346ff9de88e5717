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

// The built-in players. Every game has all but the two variants of the method.
const (
	FairPlayer        = "fair"
	MethodUndoPlayer  = "method-undo" // Gaps only
	MethodPlayer      = "method"
	MethodSevenPlayer = "method-seven" // the Cartwheel only
	BookPlayer        = "book"
	RandomPlayer      = "random"
)

// Players names them, from the strongest down.
func Players() []string {
	return []string{FairPlayer, MethodUndoPlayer, MethodPlayer, BookPlayer, MethodSevenPlayer, RandomPlayer}
}

// CheckPlayer refuses a name that is no player's, or is that of the player whom this game lacks.
func CheckPlayer(name, lacking string) error {
	players := slices.DeleteFunc(Players(), func(player string) bool { return player == lacking })
	if !slices.Contains(players, name) {
		return errors.New(words.NoSuchPlayer(name, players))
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
