package patience

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/survey"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
)

// Survey measures a player of your own, as "patience survey" does.
//
// The player is given what it has seen of a game so far, the present last, and so no hidden
// card. It plays one deal at a time, in rising order. It loses a game by returning [ErrResign], or by
// reaching 10,000 moves. Any other error, or an illegal move, stops the survey with an error that names the deal.
type Survey struct {
	Deals string // such as "1-1000" or "58,1700-1800"
	Rules string // empty means the book's
	Ranks int    // of Gaps; zero means 13
	// Out, if set, is a survey file for "patience report". The deals that it already holds are not played again.
	Out  string
	Name string // the player's in that file; empty means "bot"
}

// ErrResign is what a player in a [Survey] returns to give up the game in hand.
var ErrResign = errors.New(words.LibraryResigns)

// Rate is how often a player won.
type Rate struct {
	Won, Lost int64
	Low, High float64 // the 95% Wilson interval, in percent
	// Circled counts the games of this run that were lost by reaching 10,000 moves, as when a 2 is moved to and fro.
	Circled int64
}

// Gaps has a player play each deal of Gaps.
func (s Survey) Gaps(ctx context.Context, player func(game []gaps.Tableau) (gaps.Move, error)) (Rate, error) {
	return Gaps.survey(ctx, s, player)
}

// Cartwheel has a player play each deal of the Cartwheel.
func (s Survey) Cartwheel(ctx context.Context, player func(game []cartwheel.Wheel) (cartwheel.Move, error)) (Rate, error) {
	return Cartwheel.survey(ctx, s, player)
}

func (k Kind[Seen, Position, Move]) survey(ctx context.Context, s Survey, player func([]Seen) (Move, error)) (Rate, error) {
	deals, err := batch.ParseDeals(s.Deals)
	if err != nil {
		return Rate{}, err
	}
	if player == nil {
		return Rate{}, errors.New(words.LibraryNoPlayer)
	}
	var seen []Seen
	ask := survey.Outside(func(now game.Position, moves []string) (string, error) {
		if len(moves) == 0 {
			seen = nil // the player may have kept the last game
		}
		seen = append(seen, k.see(now))
		move, err := player(seen[:len(seen):len(seen)])
		if errors.Is(err, ErrResign) {
			return survey.Resign, nil
		}
		if err != nil {
			return "", words.BotReturnedError(err)
		}
		return fmt.Sprint(move), nil
	})
	run, err := survey.Open(ctx, survey.Plan{
		Game: k.game, Setup: game.Setup{Rules: s.Rules, Ranks: s.Ranks}, Deals: deals, Threads: 1,
		Player: cmp.Or(s.Name, "bot"), Outside: func() game.Player { return ask }, Path: cmp.Or(s.Out, os.DevNull),
	})
	if err != nil {
		return Rate{}, err
	}
	err = errors.Join(run.Run(ctx, func() {}), run.Close())
	counts := run.Counts()
	low, high := counts.Interval()
	return Rate{Won: counts.Won, Lost: counts.Lost, Low: low, High: high, Circled: int64(len(run.Circled))}, err
}
