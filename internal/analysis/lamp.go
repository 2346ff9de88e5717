package analysis

import (
	"context"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// LightLamp says whether the stage in view can be won, in two searches at most. If ctx is cancelled, it may say NotKnown.
func LightLamp(ctx context.Context, coach game.Coach, t *record.Table) finding.Lamp {
	s := stageInView(coach, t)
	if s.settle(ctx, s.to) == search.Unwinnable && !s.dealtWinnable() {
		s.settle(ctx, s.from)
	}
	return s.lamp()
}

// LongLookBudgets is how many budgets a table's lamp spends on a position that one budget has left open.
const LongLookBudgets = 10

// KeepLooking is LightLamp for a player who is still thinking. It searches the position in view
// with LongLookBudgets, whatever the record says of a smaller search.
func KeepLooking(ctx context.Context, coach game.Coach, t *record.Table) finding.Lamp {
	if s := stageInView(coach, t); s.verdict(s.to) == search.Unknown {
		s.probe(ctx, s.to, LongLookBudgets*coach.Budget())
	}
	return LightLamp(ctx, coach, t)
}

// Recall gives the lamp from memory alone, or reports false if it needs a search.
func Recall(t *record.Table) (finding.Lamp, bool) {
	s := stageInView(t.Game().NewCoach(), t)
	if !s.settled(s.to) || s.verdict(s.to) == search.Unwinnable && !s.dealtWinnable() && !s.settled(s.from) {
		return finding.Lamp{}, false
	}
	return s.lamp(), true
}

// Settle spends up to a budget on proving a lost game's deal winnable or impossible, for the statistics.
// It tells the player nothing about any move, so it is not help.
func Settle(ctx context.Context, coach game.Coach, t *record.Table) {
	if start := t.Positions()[0]; t.Metadata().ProvedVerdict() == "" && coach.Scope(start).Final {
		t.SetVerdict(coach.Probe(ctx, start, coach.Budget()).Verdict)
	}
}

// dealtWinnable reports whether the stage opens a deal that was chosen for having a win there.
func (s *stage) dealtWinnable() bool {
	r := s.table.Record()
	return s.from == 0 && (r.Daily != "" || r.Difficulty != "" || r.Verdict == search.Winnable && s.scope(0).Final)
}

func (s *stage) lamp() finding.Lamp {
	scope := s.scope(s.to)
	lamp := finding.Lamp{Light: finding.NotKnown, Unit: scope.Unit, RedealLeft: !scope.Final}
	if s.positions[s.to].Outcome() == game.Won {
		lamp.Light = finding.CanBeWon
		lamp.Won = true
		return lamp
	}
	switch s.verdict(s.to) {
	case search.Winnable:
		lamp.Light = finding.CanBeWon
		lamp.Solution = s.winFrom(s.to)
	case search.Unwinnable:
		// A loss is told with the verdict on the first position, so it rests on what was hidden there.
		scope = s.scope(s.first())
		opening := s.verdict(s.from)
		lamp.Light = finding.NoLonger
		lamp.StartUnknown = opening == search.Unknown && !s.dealtWinnable()
		if opening == search.Unwinnable {
			lamp.Light = finding.Never
		}
	}
	lamp.Hidden = scope.Hidden
	lamp.Caveat = scope.Caveat
	return lamp
}
