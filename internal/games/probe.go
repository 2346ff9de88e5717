package games

import (
	"context"
	"fmt"

	"github.com/patience/patience/internal/table"
	"github.com/patience/patience/search"
)

const (
	// probeMemory suits a phone's browser, and is more than a whole budget of nodes needs.
	probeMemory = 192 << 20
	// mostProbes bounds the answers that a coach remembers.
	mostProbes = 512
)

// probes remembers answers, because the lamp asks about a stage's first position after every move.
type probes[Position comparable, Move fmt.Stringer] struct {
	answers map[question[Position]]search.Result[Move]
}

type question[Position comparable] struct {
	position Position
	nodes    int64
}

func (m *probes[Position, Move]) ask(ctx context.Context, p Position, nodes int64,
	solve func(context.Context, Position, search.Limits) search.Result[Move],
) search.Result[string] {
	key := question[Position]{p, nodes}
	answer, known := m.answers[key]
	if !known {
		answer = solve(ctx, p, search.Limits{Nodes: nodes, Memory: probeMemory})
	}
	if m.answers == nil || len(m.answers) >= mostProbes {
		m.answers = map[question[Position]]search.Result[Move]{}
	}
	if answer.Stopped != search.Cancelled {
		m.answers[key] = answer
	}
	return spellResult(answer)
}

// gradeScale turns a simple player's wins in 100 into a grade.
type gradeScale struct{ easyFrom, mediumFrom int }

func (s gradeScale) grade(wins int) table.Difficulty {
	switch {
	case wins >= s.easyFrom:
		return table.Easy
	case wins >= s.mediumFrom:
		return table.Medium
	}
	return table.Hard
}
