package games_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

const tenYears = 3652

// Everyone shares a day's deal, across releases too, so these hashes must never be updated.
func TestTheDailyDealsNeverChange(t *testing.T) {
	for name, want := range map[string]string{
		"gaps":      "60935516e8fdbb57e5ae082b3430a2ac02f9aa33e5203e44d2783cf1634bc6df",
		"cartwheel": "1d8044ab406742242796fea88f8202f758044b51bcd35905db0e5d0a26e337cc",
	} {
		g, hash := must(games.Find(name)), sha256.New()
		for day := range tenYears {
			fmt.Fprintln(hash, must(g.Daily(game.Setup{}, day)))
		}
		if got := fmt.Sprintf("%x", hash.Sum(nil)); got != want {
			t.Errorf("the daily deals of %s hash to %s", name, got)
		}
	}
}

// The wins are stored, so that this holds however the solvers change.
func TestASampleOfTheDailyDealsCanBeWon(t *testing.T) {
	wins := record.NewRecordReader(bytes.NewReader(must(os.ReadFile("testdata/daily-wins.txt"))))
	for win, err := wins.Next(); err != io.EOF; win, err = wins.Next() {
		g := must(games.Find(must(win, err).Game))
		if daily := must(analysis.FindDeal(t.Context(), g, game.Setup{}, analysis.DealRequest{Daily: win.Daily})); !winsFrom(daily, 0, win.Moves) {
			t.Errorf("the daily deal of %s, %v, was not won", win.Daily, daily.Setup())
		}
	}
}

func TestEveryDateHasADailyDealAndTenYearsRepeat(t *testing.T) {
	for _, g := range games.All() {
		for date, day := range map[string]int{
			"2026-01-01": 0, "2026-03-01": 59, "2035-12-31": tenYears - 1, "2036-01-01": 0,
			"2025-12-31": tenYears - 1, "0001-01-01": 1740, "9999-12-31": 1798,
		} {
			got := must(analysis.FindDeal(t.Context(), g, game.Setup{Deal: 7}, analysis.DealRequest{Daily: date})).Record()
			if want := must(g.Daily(game.Setup{}, day)); got.Deal != want || got.Daily != date || got.Verdict != search.Winnable {
				t.Errorf("%s gives %+v, not deal %d", date, got, want)
			}
		}
	}
}

func TestTheDailyDealIsGivenOnlyWhereItIsProvedWinnable(t *testing.T) {
	for setup, given := range map[string]bool{
		"gaps one-deal": true, "gaps addiction": true, "gaps basic": false, "gaps aisleriot": false,
		"cartwheel book": true, "cartwheel pack-first": false, "cartwheel book+strict-heap": false,
	} {
		name, rules, _ := strings.Cut(setup, " ")
		if _, err := must(games.Find(name)).Daily(game.Setup{Rules: rules}, 0); (err == nil) != given {
			t.Errorf("%s: %v", setup, err)
		}
	}
	if _, err := must(games.Find("gaps")).Daily(game.Setup{Ranks: 7}, 0); err == nil {
		t.Error("a daily deal was given for 7 ranks")
	}
}

func TestAChosenDealIsWinnableAndHasItsGrade(t *testing.T) {
	for _, setup := range []game.Setup{{Game: "gaps", Ranks: 8}, {Game: "cartwheel"}} {
		g := must(games.Find(setup.Game))
		coach := g.NewCoach()
		for _, grade := range []game.Difficulty{"", game.Easy, game.Medium, game.Hard} {
			found := must(analysis.FindDeal(t.Context(), g, setup, analysis.DealRequest{Winnable: grade == "", Difficulty: grade}))
			won := winsFrom(found, 0, analysis.LightLamp(t.Context(), coach, found).Solution)
			if !won || found.Record().Difficulty != grade || grade != "" && coach.Grade(t.Context(), found.Position()) != grade {
				t.Errorf("asked for %q, and got %+v", grade, found.Record())
			}
		}
	}
}
