package analysis

import (
	"context"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// temptingNodes is spent on the verdict of a tempting move.
const temptingNodes = 10_000

// Advice is a hint that knows whether this moment matters.
type Advice struct {
	game.Hint
	Clue finding.Finding // found at a decision: what to look at
	Safe []string        // the moves that would do as well, if that is known
}

// HintFromSimplestWin is HintFromKnownWin for a game whose memory is kept. It first looks for a win with few decisions, and then keeps to its key.
func HintFromSimplestWin(ctx context.Context, coach game.Coach, t *record.Table) (Advice, error) {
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
		hint.Move = plan[0]
		hint.Plan = plan[1:]
	}
	return s.withMethodsReason(s.explain(ctx, hint, key)), ctx.Err()
}

// HintFromKnownWin is Advise, with a reason that says whether this moment matters. It never changes the win.
func HintFromKnownWin(ctx context.Context, coach game.Coach, t *record.Table) (Advice, error) {
	hint, err := Advise(ctx, coach, t)
	if err != nil {
		return Advice{}, err
	}
	s := stageInView(coach, t)
	key, _ := s.recallKey(s.to)
	if hint.Sure && (key == nil || key.After(hint.Move) == nil) {
		key = s.searchKey(ctx, s.to, hint.Line(), 0)
	}
	return s.withMethodsReason(s.explain(ctx, hint, key)), ctx.Err()
}

func (s *stage) explain(ctx context.Context, hint game.Hint, key game.Key) Advice {
	if key == nil || key.After(hint.Move) == nil {
		return Advice{Hint: hint}
	}
	reason := key.Explain(hint.Move, s.passedOver(s.to))
	hint.Why = reason.Why
	// With the 2s there may be a dozen moves to weigh, which is Choices' job.
	if len(reason.Tempting) == 1 {
		hint.Why = s.withVerdict(ctx, reason.Why, reason.Tempting[0])
	}
	return Advice{Hint: hint, Clue: reason.Clue, Safe: reason.Safe}
}

// withVerdict adds to a reason what a short search proves of the move that it warns of.
func (s *stage) withVerdict(ctx context.Context, why finding.Finding, tempting string) finding.Finding {
	verdict, _ := s.try(ctx, tempting, temptingNodes)
	if verdict == search.Unknown {
		return why
	}
	why.Fact = finding.Tempting{Reason: why.Fact, Move: s.positions[s.to].Trace(tempting), Wins: verdict == search.Winnable}
	if verdict == search.Winnable {
		why.Wrong = nil
	}
	return why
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
