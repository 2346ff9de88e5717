package analysis

import (
	"context"
	"fmt"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// lureNodes is spent on the verdict of a tempting move.
const lureNodes = 10_000

// Advice is a hint, with what its reason points at.
type Advice struct {
	game.Hint
	Marks game.Note  // Its Text is the reason.
	Clue  *game.Note // at a decision, what to look at
	Safe  []string   // the moves that would do as well, if that is known
}

// Guide is Explain for a game whose memory is kept. It first looks for a win with few decisions, and then keeps to its key.
func Guide(ctx context.Context, coach game.Coach, t *record.Table) (Advice, error) {
	hint, err := Advise(ctx, coach, t)
	if err != nil {
		return Advice{}, err
	}
	s := stageInView(coach, t)
	if !hint.Sure {
		return s.explain(ctx, hint, nil), nil
	}
	key := s.findKey(ctx, s.to, hint.Line(), lessonNodes)
	if key != nil {
		s.planWith(key)
		plan := t.Plan()
		hint.Move, hint.Plan = plan[0], plan[1:]
	}
	return s.explain(ctx, hint, key), ctx.Err()
}

// Explain is Advise, with a reason that says whether this moment matters. It never changes the win.
func Explain(ctx context.Context, coach game.Coach, t *record.Table) (Advice, error) {
	hint, err := Advise(ctx, coach, t)
	if err != nil {
		return Advice{}, err
	}
	s := stageInView(coach, t)
	key, _ := s.recallKey(s.to)
	if hint.Sure && (key == nil || key.After(hint.Move) == nil) {
		key = coach.FindKey(ctx, coach.See(t.Position()), hint.Line(), 0)
	}
	return s.explain(ctx, hint, key), ctx.Err()
}

func (s *stage) explain(ctx context.Context, hint game.Hint, key game.Key) Advice {
	if key == nil || key.After(hint.Move) == nil {
		return Advice{Hint: hint, Marks: game.Note{Text: hint.Reason}}
	}
	reason := key.Explain(hint.Move, s.passedOver(s.to))
	// With the 2s there may be a dozen moves to weigh, which is Choices' job.
	if len(reason.Lures) == 1 {
		switch verdict, _ := s.try(ctx, reason.Lures[0], lureNodes); verdict {
		case search.Unwinnable:
			reason.Text += fmt.Sprintf("; %s loses", s.label(reason.Lures[0]))
		case search.Winnable:
			reason.Text += fmt.Sprintf("; %s wins another way", s.label(reason.Lures[0]))
		}
	}
	hint.Reason = reason.Text
	return Advice{hint, reason.Note, reason.Clue, reason.Safe}
}

func (s *stage) label(move string) string {
	offers := s.positions[s.to].View(game.Aids{}).Moves
	return offers[slices.IndexFunc(offers, func(m game.Move) bool { return m.Move == move })].Label
}

// try gives the verdict after a move that keeps to the stage in view, with any win, from memory or else from so many nodes.
func (s *stage) try(ctx context.Context, move string, nodes int64) (search.Verdict, []string) {
	t := s.table.Clone()
	if t.Play(move) != nil {
		return search.Unknown, nil
	}
	next := stageInView(s.coach, t)
	if nodes > 0 && !next.settled(next.to) {
		next.probe(ctx, next.to, nodes)
		s.table.Learn(t.Record())
	}
	if next.verdict(next.to) == search.Winnable {
		return search.Winnable, next.winFrom(next.to)
	}
	return next.verdict(next.to), nil
}
