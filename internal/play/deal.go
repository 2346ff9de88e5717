package play

import (
	"context"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// RandomDeal is the kind of deal that asks for nothing.
const RandomDeal = "random"

// DealKinds lists the deals that can be asked for by name. Any other is asked for by its number.
func DealKinds() []string {
	return []string{RandomDeal, "winnable", string(game.Easy), string(game.Medium), string(game.Hard), "daily"}
}

// Deal finds a deal for a setup's rules and ranks. Kind is one of DealKinds, or a deal number.
func Deal(g game.Game, setup game.Setup, kind string) Task[*record.Table] {
	setup = game.Setup{Game: g.About().Name, Rules: setup.Rules, Ranks: setup.Ranks}
	return func(ctx context.Context) (*record.Table, error) {
		var wish analysis.Wish
		switch grade, ungraded := game.ParseDifficulty(kind); {
		case kind == RandomDeal:
		case kind == "winnable":
			wish.Winnable = true
		case kind == "daily":
			wish.Daily = time.Now().Format(time.DateOnly)
		case ungraded == nil:
			wish.Difficulty = grade
		default:
			number, err := analysis.ParseDeal(kind)
			if err != nil {
				return nil, err
			}
			setup.Deal = number
			return record.New(g, setup)
		}
		return analysis.FindDeal(ctx, g, setup, wish)
	}
}
