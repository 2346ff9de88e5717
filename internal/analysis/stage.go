package analysis

import (
	"github.com/patience/patience/internal/game"
)

// span is the first and last position of a stage, each as a count of moves played.
type span struct{ from, to int }

func stageSpans(coach game.Coach, game []game.Position) []span {
	var spans []span
	for i, p := range game {
		if coach.Scope(p).Stage == len(spans) {
			spans = append(spans, span{from: i})
		}
		spans[len(spans)-1].to = i
	}
	return spans
}

// winsStage reports whether the moves win from p without leaving its stage.
func winsStage(coach game.Coach, p game.Position, moves []string) bool {
	stage := coach.Scope(p).Stage
	for _, move := range moves {
		step, err := p.Play(move)
		if err != nil {
			return false
		}
		p = step.After
	}
	return p.Outcome() == game.Won && coach.Scope(p).Stage == stage
}
