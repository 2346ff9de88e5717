package record_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

func realSamples() (tables []*record.Table, text string) {
	text = string(must(os.ReadFile("testdata/record-2-real.txt")))
	records := record.NewRecordReader(strings.NewReader(text))
	for range strings.Count(text, "patience 2") {
		tables = append(tables, must(games.Open(must(records.Next()))))
	}
	return tables, text
}

// These samples are frozen: what one release wrote, every later one must read.
func TestRealRecordsAndLinksKeepTheirMeaning(t *testing.T) {
	links := []string{
		"2.cartwheel.book.0.c.snsQk8KamLTGhOfbCgX.mA0x3AQ.9080",
		"2.cartwheel.pack-first.0.c.snsQk8KamLTGhOfbCgX.s6t.s4D7.sdA.mAYw.61ea",
		"2.gaps.montana.0.c.l1.r4.sA0H9.sI0B8.sE0FD.sGCJ0.mAgJQAyCTAySMBDxLxA.c7c5",
		"2.gaps.montana.0.c.p1.mAQE.f33e",
	}
	tables, want := realSamples()
	got := ""
	for i, table := range tables {
		got += table.Record().String()
		if table.GameLink() != links[i] {
			t.Errorf("the link is %q,", table.GameLink())
			continue
		}
		linked := must(record.OpenLink(links[i], games.Open))
		if linked.Setup().Key() != table.Setup().Key() || linked.LastMove() != table.LastMove() {
			t.Errorf("%s opens as\n%v", links[i], linked.Record())
		}
		for deal := table.DealLink(); deal != ""; {
			deal = deal[:len(deal)-1]
			if _, err := record.OpenLink(deal, games.Open); err == nil {
				t.Errorf("%s opens, though it is cut short", deal)
			}
		}
	}
	if got != want {
		t.Errorf("the records are written as\n%s", got)
	}
}

func TestRealGamesAreCountedApartAndByTheirCards(t *testing.T) {
	tables, _ := realSamples()
	var tally record.Tally
	for _, moves := range []string{"turn=7H", "turn=7H turn=2S", "2@hub=7H", "turn=8D"} {
		tally.Add(record.Record{Setup: tables[0].Setup(), Moves: strings.Fields(moves), Verdict: search.Unwinnable})
	}
	tally.Add(record.Record{Setup: game.Setup{Game: "cartwheel", Rules: "book", Deal: 1}, Moves: []string{"turn"}})
	all := tally.Statistics()
	if len(all) != 2 || all[0].Real || all[0].Played != 1 || !all[1].Real || all[1].Played != 2 || all[1].Impossible != 0 {
		t.Errorf("got %+v", all)
	}
}

func TestACorrectedGameStaysOneGameAndForgetsWhatWasProved(t *testing.T) {
	tables, _ := realSamples()
	table := tables[0]
	table.Remember(record.Proofs{Lost: []record.Fingerprint{1}})
	stored := record.Revise(table.Record(), nil, time.Now())
	table.Saved(stored)
	if err := table.Correct(table.Entries()[0], card.New(card.Queen, card.Diamonds)); err != nil {
		t.Fatal(err)
	}
	saved := record.Revise(table.Record(), &stored, time.Now())
	if saved.ID != stored.ID || saved.Revision != 2 || !saved.Proofs.Empty() || saved.Layout[0][0].String() != "QD" {
		t.Errorf("it is saved as\n%v", saved)
	}
}
