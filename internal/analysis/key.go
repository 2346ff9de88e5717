package analysis

import (
	"context"
	"errors"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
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
		return nil, errors.New(words.NoKeyWhenHidden(scope.Unit))
	case s.settle(ctx, s.to) == search.Unwinnable:
		return nil, errors.New(words.NoKeyWhenLost(scope.Unit, !scope.Final))
	case s.verdict(s.to) == search.Unknown:
		return nil, errors.New(words.NoKeyWithoutWin)
	}
	key := s.findKey(ctx, s.to, s.winFrom(s.to), keyNodes)
	if key == nil {
		return nil, errors.New(words.NoKeyToWin)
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

// LastKeyed returns how many moves had been played at the last position that had a key, in the stage in view. It makes no search.
func LastKeyed(t *record.Table) (at int, found bool) {
	stages := splitStages(t.Game().NewCoach(), t)
	key, _, reached := stages[len(stages)-1].followKeys(t.MoveCount())
	return reached, key != nil
}

// findKey returns the remembered key to a position if as many nodes went into it, and otherwise searches from a win. It may give nil.
func (s *stage) findKey(ctx context.Context, at int, win []string, nodes int64) game.Key {
	held, heldNodes := s.recallKey(at)
	if held != nil && heldNodes >= nodes {
		return held
	} else if held != nil {
		win = held.Win()
	}
	key := s.searchKey(ctx, at, win, nodes)
	if key == nil || held != nil && len(held.Spell()) <= len(key.Spell()) {
		key = held
	}
	if key != nil && ctx.Err() == nil {
		s.table.Remember(record.Proofs{Keys: []record.Key{{At: s.fingerprint(s.positions[at]), Nodes: int(nodes), Words: key.Spell()}}})
	}
	return key
}

// searchKey looks for a key among the wins near one, and remembers nothing. It gives nil in a game without keys.
func (s *stage) searchKey(ctx context.Context, at int, win []string, nodes int64) game.Key {
	keyer, hasKeys := s.table.Game().(game.Keyer)
	if !hasKeys {
		return nil
	}
	return keyer.FindKey(ctx, s.coach.See(s.positions[at]), win, nodes)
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
	keyer, hasKeys := s.table.Game().(game.Keyer)
	if len(keys) == 0 || !hasKeys {
		return nil, 0, reached
	}
	onLine := s.index(s.positions[s.from : limit+1])
	for _, held := range slices.Backward(keys) {
		at, shared := onLine[held.At]
		if !shared || reached == limit {
			continue
		}
		at += s.from
		key := keyer.ReadKey(s.coach.See(s.positions[at]), held.Words)
		for ; key != nil && at < limit; at++ {
			next := key.After(s.moves[at])
			if next == nil {
				break
			}
			key = next
		}
		if key != nil && at > reached && s.wins(s.positions[at], key.Win()) {
			furthest = key
			nodes = int64(held.Nodes)
			reached = at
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
