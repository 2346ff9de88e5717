package analysis

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// The nodes spent on finding a win with few decisions: for hints and solutions, and when the key itself is asked for.
const (
	lessonNodes = 20_000
	keyNodes    = 200_000
)

// FindKey returns the key to the position in view. It is remembered, so it stays the same, less
// the lines that are done with, for as long as play obeys it. Its errors are in a player's words.
func FindKey(ctx context.Context, coach game.Coach, t *record.Table) (game.Key, error) {
	s := stageInView(coach, t)
	switch scope := s.scope(s.to); {
	case t.Position().Outcome() == game.Won:
		return nil, errAlreadyWon
	case scope.Hidden:
		return nil, fmt.Errorf("this %s has no key, as its wins rest on hidden cards", scope.Noun)
	case s.settle(ctx, s.to) == search.Unwinnable:
		return nil, fmt.Errorf("this %s cannot be won from here, so it has no key", scope.Noun)
	case s.verdict(s.to) == search.Unknown:
		return nil, errors.New("no win is known from here, so there is no key")
	}
	key := s.findKey(ctx, s.to, s.winFrom(s.to), keyNodes)
	if key == nil {
		return nil, errors.New("a win is known from here, but no key to it")
	}
	s.planWith(key)
	return key, nil
}

// RecallKey returns the key that play has obeyed up to the position in view, or nil. It makes no search.
func RecallKey(t *record.Table) game.Key {
	stages := splitStages(t.Game().NewCoach(), t)
	key, _ := stages[len(stages)-1].recallKey(t.MoveCount())
	return key
}

// findKey returns the remembered key to a position if as many nodes went into it, and otherwise searches from a win. It may give nil.
func (s *stage) findKey(ctx context.Context, at int, win []string, nodes int64) game.Key {
	held, heldNodes := s.recallKey(at)
	if held != nil && heldNodes >= nodes {
		return held
	} else if held != nil {
		win = held.Win()
	}
	key := s.coach.FindKey(ctx, s.coach.See(s.positions[at]), win, nodes)
	if key == nil || held != nil && len(held.Words()) <= len(key.Words()) {
		key = held
	}
	if key != nil && ctx.Err() == nil {
		s.table.Remember(record.Proofs{Keys: []record.Key{{At: s.fingerprint(s.positions[at]), Nodes: int(nodes), Words: key.Words()}}})
	}
	return key
}

// recallKey returns what is left of the latest key that play has obeyed up to a position, or nil.
func (s *stage) recallKey(at int) (game.Key, int64) {
	if key, nodes, reached := s.followKeys(at); reached == at {
		return key, nodes
	}
	return nil, 0
}

// followKeys finds the remembered key that play has obeyed furthest, up to a position. It reaches -1 if there is none.
func (s *stage) followKeys(limit int) (furthest game.Key, nodes int64, reached int) {
	reached = -1
	keys := s.table.Proofs().Keys
	if len(keys) == 0 {
		return nil, 0, reached
	}
	onLine := s.index(s.positions[s.from : limit+1])
	for _, held := range slices.Backward(keys) {
		at, shared := onLine[held.At]
		if at += s.from; !shared || reached == limit {
			continue
		}
		key := s.coach.ReadKey(s.coach.See(s.positions[at]), held.Words)
		for ; key != nil && at < limit; at++ {
			next := key.After(s.moves[at])
			if next == nil {
				break
			}
			key = next
		}
		if key != nil && at > reached && s.wins(s.positions[at], key.Win()) {
			furthest, nodes, reached = key, int64(held.Nodes), at
		}
	}
	return furthest, nodes, reached
}

// planWith makes hints keep to the key of the position in view.
func (s *stage) planWith(key game.Key) {
	if plan := s.table.Plan(); !game.Obeys(plan, key) || !s.wins(s.positions[s.to], plan) {
		s.table.SetPlan(key.Win())
	}
}

// passedOver returns the moves that were open in the position before, and were not made.
func (s *stage) passedOver(at int) []string {
	if at == s.first() {
		return nil
	}
	return without(s.positions[at-1].Legal(), s.moves[at-1])
}

func without(moves []string, move string) []string {
	return slices.DeleteFunc(moves, func(m string) bool { return m == move })
}

// Decision is a moment in a solution at which a move must be left alone, or one chosen among several.
type Decision struct {
	At int `json:"at"` // how many moves of the game stand played
	game.Note
}

// Simplify takes a win from so many moves into the game, and returns one with fewer decisions, and those
// decisions. Of a win that redeals it changes only the last stage. A game with no keys has no decisions.
func Simplify(ctx context.Context, coach game.Coach, t *record.Table, at int, win []string) ([]string, []Decision) {
	s := lastStageOf(coach, t, at, win)
	if s == nil {
		return win, nil
	}
	from := max(at, s.from)
	key := s.findKey(ctx, from, s.moves[from:], lessonNodes)
	if key == nil {
		return win, nil
	}
	t.Remember(record.Proofs{Keys: s.table.Proofs().Keys})
	moves := key.Win()
	return slices.Concat(s.moves[at:from], moves), s.decisions(from, key, moves)
}

func (s *stage) decisions(at int, key game.Key, win []string) (all []Decision) {
	passed, _ := s.replay(s.positions[at], win)
	var passedOver []string
	for i, move := range win {
		if reason := key.Explain(move, passedOver); reason.Clue != nil {
			all = append(all, Decision{at + i, reason.Note})
		}
		key, passedOver = key.After(move), without(passed[i].Legal(), move)
	}
	return all
}

// ToDecision returns the moves from the position in view up to the next decision of a known win, or to
// its end: one at least. Its errors are in a player's words.
func ToDecision(ctx context.Context, coach game.Coach, t *record.Table) ([]string, error) {
	if scope := coach.Scope(t.Position()); scope.Hidden {
		return nil, fmt.Errorf("in this %s any move may be a decision, as its wins rest on hidden cards", scope.Noun)
	}
	advice, err := Guide(ctx, coach, t)
	if err != nil {
		return nil, err
	}
	s := stageInView(coach, t)
	key, _ := s.recallKey(s.to)
	if key == nil {
		return nil, errors.New("no win with a key is known from here, so any move may be a decision")
	}
	win := advice.Line()
	for _, decision := range s.decisions(s.to, key, win) {
		if decision.At > s.to {
			return win[:decision.At-s.to], nil
		}
	}
	return win, nil
}

// Finish returns the moves that win if nothing is left to decide, or nil. It gives nothing away, so it is not help.
func Finish(t *record.Table) []string {
	coach := t.Game().NewCoach()
	return coach.Finish(coach.See(t.Position()))
}
