package batch

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestACommaThatMayPartThousandsIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"1-2,500":       `could be 1-2500, or "1-2, 500"`,
		"1-100,500":     `could be 1-100500, or "1-100, 500"`,
		"7, 1-100,500":  `could be 1-100500`,
		"1-1,500,250 9": `could be 1-1500250, or "1-1, 500,250"`,
	} {
		if _, err := ParseDeals(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
	for text, want := range map[string]int64{
		"100,200,300": 3, "58,1700-1800": 102, "1-100, 500": 101, "1-100,5000": 101, "1-1000,500": 1000, "1-100,500-501": 102,
	} {
		if deals, err := ParseDeals(text); err != nil || deals.Count() != want {
			t.Errorf("%s: got %v and %v", text, deals, err)
		}
	}
}

func TestAListThatWePrintReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var deals Deals
		deal := uint32(0)
		for _, step := range rapid.SliceOfN(rapid.SampledFrom([]uint32{1, 1, 7, 150}), 1, 12).Draw(t, "steps") {
			deal += step
			deals.Append(deal)
		}
		if again, err := ParseDeals(deals.String()); !slices.Equal(again, deals) {
			t.Fatalf("%v reads back as %v: %v", deals, again, err)
		}
	})
}
