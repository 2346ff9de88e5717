package survey

import (
	"context"
	"fmt"

	"github.com/patience/patience/internal/game"
)

// MaxMoves ends a game that goes round in circles, as a free 2 at Gaps allows.
const MaxMoves = 10_000

// Fault is an outside player's failure to play a game out.
type Fault struct {
	Deal uint32
	Move int
	Err  error // completes the words "the player"
}

func (f *Fault) Unwrap() error { return f.Err }

func (f *Fault) Error() string {
	return fmt.Sprintf("deal %d, move %d: the player %v", f.Deal, f.Move, f.Err)
}

// Outside asks a player that is not ours for a move. It must pass on no hidden card.
type Outside func(now game.Position, moves []string) (string, error)

// PlayOut makes it a game.Player, which fails with a *Fault unless ctx is cancelled.
func (choose Outside) PlayOut(ctx context.Context, now game.Position) ([]string, game.Outcome, error) {
	moves := []string{}
	for now.Outcome() == game.Playing {
		step, err := choose.step(now, moves)
		if ctx.Err() != nil {
			return nil, game.Playing, ctx.Err()
		} else if err != nil {
			return nil, game.Playing, &Fault{now.Setup().Deal, len(moves) + 1, err}
		}
		now, moves = step.After, append(moves, step.Move)
	}
	return moves, now.Outcome(), nil
}

func (choose Outside) step(now game.Position, moves []string) (game.Step, error) {
	if len(moves) == MaxMoves {
		return game.Step{}, fmt.Errorf("has not ended its game within the limit of %d moves; its last were %v", MaxMoves, moves[MaxMoves-4:])
	}
	answer, err := choose(now, moves)
	if err != nil {
		return game.Step{}, err
	}
	step, err := now.Play(answer)
	if err != nil {
		err = fmt.Errorf("answered %.40q: %w; the legal moves were %v", answer, err, now.Legal())
	}
	return step, err
}
