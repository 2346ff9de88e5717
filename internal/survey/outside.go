package survey

import (
	"context"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// MaxMoves ends a game that goes round in circles, as a free 2 at Gaps allows. It counts as resigned.
const MaxMoves = 10_000

// Resign is the answer of an outside player that gives a game up.
const Resign = "resign"

// Fault is an outside player's failure to play a game out.
type Fault struct {
	Deal uint32
	Move int
	Err  error // completes the words "the player"
}

func (f *Fault) Unwrap() error { return f.Err }

func (f *Fault) Error() string {
	return words.BotFault(f.Deal, f.Move, f.Err)
}

// Outside asks a player that is not ours for a move, or for Resign. It must pass on no hidden card.
type Outside func(now game.Position, moves []string) (string, error)

// PlayOut makes it a game.Player, which fails with a *Fault unless ctx is cancelled.
// A game that was resigned is left as game.Playing.
func (choose Outside) PlayOut(ctx context.Context, now game.Position) ([]string, game.Outcome, error) {
	moves := []string{}
	fault := func(err error) error { return &Fault{now.Setup().Deal, len(moves) + 1, err} }
	for now.Outcome() == game.Playing && len(moves) < MaxMoves {
		answer, err := choose(now, moves)
		switch {
		case ctx.Err() != nil:
			return nil, game.Playing, ctx.Err()
		case err != nil:
			return nil, game.Playing, fault(err)
		case strings.EqualFold(answer, Resign):
			return moves, game.Playing, nil
		}
		step, err := now.Play(answer)
		if err != nil {
			return nil, game.Playing, fault(words.BotIllegalAnswer(answer, err, now.Legal()))
		}
		now = step.After
		moves = append(moves, step.Move)
	}
	return moves, now.Outcome(), nil
}
