package analysis_test

import (
	"testing"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

func TestALongLookSettlesWhatTheRecordNotesAsOpen(t *testing.T) {
	settled := 0
	for deal := range uint32(40) {
		table := must(games.Open(record.Record{Setup: game.Setup{Game: "gaps", Rules: "one-deal", Ranks: 8, Deal: 1 + deal}}))
		coach := thrifty{table.Game().NewCoach(), 100}
		if analysis.LightLamp(t.Context(), coach, table).Light != finding.NotKnown {
			continue
		}
		if len(table.Proofs().Open) != 1 {
			t.Fatalf("deal %d is not noted as open", 1+deal)
		}
		lamp := analysis.KeepLooking(t.Context(), coach, table)
		if recalled, _ := analysis.Recall(table); recalled.Light != lamp.Light {
			t.Errorf("deal %d: the long look says %q, and the record %q", 1+deal, lamp.Light, recalled.Light)
		}
		if lamp.Light != finding.NotKnown {
			settled++
		}
	}
	if settled == 0 {
		t.Error("the long look settled nothing")
	}
}
