package analysis

import (
	"context"
	"hash/fnv"
	"slices"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// stage is what is known of one stretch of a game between redeals. Every position up to some move
// can be won and none after it, so all that is known is two bounds. A position is named by the count
// of moves played. Each finding goes straight into the table's memory, which every kind of help shares.
type stage struct {
	coach     game.Coach
	table     *record.Table
	moves     []string        // the table's whole line, with the moves that can be redone
	positions []game.Position // and every position on it
	salt      uint64          // keeps fingerprints from serving a record whose rules or deal were edited

	from, end int      // the stage's first and last position on the line
	to        int      // its last that stands played
	won       int      // the last known to be winnable, or from-1
	solution  []string // from there
	lost      int      // the first proved unwinnable, or end+1
}

// splitStages returns the stages up to the one in view, with nothing yet known of them.
func splitStages(coach game.Coach, t *record.Table) []*stage {
	moves, positions := t.Line()
	salt := fnv.New64a()
	salt.Write([]byte(t.Setup().Identity()))
	var stages []*stage
	for i, p := range positions {
		if coach.Scope(p).Stage == len(stages) {
			if i > t.MoveCount() {
				break
			}
			stages = append(stages, &stage{coach: coach, table: t, moves: moves, positions: positions, salt: salt.Sum64(), from: i, won: i - 1})
		}
		s := stages[len(stages)-1]
		s.to = min(i, t.MoveCount())
		s.end = i
		s.lost = i + 1
	}
	return stages
}

// stageInView returns the last stage that stands played, with all that is remembered of it.
func stageInView(coach game.Coach, t *record.Table) *stage {
	stages := splitStages(coach, t)
	return stages[len(stages)-1].recall()
}

func (s *stage) scope(at int) game.Scope { return s.coach.Scope(s.positions[at]) }

// first is the earliest position that the player has had: the stage's own first, or a puzzle's.
func (s *stage) first() int { return max(s.from, s.table.Puzzle().After) }

// redealt reports whether another stage stands played after this one.
func (s *stage) redealt() bool { return s.to < s.table.MoveCount() }

// chancesAtRedeal estimates the chance of a win after a redeal from the last position that stands played.
// Only a game with redeals has a stage that can end so, and every such game is an Ender.
func (s *stage) chancesAtRedeal() finding.Chances {
	return s.table.Game().(game.Ender).Chances(s.positions[s.to])
}

func (s *stage) verdict(at int) search.Verdict {
	switch {
	case at <= s.won:
		return search.Winnable
	case at >= s.lost:
		return search.Unwinnable
	}
	return search.Unknown
}

// winFrom returns the moves that win from a position that is known to be winnable.
func (s *stage) winFrom(at int) []string {
	if plan := s.table.Plan(); at == s.table.MoveCount() && s.wins(s.positions[at], plan) {
		return plan
	}
	if at == s.won {
		return s.solution
	}
	return s.cutLoops(s.positions[at], slices.Concat(game.BareMoves(s.moves[at:s.won]), s.solution))
}

// settle gives a position in doubt one search of a whole budget, unless it has had one.
func (s *stage) settle(ctx context.Context, at int) search.Verdict {
	if !s.settled(at) {
		s.probe(ctx, at, s.coach.Budget())
	}
	return s.verdict(at)
}

func (s *stage) settled(at int) bool {
	return s.verdict(at) != search.Unknown || slices.Contains(s.table.Proofs().Open, s.fingerprint(s.positions[at]))
}

// probe searches a position in doubt, and returns the nodes spent.
func (s *stage) probe(ctx context.Context, at int, nodes int64) int64 {
	result := s.coach.Probe(ctx, s.positions[at], nodes)
	here := []record.Fingerprint{s.fingerprint(s.positions[at])}
	switch {
	case result.Verdict == search.Winnable:
		s.noteWin(at, result.Moves)
	case result.Verdict == search.Unwinnable:
		s.lost = at
		s.table.Remember(record.Proofs{Lost: here})
		s.table.SetVerdict(s.provedOfDeal())
	case result.Stopped == search.NodeLimit && nodes >= s.coach.Budget():
		s.table.Remember(record.Proofs{Open: here})
	}
	return result.Nodes
}

// provedOfDeal says what the verdict on the stage's first position proves of the whole deal.
func (s *stage) provedOfDeal() search.Verdict {
	opening := s.verdict(s.from)
	if opening == search.Winnable || opening == search.Unwinnable && s.from == 0 && s.scope(0).Final {
		return opening
	}
	return ""
}

// wins reports whether the moves win from p without leaving its stage.
func (s *stage) wins(p game.Position, moves []string) bool {
	_, won := s.replay(p, moves)
	return won
}

// replay returns the positions that the moves pass through, p first, and whether they win without leaving its stage.
func (s *stage) replay(p game.Position, moves []string) ([]game.Position, bool) {
	passed := append(make([]game.Position, 0, len(moves)+1), p)
	for _, move := range moves {
		step, err := p.Play(move)
		if err != nil {
			return passed, false
		}
		p = step.After
		passed = append(passed, p)
	}
	return passed, p.Outcome() == game.Won && s.coach.Scope(p).Stage == s.coach.Scope(passed[0]).Stage
}

// cutLoops shortens legal moves so that they pass no position twice.
func (s *stage) cutLoops(p game.Position, moves []string) (kept []string) {
	passed, _ := s.replay(p, moves)
	lastVisit := s.index(passed)
	for i := lastVisit[s.fingerprint(p)]; i+1 < len(passed); i = lastVisit[s.fingerprint(passed[i+1])] {
		kept = append(kept, moves[i])
	}
	return kept
}

// index says where each position last comes among them.
func (s *stage) index(positions []game.Position) map[record.Fingerprint]int {
	last := map[record.Fingerprint]int{}
	for i, p := range positions {
		last[s.fingerprint(p)] = i
	}
	return last
}

func (s *stage) fingerprint(p game.Position) record.Fingerprint {
	return record.Fingerprint(s.coach.See(p).Fingerprint() ^ s.salt)
}
