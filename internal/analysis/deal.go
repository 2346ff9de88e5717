package analysis

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// The hunt for a deal gives up after this many deals, or this many of the coach's budgets.
const (
	dealTries   = 2_000
	dealBudgets = 20
)

// DealNodes is what may be spent on proving one deal winnable. A deal that needs more is passed over.
func DealNodes(coach game.Coach) int64 { return coach.Budget() / 10 }

// DealRequest asks for a deal. The zero DealRequest takes any at random.
type DealRequest struct {
	Daily      string          `json:"daily,omitempty"` // a local date, as 2006-01-02
	Winnable   bool            `json:"winnable,omitempty"`
	Difficulty game.Difficulty `json:"difficulty,omitempty"`
}

// FindDeal starts a game that meets a request, under the setup's rules and ranks.
// It chooses the deal itself, so it ignores the setup's Deal and Layout.
func FindDeal(ctx context.Context, game game.Game, setup game.Setup, request DealRequest) (*record.Table, error) {
	if err := request.check(); err != nil {
		return nil, err
	}
	setup.Layout = nil
	var err error
	switch {
	case request.Daily != "":
		setup.Deal, err = dailyDeal(game, setup, request.Daily)
	case request == DealRequest{}:
		setup.Deal = randomDeal()
		return record.New(game, setup)
	default:
		setup.Deal, err = huntDeal(ctx, game, setup, request.Difficulty)
	}
	if err != nil {
		return nil, err
	}
	return record.Open(game, record.Record{Setup: setup, Daily: request.Daily, Difficulty: request.Difficulty, Verdict: search.Winnable})
}

// check leaves the grade in its canonical spelling.
func (r *DealRequest) check() error {
	switch {
	case r.Difficulty == "":
		return nil
	case r.Daily != "":
		return errors.New(words.DailyHasNoDifficulty)
	}
	var err error
	r.Difficulty, err = game.ParseDifficulty(string(r.Difficulty))
	return err
}

// ParseDeal reads a deal's number.
func ParseDeal(text string) (uint32, error) {
	number, err := strconv.ParseUint(text, 10, 32)
	if err != nil || number == 0 {
		return 0, errors.New(words.NotADealNumber(text))
	}
	return uint32(number), nil
}

// ParseDay reads a date as the days since the first daily deal, on 2026-01-01.
func ParseDay(date string) (int, error) {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return 0, errors.New(words.NotADate(date))
	}
	// A time.Duration spans too few years to count these days.
	const secondsInDay = 24 * 60 * 60
	first := time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)
	return int((day.Unix() - first.Unix()) / secondsInDay), nil
}

func randomDeal() uint32 { return 1 + rand.Uint32N(math.MaxUint32) }

func dailyDeal(game game.Game, setup game.Setup, date string) (uint32, error) {
	day, err := ParseDay(date)
	if err != nil {
		return 0, err
	}
	return game.Daily(setup, day)
}

// huntDeal draws deals until one is proved winnable and has the grade, if one is wanted.
func huntDeal(ctx context.Context, game game.Game, setup game.Setup, wanted game.Difficulty) (uint32, error) {
	coach := game.NewCoach()
	tries := 0
	for spent := int64(0); tries < dealTries && spent < dealBudgets*coach.Budget(); tries++ {
		setup.Deal = randomDeal()
		start, err := game.Start(setup)
		if err != nil {
			return 0, err
		}
		result := coach.Probe(ctx, start, DealNodes(coach))
		spent += result.Nodes
		// A deal that is won as it lies is no game.
		fits := len(result.Moves) > 0 && (wanted == "" || coach.Grade(ctx, start) == wanted)
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if fits {
			return setup.Deal, nil
		}
	}
	return 0, errors.New(words.NoDealTurnedUp(string(wanted), tries))
}
