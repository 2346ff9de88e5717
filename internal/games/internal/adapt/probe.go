package adapt

import (
	"context"
	"fmt"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

const (
	// probeMemory suits a phone's browser, and is more than a whole budget of nodes needs.
	probeMemory = 192 << 20
	// mostProbes bounds the answers that a coach remembers.
	mostProbes = 512
)

// Probes remembers answers, because the lamp asks about a stage's first position after every move.
type Probes[Position comparable, Move fmt.Stringer] struct {
	answers map[probe[Position]]search.Result[Move]
}

type probe[Position comparable] struct {
	position Position
	nodes    int64
}

func (m *Probes[Position, Move]) Ask(ctx context.Context, p Position, nodes int64,
	solve func(context.Context, Position, search.Limits) search.Result[Move],
) search.Result[string] {
	key := probe[Position]{p, nodes}
	answer, known := m.answers[key]
	if !known {
		answer = solve(ctx, p, search.Limits{Nodes: nodes, Memory: probeMemory})
	}
	if m.answers == nil || len(m.answers) >= mostProbes {
		m.answers = map[probe[Position]]search.Result[Move]{}
	}
	if answer.Stopped != search.Cancelled {
		m.answers[key] = answer
	}
	return SpellResult(answer)
}

// GradeScale turns a simple player's wins in 100 into a grade.
type GradeScale struct{ EasyFrom, MediumFrom int }

func (s GradeScale) Grade(wins int) game.Difficulty {
	switch {
	case wins >= s.EasyFrom:
		return game.Easy
	case wins >= s.MediumFrom:
		return game.Medium
	}
	return game.Hard
}
