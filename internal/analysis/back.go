package analysis

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// Back is the last position that has been shown winnable.
type Back struct {
	At       int       // how many moves had been played there
	Solution []string  // from there to the win
	Text     string    // how far back it is, and why
	Why      game.Note // why the next move lost, if that is known
}

var errAlreadyWon = errors.New("the game is already won")

// WayBack finds where to take a game back to. Its errors are in a player's words.
func WayBack(ctx context.Context, coach game.Coach, t *record.Table) (Back, error) {
	if t.Position().Outcome() == game.Won {
		return Back{}, errAlreadyWon
	}
	stages := splitStages(coach, t)
	for i, s := range slices.Backward(stages) {
		s.recall().findLosingMove(ctx)
		if err := ctx.Err(); err != nil {
			return Back{}, err
		}
		if s.won >= s.from {
			at, why := s.lastWin(), s.blame(ctx)
			return Back{at, s.winFrom(at), sentences(s.wayBack(stages[i+1:]), s.scope(at).Caveat), why}, nil
		}
	}
	return Back{}, errors.New(sentences("no position in this game is known to be winnable.", coach.Scope(t.Positions()[t.Puzzle().After]).Caveat))
}

// lastWin is the last position that stands played and is known to be winnable.
func (s *stage) lastWin() int { return min(s.won, s.to) }

func (s *stage) wayBack(later []*stage) string {
	at := s.lastWin()
	if at == s.table.MoveCount() {
		return "This position can still be won, so there is no need to go back."
	}
	distance, where := count(s.table.MoveCount()-at, "move"), "the last position known to be winnable"
	if s.certain() {
		where = fmt.Sprintf("just before move %d, which lost the %s", s.table.MoveNumber(at+1), s.scope(at).Noun)
	}
	if len(later) == 0 {
		return fmt.Sprintf("Back %s, to %s.", distance, where)
	}
	why := "no win is known in"
	if !slices.ContainsFunc(later, func(s *stage) bool { return s.lost > s.from }) {
		why = "there was never a win in"
	}
	names := later[0].name()
	if len(later) > 1 {
		names = "any later " + s.scope(at).Noun
	}
	return fmt.Sprintf("Back %s, into %s, because %s %s. This is %s.", distance, s.name(), why, names, where)
}

// name tells a stage from the others of its game: "tableau 2".
func (s *stage) name() string {
	scope := s.scope(s.from)
	return fmt.Sprintf("%s %d", scope.Noun, scope.Stage+1)
}

func count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
