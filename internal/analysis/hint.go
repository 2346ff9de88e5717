package analysis

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Advise gives the next move, and leaves its line as the table's plan. It keeps to any known win that
// rests on no hidden card, and where no card is hidden it searches as far as the lamp before it gives one up.
func Advise(ctx context.Context, coach game.Coach, t *record.Table) (game.Hint, error) {
	if err := checkPlaying(t); err != nil {
		return game.Hint{}, err
	}
	s := stageInView(coach, t)
	sights := make([]game.Sight, s.to+1)
	for i := range sights {
		sights[i] = coach.See(s.positions[i])
	}
	open := !s.scope(s.to).Hidden
	plan := t.Plan()
	if open && s.verdict(s.to) == search.Winnable {
		plan = s.winFrom(s.to)
	}
	hint, err := coach.Hint(ctx, sights, plan)
	if err == nil && !hint.Sure && open && s.settle(ctx, s.to) == search.Winnable {
		hint, err = coach.Hint(ctx, sights, s.winFrom(s.to))
	}
	if err != nil || ctx.Err() != nil {
		return game.Hint{}, cmp.Or(err, ctx.Err())
	}
	if hint.Sure && open {
		s.keep(slices.Concat(s.moves[s.from:s.to], []string{hint.Move}), hint.Plan)
	}
	t.SetPlan(hint.Line())
	hint.Why.Move = t.Position().Trace(hint.Move)
	return hint, nil
}

func checkPlaying(t *record.Table) error {
	switch t.Position().Outcome() {
	case game.Won:
		return errors.New(words.NoHintWhenWon)
	case game.Lost:
		return errors.New(words.NoHintWhenLost)
	}
	return nil
}
