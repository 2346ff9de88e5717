package coach

import "github.com/patience/patience/cartwheel/internal/packed"

// chance is a probability in fixed point, because floating point rounds differently between machines.
type chance int64

const certain chance = 1 << 30

// chanceOf is close to the logistic function of a score, and is never 0 or certain.
func chanceOf(score int32) chance {
	const halving = packed.ScoreScale * 693 / 1000 // the score that doubles the odds
	size := chance(max(score, -score))
	part := size % halving * certain / halving
	// Between two halvings, a parabola is within 0.4% of the exponential.
	against := (certain - part*43/64 + part*part/certain*11/64) >> (size / halving)
	smaller := max(1, against*certain/(certain+against))
	if score < 0 {
		return smaller
	}
	return certain - smaller
}
