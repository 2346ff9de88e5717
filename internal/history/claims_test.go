package history_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

const (
	oneDeal          = "patience 2\ngame gaps\nrules one-deal\ndeal 1\n"
	claimsImpossible = oneDeal + "verdict unwinnable\nmoves 7H\n"
	claimsLost       = oneDeal + "lost a451098743abfd2f\n" // the deal itself, which can be won
)

func lampOf(t *testing.T, table *record.Table) finding.Light {
	return analysis.LightLamp(t.Context(), table.Game().NewCoach(), table).Light
}

func onlyGameOf(h *history.History) *record.Table { return must(h.Load(recordsOf(h)[0].ID)) }

func TestALossFromOutsideIsNeverAnAnswer(t *testing.T) {
	forged := claimsLost + "# proved here: a451098743abfd2f\n"
	for name, open := range map[string]func() *record.Table{
		"a file":             func() *record.Table { return must(games.ReadRecord(strings.NewReader(claimsLost))) },
		"another's proof":    func() *record.Table { return must(games.ReadRecord(strings.NewReader(forged))) },
		"imported":           func() *record.Table { return onlyGameOf(merged(forged)) },
		"an older release's": func() *record.Table { return must(games.OpenOwn(claimsLost)) },
	} {
		table := open()
		if _, known := analysis.Recall(table); known {
			t.Errorf("%s: the lamp is lit with no search", name)
		}
		if light := lampOf(t, table); light != finding.CanBeWon || table.Record().ClaimsALoss() {
			t.Errorf("%s: the lamp says %q, and leaves\n%s", name, light, table.Record())
		}
	}
	review := must(games.ReadRecord(strings.NewReader(claimsLost)))
	if got := must(analysis.ReviewGame(t.Context(), review.Game().NewCoach(), review)); got.Proved != string(search.Winnable) {
		t.Errorf("the review is %+v", got)
	}
	if lampOf(t, must(games.OpenOwn(forged))) != finding.Never {
		t.Error("the sample does not name the deal's first position, so it tests nothing")
	}
}

func TestAProofLastsInItsOwnHistoryAndIsAClaimInAnother(t *testing.T) {
	here := merged("patience 2\ngame gaps\nrules one-deal\ndeal 3248\n")
	table := onlyGameOf(here)
	must(0, table.Play(table.Position().Legal()[0]))
	lampOf(t, table)
	must(0, here.SaveTable(table))
	exported := exportOf(here)
	importInto(here, exported)
	if lamp, known := analysis.Recall(onlyGameOf(here)); !known || lamp.Light != finding.Never || onlyGameOf(here).Record().ClaimsALoss() {
		t.Errorf("here it is\n%s", onlyGameOf(here).Record())
	}
	there := merged(exported)
	table = onlyGameOf(there)
	if _, known := analysis.Recall(table); known || table.Record().ProvedVerdict() != "" {
		t.Errorf("elsewhere it is\n%s", table.Record())
	}
	if exportOf(there) != exported || !reflect.DeepEqual(statisticsOf(there), statisticsOf(here)) || statisticsOf(there)[0].Impossible != 1 {
		t.Errorf("elsewhere the statistics are %+v, from\n%s", statisticsOf(there), exportOf(there))
	}
	if lampOf(t, table) != finding.Never || table.Record().ProvedVerdict() != search.Unwinnable {
		t.Errorf("a true claim is not proved again:\n%s", table.Record())
	}
}

func TestAWinRemovesAFalseClaimFromTheStatistics(t *testing.T) {
	searched := must(games.ReadRecord(strings.NewReader(claimsImpossible)))
	win := analysis.LightLamp(t.Context(), searched.Game().NewCoach(), searched).Solution
	withWin := searched.Record()
	withWin.Verdict = search.Unwinnable
	for name, refute := range map[string]func(*history.History){
		"the lamp": func(h *history.History) {
			table := onlyGameOf(h)
			lampOf(t, table)
			must(0, h.SaveTable(table))
			importInto(h, claimsImpossible)
		},
		"a command":       func(h *history.History) { must(0, h.WithdrawClaims(searched.Record())) },
		"an imported win": func(h *history.History) { importInto(h, withWin.String()) },
		"moves that win":  func(h *history.History) { importInto(h, claimsImpossible+"undone "+strings.Join(win, " ")) },
		"another attempt": func(h *history.History) { importInto(h, oneDeal+"moves 5H\nresult won 9 1m unaided\n") },
	} {
		h := merged(claimsImpossible)
		if statisticsOf(h)[0].Impossible != 1 {
			t.Fatal("the claim is not counted in the first place")
		}
		refute(h)
		for _, after := range []*history.History{h, merged(exportOf(h))} {
			if statisticsOf(after)[0].Impossible != 0 || len(must(history.List(after, history.Filter{Outcome: history.Impossible}))) != 0 {
				t.Errorf("after %s it is still impossible:\n%s", name, exportOf(after))
			}
		}
	}
}

func TestACorrectedGameIsOneGameWithoutItsOldProofsInAnyOrder(t *testing.T) {
	const samples = "../frozen/testdata/version-2/"
	pairs := map[string][2]string{"a layout, by the release": {sample(samples + "before-correction.txt"), sample(samples + "after-correction.txt")}}
	const wheel = "patience 2\ngame cartwheel\nrules book\ncards real\nstart QH KS 6S JS 2C 5C 9C QC 5H 7H 4C TD 6C TH 9H 3C TS 8H\n" +
		"moves turn=7H\nundone 5@spoke\nverdict winnable\nlost 0000000000000001\nresult lost 1 1s unaided\n"
	for name, entry := range map[string]int{"a card of the rim, on which an undone move rested": 4, "a turned card": 18} {
		h := merged(wheel)
		before, table := exportOf(h), onlyGameOf(h)
		must(0, errors.Join(table.Correct(table.Entries()[entry], must(card.Parse("9D"))), h.SaveTable(table)))
		pairs[name] = [2]string{before, exportOf(h)}
	}
	for name, pair := range pairs {
		before, after := pair[0], strings.TrimSpace(pair[1])+"\n"
		for _, h := range []*history.History{merged(before, after), merged(after, before)} {
			r := recordsOf(h)[0]
			if exportOf(h) != after || !r.Proofs.Empty() || r.Verdict != "" || r.Result.Outcome != "" {
				t.Errorf("%s: the history is\n%s\nand not\n%s", name, exportOf(h), after)
			}
		}
	}
}
