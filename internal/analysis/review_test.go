package analysis_test

import (
	"context"
	"testing"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// slowCoach decides nothing with fewer nodes than it needs.
type slowCoach struct {
	game.Coach
	needs int64
}

func (c slowCoach) Probe(ctx context.Context, p game.Position, nodes int64) search.Result[string] {
	if nodes < c.needs {
		return search.Result[string]{Verdict: search.Unknown, Nodes: nodes}
	}
	return c.Coach.Probe(ctx, p, nodes)
}

func TestReviewKnowsWhatTheLampKnows(t *testing.T) {
	lights := map[finding.Light]bool{}
	for deal := range uint32(12) {
		table := must(games.Open(record.Record{Setup: game.Setup{Game: "gaps", Rules: "one-deal", Ranks: 6, Deal: deal + 1}}))
		if table.Play(append(table.Position().Legal(), "")[0]) != nil || table.Position().Outcome() != game.Playing {
			continue
		}
		quick := table.Game().NewCoach()
		coach := slowCoach{quick, quick.Budget()}
		lamp, review := analysis.LightLamp(t.Context(), coach, table), must(analysis.ReviewGame(t.Context(), coach, table))
		lights[lamp.Light] = true
		if review.Proved != string(table.Record().Verdict) || lamp.Light == finding.CanBeWon && (review.Back == nil || *review.Back != 1) {
			t.Errorf("deal %d: the lamp says %q, but the review %q", deal+1, words.Lamp(lamp), words.ReviewSummary(review))
		}
		if lamp.Light == finding.CanBeWon {
			table.SetPlan(lamp.Solution)
			coach.needs++
			if review := must(analysis.ReviewGame(t.Context(), coach, table)); len(review.Solution) == 0 {
				t.Errorf("deal %d: the review passed over a plan that wins: %s", deal+1, words.ReviewSummary(review))
			}
		}
	}
	if !lights[finding.CanBeWon] || !lights[finding.Never] {
		t.Errorf("these deals do not try both verdicts: %v", lights)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
