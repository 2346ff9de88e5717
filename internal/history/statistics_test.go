package history_test

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/record/recordtest"
	"github.com/patience/patience/search"
)

// daily is a source of records that were begun on successive days. It gives them in reverse.
type daily []record.Record

func day(n int) time.Time { return time.Date(2027, 1, 1+n, 0, 0, 0, 0, time.UTC) }

func (d daily) Each(visit func(record.Record)) error {
	for n, r := range slices.Backward(d) {
		r.ID, r.Started = fmt.Sprint("game-000", n), day(n)
		visit(r)
	}
	return nil
}

func (daily) Load(string) (*record.Table, error) { return nil, fs.ErrNotExist }

func tallyOf(records ...record.Record) []history.Statistics {
	return must(history.StatisticsSince(daily(records), time.Time{}))
}

func ended(deal uint32, outcome game.Outcome, moves int, help ...record.Help) record.Record {
	r := record.Record{Setup: game.Setup{Game: "gaps", Rules: "book", Deal: deal}, Moves: []string{"7H"}, Help: help}
	if outcome != game.Playing {
		r.Result = record.Result{Outcome: outcome, Moves: moves, Played: time.Duration(moves) * time.Second, Aided: len(help) > 0}
	}
	return r
}

func TestScores(t *testing.T) {
	impossible := ended(3, game.Lost, 9)
	untouched := ended(9, game.Playing, 0)
	reviewed := ended(5, game.Lost, 9)
	impossible.Verdict = search.Unwinnable
	untouched.Moves = nil
	reviewed.Help = []record.Help{record.HelpReview}
	got := tallyOf(
		ended(1, game.Won, 90), ended(2, game.Won, 60, record.HelpHint), impossible, ended(4, game.Won, 80),
		reviewed, ended(6, game.Playing, 0), ended(7, game.Won, 70), ended(8, game.Playing, 0), untouched,
	)[0]
	for _, c := range []struct{ got, want history.Score }{
		{got.Score, history.Score{Played: 8, Won: 4, Lost: 1, Abandoned: 1, Impossible: 1, Playing: 1, WinRate: 66.7, Streak: 1, BestStreak: 3, BestSeconds: 60, FewestMoves: 60, MeanSeconds: 75, MeanMoves: 75}},
		{got.Unaided, history.Score{Played: 7, Won: 3, Lost: 1, Abandoned: 1, Impossible: 1, Playing: 1, WinRate: 60, Streak: 1, BestStreak: 2, BestSeconds: 70, FewestMoves: 70, MeanSeconds: 80, MeanMoves: 80}},
		{got.Aided, history.Score{Played: 1, Won: 1, WinRate: 100, Streak: 1, BestStreak: 1, BestSeconds: 60, FewestMoves: 60, MeanSeconds: 60, MeanMoves: 60}},
	} {
		if c.got != c.want {
			t.Errorf("got  %+v\nwant %+v", c.got, c.want)
		}
	}
	if want := (history.Point{Games: 4, Date: "2027-01-05", WinRate: 75, RecentRate: 75}); len(got.Trend) != 6 || got.Trend[3] != want {
		t.Errorf("the trend is %+v", got.Trend)
	}
}

func TestADealCountsOnceAndRemembersItsHelp(t *testing.T) {
	got := tallyOf(ended(1, game.Lost, 9, record.HelpSolution), ended(1, game.Won, 50), ended(1, game.Won, 40))[0]
	if got.Played != 1 || got.Aided.Won != 1 || got.FewestMoves != 50 {
		t.Errorf("got %+v", got)
	}
}

func TestTheTrendIsThinnedAndEndsAtTheWinRate(t *testing.T) {
	var records []record.Record
	for deal := range uint32(1000) {
		records = append(records, ended(deal, []game.Outcome{game.Lost, game.Won}[deal/500], 9))
	}
	trend := tallyOf(records...)[0].Trend
	if last := trend[len(trend)-1]; len(trend) != 100 || last.Games != 1000 || last.WinRate != 50 || last.RecentRate != 100 {
		t.Errorf("%d points end with %+v", len(trend), last)
	}
}

func TestCopiesOfGamesChangeNoFigure(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		records := []record.Record{recordtest.AnyGame(t).Record(), recordtest.AnyGame(t).Record(), recordtest.AnyGame(t).Record()}
		once := tallyOf(records...)
		if twice := tallyOf(slices.Concat(records, records)...); !reflect.DeepEqual(once, twice) {
			t.Fatalf("%+v became %+v", once, twice)
		}
		for _, s := range once {
			if s.Played != s.Won+s.Lost+s.Abandoned+s.Impossible+s.Playing || s.Played != s.Aided.Played+s.Unaided.Played {
				t.Fatalf("the counts do not add up: %+v", s)
			}
		}
	})
}

func TestRealGamesAreCountedApartAndByTheirCards(t *testing.T) {
	records := []record.Record{{Setup: game.Setup{Game: "cartwheel", Rules: "book", Deal: 1}, Moves: []string{"turn"}}}
	real := game.Setup{Game: "cartwheel", Rules: "book", Real: true}
	for _, moves := range []string{"turn=7H", "turn=7H turn=2S", "2@hub=7H", "turn=8D"} {
		records = append(records, record.Record{Setup: real, Moves: strings.Fields(moves), Verdict: search.Unwinnable})
	}
	all := tallyOf(records...)
	if len(all) != 2 || all[0].Real || all[0].Played != 1 || !all[1].Real || all[1].Played != 2 || all[1].Impossible != 0 {
		t.Errorf("got %+v", all)
	}
}

func TestTheListTheStatisticsAndTheTableGiveOneStanding(t *testing.T) {
	reviewed := ended(15, game.Lost, 9)
	impossible := ended(3248, game.Lost, 9)
	won := ended(15, game.Won, 50)
	reviewed.Help = []record.Help{record.HelpReview}
	impossible.Verdict = search.Unwinnable
	source := daily{reviewed, impossible, won}

	list := must(history.List(source, history.Filter{}))
	if !list[0].Aided || list[2].Aided || list[1].Outcome != game.Lost || history.Listed(list[1].Standing) != history.Impossible {
		t.Errorf("the list is %+v", list)
	}
	if s := tallyOf(source...)[0]; s.Aided.Won != 1 || s.Impossible != 1 || s.Played != 2 {
		t.Errorf("the statistics are %+v", s)
	}
	if only := must(history.List(source, history.Filter{Outcome: history.Impossible})); len(only) != 1 || only[0].Deal != 3248 {
		t.Errorf("the impossible games are %+v", only)
	}
}

func TestAGameThatIsNotYetSavedHasTheStandingThatItWillBeListedWith(t *testing.T) {
	h := inMemory()
	reviewed := dealt("gaps", 15)
	afresh := dealt("gaps", 15)
	must(0, reviewed.Play(reviewed.Position().Legal()[0]))
	reviewed.UseHelp(record.HelpReview)
	must(0, errors.Join(h.SaveTable(reviewed), afresh.Play(reviewed.LastMove())))
	before := history.StandingOf(h, afresh.Record())
	must(0, h.SaveTable(afresh))
	list := must(history.List(h, history.Filter{}))
	if !before.Aided || !before.Repeat || before != list[0].Standing || before != history.StandingOf(h, afresh.Record()) {
		t.Errorf("it stood as %+v, and is listed as %+v", before, list[0].Standing)
	}
	if history.StandingOf(h, reviewed.Record()).Repeat || history.StandingOf(h, dealt("gaps", 16).Record()).Aided {
		t.Error("it has changed the standing of the first attempt, or of another deal")
	}
}

func TestAGameThatIsTakenUpAgainIsInHandAndNotAbandoned(t *testing.T) {
	resumed := ended(1, game.Playing, 0)
	if s := tallyOf(resumed, ended(2, game.Won, 9))[0]; s.Abandoned != 1 {
		t.Errorf("left for another deal, it gives %+v", s.Score)
	}
	resumed.Updated = day(5)
	if s := tallyOf(resumed, ended(2, game.Won, 9))[0]; s.Playing != 1 || s.WinRate != 100 {
		t.Errorf("taken up again, it gives %+v", s.Score)
	}
	resumed.Help = []record.Help{record.HelpHint}
	if s := tallyOf(resumed, ended(2, game.Playing, 0))[0]; s.Aided.Playing != 1 || s.Unaided.Abandoned != 1 {
		t.Errorf("taken up in place of another, it gives %+v", s)
	}
}

func TestStatisticsThatStartAfreshStillKnowOfEarlierHelp(t *testing.T) {
	source := daily{ended(1, game.Lost, 9, record.HelpReview), ended(2, game.Lost, 9), ended(1, game.Won, 50)}
	if s := must(history.StatisticsSince(source, day(2)))[0]; s.Played != 1 || s.Aided.Won != 1 {
		t.Errorf("got %+v", s)
	}
}
