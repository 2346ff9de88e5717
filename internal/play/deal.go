package play

import (
	"context"
	"time"

	"github.com/patience/patience/internal/table"
)

// RandomDeal is the kind of deal that asks for nothing.
const RandomDeal = "random"

// DealKinds lists the deals that can be asked for by name. Any other is asked for by its number.
func DealKinds() []string {
	return []string{RandomDeal, "winnable", string(table.Easy), string(table.Medium), string(table.Hard), "daily"}
}

// Deal finds a deal for a setup's rules and ranks. Kind is one of DealKinds, or a deal number.
func Deal(game table.Game, setup table.Setup, kind string) Task[*table.Table] {
	setup = table.Setup{Game: game.About().Name, Rules: setup.Rules, Ranks: setup.Ranks}
	return func(ctx context.Context) (*table.Table, error) {
		var wish table.Wish
		switch grade, ungraded := table.ParseDifficulty(kind); {
		case kind == RandomDeal:
		case kind == "winnable":
			wish.Winnable = true
		case kind == "daily":
			wish.Daily = time.Now().Format(time.DateOnly)
		case ungraded == nil:
			wish.Difficulty = grade
		default:
			number, err := table.ParseDeal(kind)
			if err != nil {
				return nil, err
			}
			setup.Deal = number
			return table.New(game, setup)
		}
		return table.FindDeal(ctx, game, setup, wish)
	}
}
