package analysis

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// LightLamp says whether the stage in view can be won, in two searches at most. If ctx is cancelled, it may say NotKnown.
func LightLamp(ctx context.Context, coach game.Coach, t *record.Table) Lamp {
	s := stageInView(coach, t)
	if s.settle(ctx, s.to) == search.Unwinnable && !s.dealtWinnable() {
		s.settle(ctx, s.from)
	}
	return s.lamp()
}

// Recall gives the lamp from memory alone, or reports false if it needs a search.
func Recall(t *record.Table) (Lamp, bool) {
	s := stageInView(t.Game().NewCoach(), t)
	if !s.settled(s.to) || s.verdict(s.to) == search.Unwinnable && !s.dealtWinnable() && !s.settled(s.from) {
		return Lamp{}, false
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

func (s *stage) lamp() Lamp {
	if s.positions[s.to].Outcome() == game.Won {
		return Lamp{Light: CanBeWon, Label: string(CanBeWon), Text: "The game is won.", Proved: search.Winnable}
	}
	scope := s.scope(s.to)
	lamp := Lamp{Light: NotKnown, Text: "Whether this " + scope.Noun + " can be won is not known.", Proved: s.provedOfDeal()}
	switch s.verdict(s.to) {
	case search.Winnable:
		lamp.Light, lamp.Text, lamp.Solution = CanBeWon, "This "+scope.Noun+" can be won.", s.winFrom(s.to)
		if !scope.Final {
			lamp.Text = "This " + scope.Noun + " can be won without a redeal."
		}
	case search.Unwinnable:
		scope = s.scope(s.first()) // a loss is told with the verdict on the first position
		lamp.Light, lamp.Text = s.loss(scope.Noun)
		if !scope.Final {
			lamp.Label, lamp.Text = "lost without a redeal", sentences(lamp.Text, redealRemains)
		}
	}
	lamp.Label = cmp.Or(lamp.Label, string(lamp.Light))
	lamp.Text, lamp.Hidden = sentences(lamp.Text, scope.Caveat), scope.Hidden
	return lamp
}

// loss tells a stage that was thrown away from one that never had a win.
func (s *stage) loss(noun string) (Light, string) {
	switch opening := s.verdict(s.from); {
	case opening == search.Unwinnable:
		return Never, fmt.Sprintf("This %s could never be won.", noun)
	case opening == search.Winnable || s.dealtWinnable():
		return NoLonger, fmt.Sprintf("This %s can no longer be won.", noun)
	}
	return NoLonger, fmt.Sprintf("This %s cannot be won from here; whether it ever could is not known.", noun)
}

const redealRemains = "A redeal may still save the game."

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(strings.Fields(strings.Join(all, " ")), " ")
}
