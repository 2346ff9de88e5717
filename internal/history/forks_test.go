package history_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/record/recordtest"
	"github.com/patience/patience/search"
)

// exportsOfMachines plays two short games on three machines, which take up one another's exports as they go.
func exportsOfMachines(t *rapid.T) (exports []string) {
	first := inMemory()
	for i := range 2 {
		setup := game.Setup{Game: "gaps", Rules: "one-deal", Ranks: 4, Deal: rapid.Uint32Range(1, 9).Draw(t, "deal")}
		must(0, first.SaveTable(must(games.Open(record.Record{Setup: setup, ID: fmt.Sprint("game-000", i)}))))
	}
	exports = []string{exportOf(first)}
	machines := []*history.History{merged(exports...), merged(exports...), merged(exports...)}
	for range rapid.IntRange(4, 14).Draw(t, "sittings") {
		machine := rapid.SampledFrom(machines).Draw(t, "machine")
		if rapid.IntRange(0, 3).Draw(t, "imports") == 0 {
			importInto(machine, rapid.SampledFrom(exports).Draw(t, "export"))
		}
		held := rapid.SampledFrom(recordsOf(machine)).Draw(t, "game")
		table := recordtest.Wander(t, must(games.Open(held)))
		table.AddTime(time.Duration(rapid.IntRange(0, 9).Draw(t, "seconds")) * time.Second)
		switch rapid.IntRange(0, 5).Draw(t, "extra") {
		case 0:
			table.UseHelp(record.HelpReview)
		case 1:
			table.SetVerdict(search.Winnable)
		case 2, 3:
			at := record.Fingerprint(rapid.IntRange(1, 3).Draw(t, "position"))
			moves := rapid.SliceOfN(rapid.SampledFrom([]string{"3C", "3H"}), 2, 2).Draw(t, "win")
			table.Remember(record.Proofs{Lost: []record.Fingerprint{at}, Wins: []record.Win{{Start: at, Shown: 1, Moves: moves}}})
		}
		must(0, machine.SaveTable(table))
		exports = append(exports, exportOf(machine))
	}
	return exports
}

func TestAnySetOfExportsGivesOneHistory(t *testing.T) {
	var forked, won int
	rapid.Check(t, func(t *rapid.T) {
		exports := exportsOfMachines(t)
		want := merged(exports...)
		again := rapid.SliceOfN(rapid.SampledFrom(exports), 0, 4).Draw(t, "again")
		order := rapid.Permutation(slices.Concat(exports, again)).Draw(t, "order")
		half := rapid.IntRange(1, len(order)-1).Draw(t, "half")
		for name, got := range map[string]*history.History{
			"in another order":          merged(order...),
			"by way of other histories": merged(exportOf(merged(order[half:]...)), exportOf(merged(order[:half]...))),
		} {
			if exportOf(got) != exportOf(want) || !reflect.DeepEqual(statisticsOf(got), statisticsOf(want)) {
				t.Fatalf("%s, the history is\n%s\nand not\n%s", name, exportOf(got), exportOf(want))
			}
		}
		for _, text := range exports {
			for _, r := range recordsOf(merged(text)) {
				if !slices.ContainsFunc(recordsOf(want), func(kept record.Record) bool {
					return kept.Identity() == r.Identity() && history.Includes(kept, r) && kept.Played >= r.Played && len(kept.Help) >= len(r.Help) && kept.Verdict >= r.Verdict
				}) {
					t.Fatalf("something of this was lost:\n%s", r)
				}
			}
			if count := importInto(want, text); count.Added+count.Continued > 0 {
				t.Fatalf("a second import gave %+v", count)
			}
		}
		forked += min(len(recordsOf(want))-2, 1)
		won += strings.Count(exportOf(want), "result won")
	})
	if forked == 0 || won == 0 {
		t.Errorf("the histories had %d forks and %d wins", forked, won)
	}
}

func TestAWinThatWasUndoneSurvivesALongerLine(t *testing.T) {
	behind, won := sample("testdata/import-behind.txt"), sample("testdata/import-won.txt")
	one, other := merged(behind, won), merged(won, behind)
	if s := statisticsOf(one)[0]; exportOf(one) != exportOf(other) || s.Played != 1 || s.Unaided.Won != 1 || s.FewestMoves != 152 {
		t.Errorf("%+v, from\n%s\nand\n%s", s.Score, exportOf(one), exportOf(other))
	}
}

func TestACopyThatIsBehindStillBringsWhatItKnows(t *testing.T) {
	const identity = "started 2027-01-01T00:00:00Z\nid 0123456789abcdef\n"
	ahead := leastRecord + "moves 7H 4C\ntime 5s\nhelp lamp\n" + identity + "revision 9\n"
	behind := leastRecord + "moves 7H\ntime 1m\nhelp hint\nverdict winnable\n" + identity + "revision 2\n"
	for _, order := range [][]string{{ahead, behind}, {behind, ahead}} {
		all := recordsOf(merged(order...))
		if r := all[0]; len(all) != 1 || len(r.Moves) != 2 || r.Played != time.Minute || len(r.Help) != 2 || r.Verdict != search.Winnable {
			t.Errorf("got %v", all)
		}
	}
}

func TestAReviewAfterAWinDoesNotAidItThroughAFork(t *testing.T) {
	const identity = "started 2027-01-01T00:00:00Z\nid 0123456789abcdef\n"
	fork := leastRecord + "moves 5H\nupdated 2027-01-02T00:00:00Z\n" + identity
	won := leastRecord + "moves 7H\nresult won 152 5m unaided\nhelp review\nupdated 2027-01-03T00:00:00Z\n" + identity
	if s := statisticsOf(merged(fork, won))[0]; s.Unaided.Won != 1 {
		t.Errorf("got %+v", s)
	}
}

func TestAnyNumberOfGamesMayShareAnID(t *testing.T) {
	var stream string
	for deal := 1; deal <= 40; deal++ {
		stream += fmt.Sprintf("patience 1\ngame gaps\nrules book\ndeal %d\nid 0123456789abcdef\n", deal)
	}
	if got := recordsOf(merged(stream, stream)); len(got) != 40 {
		t.Errorf("%d games were kept", len(got))
	}
}

func TestAnOverlongRecordSaysThatTheRestWasNotRead(t *testing.T) {
	for _, long := range []string{strings.Repeat("moves 7H\n", record.MaxMoves+1), "# " + strings.Repeat("x", record.MaxRecordBytes) + "\n"} {
		got, err := inMemory().Import(strings.NewReader(leastRecord + leastRecord + long + leastRecord))
		if got.Added != 1 || err == nil || !strings.Contains(err.Error(), "the rest of the input was not read") {
			t.Errorf("got %+v and %v", got, err)
		}
	}
}
