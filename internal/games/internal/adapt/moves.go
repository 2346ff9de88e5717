// Package adapt holds what the games share in fitting their typed rules to game.Game.
package adapt

import (
	"fmt"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// Spell never returns nil, so that an empty list is [] in JSON.
func Spell[Move fmt.Stringer](moves []Move) []string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = move.String()
	}
	return texts
}

// ParsePlan reads a plan. One that is misspelt is no plan at all.
func ParsePlan[Move any](texts []string, parse func(string) (Move, error)) []Move {
	moves := make([]Move, len(texts))
	for i, text := range texts {
		var err error
		if moves[i], err = parse(text); err != nil {
			return nil
		}
	}
	return moves
}

func SpellResult[Move fmt.Stringer](r search.Result[Move]) search.Result[string] {
	spelled := search.Result[string]{Verdict: r.Verdict, Stopped: r.Stopped, Nodes: r.Nodes, Elapsed: r.Elapsed}
	if r.Verdict == search.Winnable {
		spelled.Moves = Spell(r.Moves)
	}
	return spelled
}

func Outcome(won, lost bool) game.Outcome {
	switch {
	case won:
		return game.Won
	case lost:
		return game.Lost
	}
	return game.Playing
}

// Tapped returns the one place that an attempt names, if it does not name two.
func Tapped(from, to string) (id string, ok bool) {
	if from == "" {
		return to, true
	}
	return from, to == "" || to == from
}
