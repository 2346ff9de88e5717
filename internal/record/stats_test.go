package record_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// tallyOf counts records as if they had been begun on successive days, and read in reverse.
func tallyOf(records ...record.Record) []record.Statistics {
	var tally record.Tally
	for day, r := range slices.Backward(records) {
		r.Started = time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC)
		tally.Add(r)
	}
	return tally.Statistics()
}

func ended(deal uint32, outcome game.Outcome, moves int, help ...record.Help) record.Record {
	r := record.Record{Setup: game.Setup{Game: "gaps", Rules: "book", Deal: deal}, Moves: []string{"7H"}, Help: help}
	if outcome != game.Playing {
		r.Result = record.Result{Outcome: outcome, Moves: moves, Played: time.Duration(moves) * time.Second, Aided: len(help) > 0}
	}
	return r
}

func TestScores(t *testing.T) {
	impossible, untouched, reviewed := ended(3, game.Lost, 9), ended(9, game.Playing, 0), ended(5, game.Lost, 9)
	impossible.Verdict, untouched.Moves, reviewed.Help = search.Unwinnable, nil, []record.Help{record.HelpReview}
	got := tallyOf(
		ended(1, game.Won, 90), ended(2, game.Won, 60, record.HelpHint), impossible, ended(4, game.Won, 80),
		reviewed, ended(6, game.Playing, 0), ended(7, game.Won, 70), ended(8, game.Playing, 0), untouched,
	)[0]
	for _, c := range []struct{ got, want record.Score }{
		{got.Score, record.Score{Played: 8, Won: 4, Lost: 1, Abandoned: 1, Impossible: 1, Playing: 1, WinRate: 66.7, Streak: 1, BestStreak: 3, BestSeconds: 60, FewestMoves: 60}},
		{got.Unaided, record.Score{Played: 7, Won: 3, Lost: 1, Abandoned: 1, Impossible: 1, Playing: 1, WinRate: 60, Streak: 1, BestStreak: 2, BestSeconds: 70, FewestMoves: 70}},
		{got.Aided, record.Score{Played: 1, Won: 1, WinRate: 100, Streak: 1, BestStreak: 1, BestSeconds: 60, FewestMoves: 60}},
	} {
		if c.got != c.want {
			t.Errorf("got  %+v\nwant %+v", c.got, c.want)
		}
	}
	if want := (record.Point{Games: 4, Date: "2027-01-05", WinRate: 75, RecentRate: 75}); len(got.Trend) != 6 || got.Trend[3] != want {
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
		records := []record.Record{anyGame(t).Record(), anyGame(t).Record(), anyGame(t).Record()}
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
