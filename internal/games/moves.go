package games

import (
	"fmt"

	"github.com/patience/patience/internal/table"
	"github.com/patience/patience/search"
)

// spell never returns nil, so that an empty list is [] in JSON.
func spell[Move fmt.Stringer](moves []Move) []string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = move.String()
	}
	return texts
}

// parsePlan reads a plan. One that is misspelt is no plan at all.
func parsePlan[Move any](texts []string, parse func(string) (Move, error)) []Move {
	moves := make([]Move, len(texts))
	for i, text := range texts {
		var err error
		if moves[i], err = parse(text); err != nil {
			return nil
		}
	}
	return moves
}

func spellResult[Move fmt.Stringer](r search.Result[Move]) search.Result[string] {
	spelled := search.Result[string]{Verdict: r.Verdict, Stopped: r.Stopped, Nodes: r.Nodes, Elapsed: r.Elapsed}
	if r.Verdict == search.Winnable {
		spelled.Moves = spell(r.Moves)
	}
	return spelled
}

func outcome(won, lost bool) table.Outcome {
	switch {
	case won:
		return table.Won
	case lost:
		return table.Lost
	}
	return table.Playing
}

func refuse(reason string, inTheWay ...string) error {
	return &table.Refusal{Reason: reason, InTheWay: inTheWay}
}

func refuseUnknownPlace(id string) error {
	return refuse(fmt.Sprintf("this table has no place called %.20q", id))
}

// tapped returns the one place that an attempt names, if it does not name two.
func tapped(from, to string) (id string, ok bool) {
	if from == "" {
		return to, true
	}
	return from, to == "" || to == from
}
