package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// Task is slow work on a copy of the game, which may run on any goroutine.
// It changes nothing: its answer counts as help only once it is accepted.
type Task[Answer any] func(context.Context) (Answer, error)

// coaches keeps one idle coach for each game, so that its memory serves the next task.
type coaches map[string]chan game.Coach

func newCoaches() coaches {
	idle := coaches{}
	for _, name := range games.Names() {
		idle[name] = make(chan game.Coach, 1)
	}
	return idle
}

func consult[Answer any](s *Sitting, ask func(context.Context, game.Coach, *record.Table) (Answer, error)) Task[Answer] {
	t, idle := s.table.Clone(), s.coaches[s.table.Setup().Game]
	return func(ctx context.Context) (Answer, error) {
		var coach game.Coach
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
func (s *Sitting) Hint() Task[game.Hint] { return consult(s, analysis.Advise) }

// Lamp asks whether the game can be won.
func (s *Sitting) Lamp() Task[analysis.Lamp] {
	return consult(s, func(ctx context.Context, coach game.Coach, t *record.Table) (analysis.Lamp, error) {
		return analysis.LightLamp(ctx, coach, t), nil
	})
}

// Review asks where the game was lost.
func (s *Sitting) Review() Task[analysis.Review] { return consult(s, analysis.ReviewGame) }

func (s *Sitting) accept(kind record.Help, proved search.Verdict) {
	before := s.table.Record()
	s.table.UseHelp(kind)
	s.table.SetVerdict(proved)
	if after := s.table.Record(); len(after.Help) != len(before.Help) || after.Verdict != before.Verdict {
		s.touch()
	}
}

// AcceptHint notes that a hint is being shown, and puts it in words.
func (s *Sitting) AcceptHint(hint game.Hint) string {
	s.accept(record.HelpHint, "")
	s.table.SetPlan(hint.Line())
	s.touch()
	return "Hint: " + s.table.Position().Describe(hint.Move) + ". " + Sentence(hint.Reason)
}

// AcceptLamp notes that the lamp is being shown.
func (s *Sitting) AcceptLamp(lamp analysis.Lamp) {
	s.accept(record.HelpLamp, lamp.Proved)
	s.keepWin(lamp.Solution)
}

// AcceptReview notes that a review is being shown.
func (s *Sitting) AcceptReview(review analysis.Review) {
	s.accept(record.HelpReview, review.Proved)
	s.keepWin(review.Solution)
}

func (s *Sitting) keepWin(moves []string) {
	if analysis.KeepWin(s.table, moves) {
		s.touch()
	}
}

var (
	errAlreadyWon = errors.New("the game is already won")
	errNoWayBack  = errors.New("no position in this game is known to be winnable")
)

// TakeBack returns to the last position that a review found could be won.
func (s *Sitting) TakeBack(review analysis.Review) (string, error) {
	s.AcceptReview(review)
	switch {
	case s.table.Position().Outcome() == game.Won:
		return "", errAlreadyWon
	case review.Back == nil:
		return "", errNoWayBack
	case *review.Back == s.table.MoveCount():
		return "This position can still be won, so there is no need to go back.", nil
	}
	did := fmt.Sprintf("Back %s, to the last position known to be winnable. Redo returns.", Count(s.table.MoveCount()-*review.Back, "move"))
	return did, s.change(func() error {
		s.table.GoTo(*review.Back)
		analysis.KeepWin(s.table, review.Solution)
		return nil
	})
}

// Solution returns a copy of the game taken back as TakeBack would, whose redos lead to the win.
func (s *Sitting) Solution(review analysis.Review) (*record.Table, error) {
	s.AcceptReview(review)
	switch {
	case s.table.Position().Outcome() == game.Won:
		return nil, errAlreadyWon
	case review.Back == nil:
		return nil, errNoWayBack
	}
	s.accept(record.HelpSolution, "")
	return record.Open(s.table.Game(), record.Record{
		Setup: s.table.Setup(), Moves: s.table.Moves()[:*review.Back], Undone: review.Solution,
	})
}

// Caveat is a sentence that owns up to the hidden cards that a solution rests on. It is empty if there are none.
func (s *Sitting) Caveat() string { return s.table.Game().NewCoach().Scope(s.table.Position()).Caveat }

// Join brings the game in hand to where a Solution stands, having begun after
// so many moves. Hints then keep to the rest of it.
func (s *Sitting) Join(solution *record.Table, begun int) error {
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
func (s *Sitting) Aids() game.Aids { return s.aids }

// SetAids turns the ledger and the warning on or off, in a game that has them.
func (s *Sitting) SetAids(aids game.Aids) {
	if s.table.HasAids() {
		s.aids = aids
		s.chargeForAids()
	}
}

func (s *Sitting) chargeForAids() {
	if s.aids.Ledger {
		s.accept(record.HelpLedger, "")
	}
	if s.aids.Warning {
		s.accept(record.HelpWarning, "")
	}
}
