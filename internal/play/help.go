package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/table"
	"github.com/patience/patience/search"
)

// Task is slow work on a copy of the game, which may run on any goroutine.
// It changes nothing: its answer counts as help only once it is accepted.
type Task[Answer any] func(context.Context) (Answer, error)

// coaches keeps one idle coach for each game, so that its memory serves the next task.
type coaches map[string]chan table.Coach

func newCoaches() coaches {
	idle := coaches{}
	for _, name := range games.Names() {
		idle[name] = make(chan table.Coach, 1)
	}
	return idle
}

func consult[Answer any](s *Sitting, ask func(context.Context, table.Coach, *table.Table) (Answer, error)) Task[Answer] {
	t, idle := s.table.Clone(), s.coaches[s.table.Setup().Game]
	return func(ctx context.Context) (Answer, error) {
		var coach table.Coach
		select {
		case coach = <-idle:
		default:
			coach = t.Game().NewCoach()
		}
		answer, err := ask(ctx, coach, t)
		select {
		case idle <- coach:
		default:
		}
		return answer, cmp.Or(ctx.Err(), err)
	}
}

// Hint asks for the next move.
func (s *Sitting) Hint() Task[table.Hint] { return consult(s, table.Advise) }

// Lamp asks whether the game can be won.
func (s *Sitting) Lamp() Task[table.Lamp] {
	return consult(s, func(ctx context.Context, coach table.Coach, t *table.Table) (table.Lamp, error) {
		return table.LightLamp(ctx, coach, t), nil
	})
}

// Review asks where the game was lost.
func (s *Sitting) Review() Task[table.Review] { return consult(s, table.ReviewGame) }

func (s *Sitting) accept(kind table.Help, proved search.Verdict) {
	before := s.table.Record()
	s.table.UseHelp(kind)
	s.table.SetVerdict(proved)
	if after := s.table.Record(); len(after.Help) != len(before.Help) || after.Verdict != before.Verdict {
		s.touch()
	}
}

// AcceptHint notes that a hint is being shown, and puts it in words.
func (s *Sitting) AcceptHint(hint table.Hint) string {
	s.accept(table.HelpHint, "")
	s.table.SetPlan(hint.Line())
	s.touch()
	return "Hint: " + s.table.Position().Describe(hint.Move) + ". " + Sentence(hint.Reason)
}

// AcceptLamp notes that the lamp is being shown.
func (s *Sitting) AcceptLamp(lamp table.Lamp) {
	s.accept(table.HelpLamp, lamp.Proved)
	s.keepWin(lamp.Solution)
}

// AcceptReview notes that a review is being shown.
func (s *Sitting) AcceptReview(review table.Review) {
	s.accept(table.HelpReview, review.Proved)
	s.keepWin(review.Solution)
}

func (s *Sitting) keepWin(moves []string) {
	if s.table.KeepWin(moves) {
		s.touch()
	}
}

var (
	errAlreadyWon = errors.New("the game is already won")
	errNoWayBack  = errors.New("no position in this game is known to be winnable")
)

// TakeBack returns to the last position that a review found could be won.
func (s *Sitting) TakeBack(review table.Review) (string, error) {
	s.AcceptReview(review)
	switch {
	case s.table.Position().Outcome() == table.Won:
		return "", errAlreadyWon
	case review.Back == nil:
		return "", errNoWayBack
	case *review.Back == s.table.MoveCount():
		return "This position can still be won, so there is no need to go back.", nil
	}
	did := fmt.Sprintf("Back %s, to the last position known to be winnable. Redo returns.", Count(s.table.MoveCount()-*review.Back, "move"))
	return did, s.change(func() error {
		s.table.GoTo(*review.Back)
		s.table.KeepWin(review.Solution)
		return nil
	})
}

// Solution returns a copy of the game taken back as TakeBack would, whose redos lead to the win.
func (s *Sitting) Solution(review table.Review) (*table.Table, error) {
	s.AcceptReview(review)
	switch {
	case s.table.Position().Outcome() == table.Won:
		return nil, errAlreadyWon
	case review.Back == nil:
		return nil, errNoWayBack
	}
	s.accept(table.HelpSolution, "")
	return table.Open(s.table.Game(), table.Record{
		Setup: s.table.Setup(), Moves: s.table.Moves()[:*review.Back], Undone: review.Solution,
	})
}

// Caveat is a sentence that owns up to the hidden cards that a solution rests on. It is empty if there are none.
func (s *Sitting) Caveat() string { return s.table.Game().NewCoach().Scope(s.table.Position()).Caveat }

// Join brings the game in hand to where a Solution stands, having begun after
// so many moves. Hints then keep to the rest of it.
func (s *Sitting) Join(solution *table.Table, begun int) error {
	line := solution.Record()
	return s.change(func() error {
		s.table.GoTo(begun)
		for _, move := range line.Moves[begun:] {
			if err := s.table.Play(move); err != nil {
				return err
			}
		}
		s.table.SetPlan(line.Undone)
		return nil
	})
}

// Aids returns the aids that are on.
func (s *Sitting) Aids() table.Aids { return s.aids }

// SetAids turns the ledger and the warning on or off, in a game that has them.
func (s *Sitting) SetAids(aids table.Aids) {
	if s.table.HasAids() {
		s.aids = aids
		s.chargeForAids()
	}
}

func (s *Sitting) chargeForAids() {
	if s.aids.Ledger {
		s.accept(table.HelpLedger, "")
	}
	if s.aids.Warning {
		s.accept(table.HelpWarning, "")
	}
}
