package table_test

import (
	"context"
	"testing"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/table"
	"github.com/patience/patience/search"
)

// slowCoach decides nothing with fewer nodes than it needs.
type slowCoach struct {
	table.Coach
	needs int64
}

func (c slowCoach) Probe(ctx context.Context, p table.Position, nodes int64) search.Result[string] {
	if nodes < c.needs {
		return search.Result[string]{Verdict: search.Unknown, Nodes: nodes}
	}
	return c.Coach.Probe(ctx, p, nodes)
}

func TestReviewKnowsWhatTheLampKnows(t *testing.T) {
	lights := map[table.Light]bool{}
	for deal := range uint32(12) {
		game := must(games.Open(table.Record{Setup: table.Setup{Game: "gaps", Rules: "one-deal", Ranks: 6, Deal: deal + 1}}))
		if game.Play(append(game.Position().Legal(), "")[0]) != nil || game.Position().Outcome() != table.Playing {
			continue
		}
		quick := game.Game().NewCoach()
		coach := slowCoach{quick, quick.Budget()}
		lamp, review := table.LightLamp(t.Context(), coach, game), must(table.ReviewGame(t.Context(), coach, game))
		lights[lamp.Light] = true
		if review.Proved != lamp.Proved || lamp.Light == table.CanBeWon && (review.Back == nil || *review.Back != 1) {
			t.Errorf("deal %d: the lamp says %q, but the review %q", deal+1, lamp.Text, review.Summary)
		}
		if lamp.Light == table.CanBeWon {
			game.SetPlan(lamp.Solution)
			coach.needs++
			if review := must(table.ReviewGame(t.Context(), coach, game)); len(review.Solution) == 0 {
				t.Errorf("deal %d: the review passed over a plan that wins: %s", deal+1, review.Summary)
			}
		}
	}
	if !lights[table.CanBeWon] || !lights[table.Never] {
		t.Errorf("these deals do not try both verdicts: %v", lights)
	}
}
