package games

import (
	"context"
	"errors"

	"github.com/patience/patience/internal/table"
)

// These hold the package together until the coaches land.
var errWaiting = errors.New("the coach has not landed yet")

func (*gapsCoach) Hint(context.Context, []table.Position, []string) (table.Hint, error) {
	return table.Hint{}, errWaiting
}
func (*gapsCoach) Chance(table.Position) float64                          { return 0 }
func (*gapsCoach) Grade(context.Context, table.Position) table.Difficulty { return "" }
func (gapsGame) NewPlayer(string) (table.Player, error)                   { return nil, errWaiting }
