// Package recordtest makes random games for property tests.
package recordtest

import (
	"time"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

// Wander does what a player may do, in any order.
func Wander(t *rapid.T, table *record.Table) *record.Table {
	for _, act := range rapid.SliceOfN(rapid.IntRange(0, 99), 0, 80).Draw(t, "acts") {
		switch legal := table.Position().Legal(); {
		case act < 70 && len(legal) > 0:
			if err := table.Play(legal[act%len(legal)]); err != nil {
				t.Fatal(err)
			}
		case act < 85:
			table.Undo()
		case act < 93:
			table.Redo()
		case act < 96:
			table.Restart()
		case act < 98:
			table.AddTime(time.Duration(act) * 1001 * time.Millisecond)
		default:
			table.UseHelp(record.HelpHint)
			table.SetPlan(legal)
		}
	}
	return table
}

// AnyGame deals any game under any rule set, and wanders in it.
func AnyGame(t *rapid.T) *record.Table {
	g := rapid.SampledFrom(games.All()).Draw(t, "game")
	about := g.About()
	table, err := record.New(g, game.Setup{
		Game:  about.Name,
		Rules: rapid.SampledFrom(about.RuleSets).Draw(t, "rules").Name,
		Ranks: rapid.IntRange(about.MinRanks, about.MaxRanks).Draw(t, "ranks"),
		Deal:  rapid.Uint32Min(1).Draw(t, "deal"),
	})
	if err != nil {
		t.Fatal(err)
	}
	return Wander(t, table)
}
