package play

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func firstDeal(t *testing.T) (*Sitting, *store.Store) {
	history := must(store.Open(t.TempDir(), games.Open))
	dealt := must(Deal(games.All()[0], game.Setup{}, "1")(t.Context()))
	return must(Begin(t.Context(), Options{Store: history, Table: dealt})), history
}

func TestTheClockCountsOnlyPlay(t *testing.T) {
	s, _ := firstDeal(t)
	now := time.Now()
	s.clock.now = func() time.Time { return now }
	for _, step := range []struct {
		what       string
		wait, want time.Duration
		then       func()
	}{
		{"before the first move", time.Minute, 0, func() { must(s.Play("7H")) }},
		{"thinking", 5 * time.Second, 5 * time.Second, s.Pause},
		{"paused", time.Minute, 5 * time.Second, s.Attend},
		{"walked away", time.Hour, 5*time.Second + idleLimit, s.Attend},
	} {
		now = now.Add(step.wait)
		if step.then(); s.Elapsed() != step.want {
			t.Errorf("%s: the clock shows %v, want %v", step.what, s.Elapsed(), step.want)
		}
	}
}

func TestTwoSittingsAtOneGameLoseNothing(t *testing.T) {
	first, history := firstDeal(t)
	must(first.Play("7H"))
	first.Save()
	idle, second := must(Begin(t.Context(), Options{Store: history})), must(Begin(t.Context(), Options{Store: history}))
	must(first.Play("4C"))
	first.Save()
	must(second.Play("5H"))
	second.Save()
	if notices := second.Notices(); len(notices) != 1 || !strings.Contains(notices[0], "Both versions are kept") {
		t.Errorf("the notices are %q", notices)
	}
	var kept []string
	err := errors.Join(idle.End(io.Discard), history.Each(func(r record.Record) { kept = append(kept, strings.Join(r.Moves, " ")) }))
	if slices.Sort(kept); err != nil || !slices.Equal(kept, []string{"7H 4C", "7H 5H"}) {
		t.Errorf("the history is %q (%v)", kept, err)
	}
}

func TestACancelledTaskGivesNoAnswer(t *testing.T) {
	s, _ := firstDeal(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Lamp()(ctx); !errors.Is(err, context.Canceled) || s.Table().Aided() {
		t.Errorf("the lamp gave %v", err)
	}
}

func TestHintsKeepToTheLampsWinUnlessItSawHiddenCards(t *testing.T) {
	for _, c := range []struct {
		game, deal, moves string
		kept              bool
	}{
		{"gaps", "41", "QS 3H 7D", true}, // a hint's own search is too small to win from here
		{"cartwheel", "1", "", false},
	} {
		dealt := must(Deal(must(games.Find(c.game)), game.Setup{}, c.deal)(t.Context()))
		s := must(Begin(t.Context(), Options{Store: must(store.Open(t.TempDir(), games.Open)), Table: dealt}))
		for move := range strings.FieldsSeq(c.moves) {
			must(s.Play(move))
		}
		lamp := must(s.Lamp()(t.Context()))
		s.AcceptLamp(lamp)
		planned, hint := s.Table().Plan() != nil, must(s.Hint()(t.Context()))
		if lamp.Light != analysis.CanBeWon || planned != c.kept || hint.Sure != c.kept {
			t.Errorf("%s: the lamp says %q, the plan is %v, and the hint says %q", c.game, lamp.Light, s.Table().Plan(), hint.Reason)
		}
	}
}

func TestThereIsNoGoingBackFromAWin(t *testing.T) {
	won := must(games.ReadPasted(games.All()[0], "2C 3C 4C -- / 2S 3S 4S -- / 2D 3D 4D -- / 2H 3H -- 4H", game.Setup{}))
	s := must(Begin(t.Context(), Options{Table: won}))
	must(s.Play("4H"))
	if said, err := s.TakeBack(must(s.Review()(t.Context()))); !errors.Is(err, errAlreadyWon) {
		t.Errorf("got %q and %v", said, err)
	}
}

func TestAWinFromOutsideIsNotThePlayers(t *testing.T) {
	won := must(games.ReadPasted(games.All()[0], "2C 3C 4C -- / 2S 3S 4S -- / 2D 3D 4D -- / 2H 3H -- 4H", game.Setup{}))
	if err := won.Play("4H"); err != nil {
		t.Fatal(err)
	}
	s := must(Begin(t.Context(), Options{Store: must(store.Open(t.TempDir(), games.Open)), Table: won}))
	if got := must(s.Statistics()(t.Context())); len(got) != 0 {
		t.Errorf("only looking at it gave %+v", got)
	}
	must(s.Undo())
	must(s.Play("4H"))
	if got := must(s.Statistics()(t.Context()))[0]; got.Aided.Won != 1 || got.Unaided.Won != 0 {
		t.Errorf("playing it again gave %+v", got)
	}
}

func TestClock(t *testing.T) {
	for d, want := range map[time.Duration]string{0: "0:00", 187900 * time.Millisecond: "3:07", 3787 * time.Second: "1:03:07"} {
		if got := Clock(d); got != want {
			t.Errorf("Clock(%v) = %q, want %q", d, got, want)
		}
	}
}
