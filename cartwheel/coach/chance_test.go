package coach

import (
	"math"
	"testing"

	"github.com/patience/patience/cartwheel/internal/packed"
)

func TestChanceFollowsTheLogisticCurve(t *testing.T) {
	var last chance
	for score := int32(-100 * packed.ScoreScale); score < 100*packed.ScoreScale; score += 97 {
		got, want := chanceOf(score), 1/(1+math.Exp(-float64(score)/packed.ScoreScale))
		if got <= 0 || got >= certain || got < last || math.Abs(float64(got)/float64(certain)-want) > 0.002 {
			t.Fatalf("score %d gives %d after %d, want %f of %d", score, got, last, want, certain)
		}
		last = got
	}
}
