package analysis

import (
	"context"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// longestApproach is how many played moves a remembered win keeps before their loops are cut out.
const longestApproach = 500

// NoteWin remembers a win that another search found from so many moves into the game. Of a win that
// redeals, it keeps the last stage, for when play gets there. Unless the win rests on hidden cards,
// hints keep to it from the position in view. Moves that do not win are ignored.
func NoteWin(t *record.Table, at int, moves []string, hidden bool) {
	last := lastStageOf(t.Game().NewCoach(), t, at, moves)
	if last == nil {
		return
	}
	from := max(at, last.from)
	last.keep(last.moves[last.from:from], last.moves[from:])
	t.Learn(last.table.Record())
	if !hidden && !last.scope(from).Hidden && from == t.MoveCount() && from == at {
		t.SetPlan(last.moves[from:])
	}
}

// lastStageOf lays out, on a table of its own, a win from so many moves into a game. It gives nil if the moves do not win.
func lastStageOf(coach game.Coach, t *record.Table, at int, moves []string) *stage {
	line, _ := t.Line()
	if at < 0 || at > len(line) {
		return nil
	}
	won, err := record.Open(t.Game(), record.Record{Setup: t.Setup(), Moves: slices.Concat(line[:at], moves), Proofs: t.Proofs()})
	if err != nil || won.Position().Outcome() != game.Won {
		return nil
	}
	stages := splitStages(coach, won)
	return stages[len(stages)-1]
}

// recall sets the bounds from the table's memory, with no search.
func (s *stage) recall() *stage {
	proofs := s.table.Proofs()
	if !proofs.Empty() {
		onLine := s.index(s.positions[s.from : s.end+1])
		for _, win := range proofs.Wins {
			s.recallWin(win, onLine)
		}
	}
	if plan := s.table.Plan(); s.won < s.to && !s.redealt() && s.wins(s.positions[s.to], plan) {
		s.won, s.solution = s.to, plan
	}
	if s.won < s.to {
		if key, _, reached := s.followKeys(s.to); reached > s.won {
			s.won, s.solution = reached, key.Win()
		}
	}
	if s.positions[s.end].Outcome() == game.Won {
		s.won, s.solution = s.end, nil
	}
	if s.won >= s.from {
		s.noteWin(s.won, s.solution)
	}
	// A win has been replayed and a loss is only remembered, so the win prevails.
	for at := s.won + 1; at < s.lost && len(proofs.Lost) > 0; at++ {
		if slices.Contains(proofs.Lost, s.fingerprint(s.positions[at])) {
			s.lost = at
		}
	}
	if s.lost > s.end && s.positions[s.end].Outcome() == game.Lost {
		s.lost = s.end
	}
	s.table.SetVerdict(s.provedOfDeal())
	return s
}

// ReplayWins checks the wins that a record holds, with no search, and drops the claims of a loss that they refute.
func ReplayWins(t *record.Table) {
	for _, s := range splitStages(t.Game().NewCoach(), t) {
		s.recall()
	}
}

func (s *stage) dropRefutedClaims() {
	var refuted []record.Fingerprint
	for _, p := range s.positions[s.from : s.won+1] {
		refuted = append(refuted, s.fingerprint(p))
	}
	s.table.DropClaims(refuted...)
}

// followClaim searches the first position in doubt that a record from outside says is lost. A true claim
// saves a review most of its work, and is only then believed. Whatever the search finds, the claim is spent.
func (s *stage) followClaim(ctx context.Context) {
	claimed := s.table.Proofs().Claimed
	for at := s.won + 1; at < s.bound() && len(claimed) > 0; at++ {
		position := s.fingerprint(s.positions[at])
		if !slices.Contains(claimed, position) {
			continue
		}
		s.settle(ctx, at)
		if ctx.Err() == nil {
			s.table.DropClaims(position)
		}
		return
	}
}

// recallWin joins a remembered win at the last position that it shares with the line.
func (s *stage) recallWin(win record.Win, onLine map[record.Fingerprint]int) {
	if win.Start != s.fingerprint(s.positions[s.from]) {
		return
	}
	passed, won := s.replay(s.positions[s.from], win.Moves)
	for i := 0; won && i < len(passed); i++ {
		if at, shared := onLine[s.fingerprint(passed[i])]; shared && s.from+at >= s.won {
			s.won, s.solution = s.from+at, game.BareMoves(win.Moves[i:])
		}
	}
}

// noteWin takes a win from a position no earlier than the last known one, carries it as far as it goes, and remembers it.
func (s *stage) noteWin(at int, moves []string) {
	s.won, s.solution = at, moves
	for s.won < s.to {
		rest, carried := s.carry(s.positions[s.won], s.moves[s.won], s.solution)
		if !carried {
			break
		}
		s.won, s.solution = s.won+1, rest
	}
	s.lost = max(s.lost, s.won+1)
	if len(s.table.Proofs().Claimed) > 0 {
		s.dropRefutedClaims()
	}
	s.keep(s.moves[s.from:s.won], s.solution)
}

// keep remembers the moves that lead from the stage's first position to one that is shown winnable, and those that win there.
func (s *stage) keep(approach, solution []string) {
	s.table.SetVerdict(search.Winnable)
	if len(approach) > longestApproach {
		approach = s.cutLoops(s.positions[s.from], approach)
	}
	if moves := slices.Concat(approach, solution); len(moves) > 0 {
		win := record.Win{Start: s.fingerprint(s.positions[s.from]), Shown: len(approach), Moves: moves}
		s.table.Remember(record.Proofs{Wins: []record.Win{win}})
	}
}

// carry fits a win to the position after a move, where that takes no search: the win makes
// the move sooner or later, or is not disturbed by it, or the move can be taken back by another.
func (s *stage) carry(p game.Position, move string, win []string) ([]string, bool) {
	step, err := p.Play(move)
	if err != nil || s.coach.Scope(step.After).Stage != s.coach.Scope(p).Stage {
		return nil, false
	}
	if i := slices.Index(win, game.Bare(move)); i == 0 {
		return win[1:], true
	} else if i > 0 {
		if rest := slices.Concat(win[:i], win[i+1:]); s.wins(step.After, rest) {
			return rest, true
		}
	}
	if s.wins(step.After, win) {
		return win, true
	}
	for _, back := range step.After.Legal() {
		if undone, err := step.After.Play(back); err == nil && s.fingerprint(undone.After) == s.fingerprint(p) {
			return slices.Concat([]string{back}, win), true
		}
	}
	return nil, false
}
