package table_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/table"
	"github.com/patience/patience/search"
)

// tallyOf counts records as if they had been begun on successive days, and read in reverse.
func tallyOf(records ...table.Record) []table.Statistics {
	var tally table.Tally
	for day, r := range slices.Backward(records) {
		r.Started = time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC)
		tally.Add(r)
	}
	return tally.Statistics()
}

func ended(deal uint32, outcome table.Outcome, moves int, help ...table.Help) table.Record {
	r := table.Record{Setup: table.Setup{Game: "gaps", Rules: "book", Deal: deal}, Moves: []string{"7H"}, Help: help}
	if outcome != table.Playing {
		r.Result = table.Result{Outcome: outcome, Moves: moves, Played: time.Duration(moves) * time.Second, Aided: len(help) > 0}
	}
	return r
}

func TestScores(t *testing.T) {
	impossible, untouched, reviewed := ended(3, table.Lost, 9), ended(9, table.Playing, 0), ended(5, table.Lost, 9)
	impossible.Verdict, untouched.Moves, reviewed.Help = search.Unwinnable, nil, []table.Help{table.HelpReview}
	got := tallyOf(
		ended(1, table.Won, 90), ended(2, table.Won, 60, table.HelpHint), impossible, ended(4, table.Won, 80),
		reviewed, ended(6, table.Playing, 0), ended(7, table.Won, 70), ended(8, table.Playing, 0), untouched,
	)[0]
	for _, c := range []struct{ got, want table.Score }{
		{got.Score, table.Score{Played: 8, Won: 4, Lost: 1, Abandoned: 1, Impossible: 1, Playing: 1, WinRate: 66.7, Streak: 1, BestStreak: 3, BestSeconds: 60, FewestMoves: 60}},
		{got.Unaided, table.Score{Played: 7, Won: 3, Lost: 1, Abandoned: 1, Impossible: 1, Playing: 1, WinRate: 60, Streak: 1, BestStreak: 2, BestSeconds: 70, FewestMoves: 70}},
		{got.Aided, table.Score{Played: 1, Won: 1, WinRate: 100, Streak: 1, BestStreak: 1, BestSeconds: 60, FewestMoves: 60}},
	} {
		if c.got != c.want {
			t.Errorf("got  %+v\nwant %+v", c.got, c.want)
		}
	}
	if want := (table.Point{Games: 4, Date: "2027-01-05", WinRate: 75, RecentRate: 75}); len(got.Trend) != 6 || got.Trend[3] != want {
		t.Errorf("the trend is %+v", got.Trend)
	}
}

func TestADealCountsOnceAndRemembersItsHelp(t *testing.T) {
	got := tallyOf(ended(1, table.Lost, 9, table.HelpSolution), ended(1, table.Won, 50), ended(1, table.Won, 40))[0]
	if got.Played != 1 || got.Aided.Won != 1 || got.FewestMoves != 50 {
		t.Errorf("got %+v", got)
	}
}

func TestTheTrendIsThinnedAndEndsAtTheWinRate(t *testing.T) {
	var records []table.Record
	for deal := range uint32(1000) {
		records = append(records, ended(deal, []table.Outcome{table.Lost, table.Won}[deal/500], 9))
	}
	trend := tallyOf(records...)[0].Trend
	if last := trend[len(trend)-1]; len(trend) != 100 || last.Games != 1000 || last.WinRate != 50 || last.RecentRate != 100 {
		t.Errorf("%d points end with %+v", len(trend), last)
	}
}

func TestCopiesOfGamesChangeNoFigure(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		records := []table.Record{anyGame(t).Record(), anyGame(t).Record(), anyGame(t).Record()}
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
