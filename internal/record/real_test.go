package record_test

import (
	"os"
	"strings"
	"testing"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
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
		if linked.Setup().Identity() != table.Setup().Identity() || linked.LastMove() != table.LastMove() {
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
