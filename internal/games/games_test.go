package games_test

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(setup game.Setup, moves ...string) *record.Table {
	return must(games.Open(record.Record{Setup: setup, Moves: moves}))
}

// playedOut is a game that a player has played to its end.
func playedOut(t *testing.T, setup game.Setup, player string) *record.Table {
	start := open(setup)
	moves, outcome, err := must(start.Game().NewPlayer(player)).PlayOut(t.Context(), start.Position())
	end := open(setup, must(moves, err)...)
	if outcome == game.Playing || end.Position().Outcome() != outcome {
		t.Fatalf("%s says that %v was %s, but its moves leave it %s", player, setup, outcome, end.Position().Outcome())
	}
	return end
}

// anyGame draws a game under any rules, some way into random play.
func anyGame(t *rapid.T) *record.Table {
	about := rapid.SampledFrom(games.All()).Draw(t, "game").About()
	option := rapid.SampledFrom(append(about.Options, game.RuleChoice{})).Draw(t, "option").Name
	rules := rapid.SampledFrom(about.RuleSets).Draw(t, "rules").Name + "+" + strings.Replace(option, "=N", "=4", 1)
	game := open(game.Setup{
		Game: about.Name, Rules: strings.TrimSuffix(rules, "+"), Deal: rapid.Uint32Min(1).Draw(t, "deal"),
		Ranks: rapid.IntRange(about.MinRanks, about.MaxRanks).Draw(t, "ranks"),
	})
	for n := rapid.IntRange(0, 200).Draw(t, "moves"); n > 0 && len(game.Position().Legal()) > 0; n-- {
		if err := game.Play(rapid.SampledFrom(game.Position().Legal()).Draw(t, "move")); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestARecordReplaysToTheSamePosition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := anyGame(t)
		again := must(games.Read(table.Game(), strings.NewReader(table.Record().String()), game.Setup{}))
		if !reflect.DeepEqual(again.Position(), table.Position()) {
			t.Fatalf("%v replays as %v", table.Position().Cards(true), again.Position().Cards(true))
		}
	})
}

func TestUndoInvertsAMoveAndPlayingItAgainGivesTheSameCards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame(t)
		before := game.Position()
		for _, move := range before.Legal() {
			want := must(before.Play(move)).After
			if game.Play(move) != nil || !game.Undo() || !reflect.DeepEqual(game.Position(), before) {
				t.Fatalf("undoing %s did not restore the position", move)
			}
			if !game.Redo() || !reflect.DeepEqual(game.Position(), want) || !game.Undo() {
				t.Fatalf("redoing %s gave other cards", move)
			}
		}
	})
}

func TestOnlyANewCardOnShowIsARevelation(t *testing.T) {
	for _, c := range []struct {
		game, rules, moves string
		want               bool
	}{
		{"gaps", "montana", "7H", false},
		{"gaps", "montana", "redeal", true},
		{"cartwheel", "book", "turn", true},
		{"cartwheel", "book", "2@hub", true},
		{"cartwheel", "book", "turn 2@hub", false},
		{"cartwheel", "book", "turn heap@hub", false},
	} {
		moves := strings.Fields(c.moves)
		before := open(game.Setup{Game: c.game, Rules: c.rules, Deal: 1}, moves[:len(moves)-1]...).Position()
		if got := must(before.Play(moves[len(moves)-1])).Reveals; got != c.want {
			t.Errorf("%s, %s: reveals is %t", c.game, c.moves, got)
		}
	}
}

func TestMenusListEveryRuleSet(t *testing.T) {
	for name, want := range map[string][]string{"gaps": gaps.RuleSets(), "Cartwheel": cartwheel.RuleSets()} {
		var listed, explained []string
		for _, set := range must(games.Find(name)).About().RuleSets {
			listed = append(listed, set.Name)
			explained = append(explained, fmt.Sprint(open(game.Setup{Game: name, Rules: set.Name, Deal: 1}).Position().HowToPlay()))
		}
		slices.Sort(explained)
		if !slices.Equal(listed, want) || len(slices.Compact(explained)) != len(want) {
			t.Errorf("%s lists %v, each to be explained differently; want %v", name, listed, want)
		}
	}
}

func TestAFaultySetupIsRefused(t *testing.T) {
	rows := must(gaps.Deal(1, gaps.Book(), 5)).Cards()
	for want, setup := range map[string]game.Setup{
		`no game is called "spider"; choose from gaps, cartwheel`: {Game: "spider", Deal: 1},
		"deal numbers run from 1 to 4294967295":                   {Game: "gaps"},
		"the layout is 5 places wide, so it has 5 ranks, not 6":   {Game: "gaps", Ranks: 6, Layout: rows},
		"a Gaps layout has 4 rows, not 0":                         {Game: "gaps", Layout: [][]card.Card{}},
		"the Cartwheel has no choice of ranks":                    {Game: "cartwheel", Ranks: 7, Deal: 1},
		"the rim has 18 places, not 5":                            {Game: "cartwheel", Layout: rows},
	} {
		if _, err := games.Open(record.Record{Setup: setup}); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkOpen(b *testing.B) {
	for _, g := range games.All() {
		start := open(game.Setup{Game: g.About().Name, Deal: 1})
		moves, _, err := must(g.NewPlayer("book")).PlayOut(b.Context(), start.Position())
		record := record.Record{Setup: start.Setup(), Moves: must(moves, err)}
		b.Run(record.Game, func(b *testing.B) {
			for b.Loop() {
				must(games.Open(record))
			}
		})
	}
}
