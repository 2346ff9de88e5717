package analysis

import (
	"context"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// HintFromSimplestWin is HintFromKnownWin for a game whose memory is kept. It first looks for a win with few decisions, and then keeps to its key.
func HintFromSimplestWin(ctx context.Context, coach game.Coach, t *record.Table) (game.Advice, error) {
	hint, err := Advise(ctx, coach, t)
	if err != nil {
		return game.Advice{}, err
	}
	s := stageInView(coach, t)
	if !hint.Sure {
		return s.explain(ctx, hint, nil), nil
	}
	key := s.findKey(ctx, s.to, hint.Line(), lessonNodes)
	if key != nil {
		s.planWith(key)
		plan := t.Plan()
		hint.Move = plan[0]
		hint.Plan = plan[1:]
	}
	return s.explain(ctx, hint, key), ctx.Err()
}

// HintFromKnownWin is Advise, with a reason that says whether this moment matters. It never changes the win.
func HintFromKnownWin(ctx context.Context, coach game.Coach, t *record.Table) (game.Advice, error) {
	hint, err := Advise(ctx, coach, t)
	if err != nil {
		return game.Advice{}, err
	}
	s := stageInView(coach, t)
	key, _ := s.recallKey(s.to)
	if hint.Sure && (key == nil || key.After(hint.Move) == nil) {
		key = s.searchKey(ctx, s.to, hint.Line(), 0)
	}
	return s.explain(ctx, hint, key), ctx.Err()
}

// explain gives a hint the reasons of any key and of the method.
func (s *stage) explain(ctx context.Context, hint game.Hint, key game.Key) game.Advice {
	now := s.positions[s.to]
	advice := hint.WithKeysReason(key, s.passedOver(s.to), func(move string, nodes int64) (finding.Move, search.Verdict) {
		verdict, _ := s.try(ctx, move, nodes)
		return now.Trace(move), verdict
	})
	if hint.Sure {
		move, why := s.coach.Method(s.coach.See(now), "")
		advice.Hint = advice.WithMethodsReason(len(now.Legal()), move, why)
	}
	return advice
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
