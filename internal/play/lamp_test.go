package play_test

import (
	"testing"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/think"
)

// hastyCoach leaves every position open.
type hastyCoach struct{ game.Coach }

func (hastyCoach) Budget() int64 { return 1 }

func TestTheLampKeepsLookingAtAPositionThatWasLeftOpen(t *testing.T) {
	p := opening(t, won, "")
	analysis.LightLamp(t.Context(), hastyCoach{p.Table.Game().NewCoach()}, p.Table)
	if p.Scene().Think != nil {
		t.Fatal("a lamp that is off wants a search")
	}
	must(p.Do(protocol.Command{Do: protocol.Toggle, Name: protocol.LampAid}))
	scene := p.Scene()
	if scene.Think == nil || scene.Think.Name != think.LongLook || scene.Lamp.Label != "not known yet" {
		t.Fatalf("the lamp is %+v, and wants %+v", scene.Lamp, scene.Think)
	}
	if want := "Whether this layout can be won is not known."; scene.Lamp.Text != want {
		t.Errorf("the lamp says %q", scene.Lamp.Text)
	}
	must(p.Do(must(p.Think(*scene.Think)(t.Context()))))
	p.lampIs(finding.CanBeWon)
	if p.Scene().Think != nil {
		t.Error("it goes on looking")
	}
}

// No search can settle real cards while some are in the pack, so their long look ends as one that has spent its budget does.
func TestTheLampRestsAfterOneLongLook(t *testing.T) {
	p := entering(t, game.Setup{Game: "cartwheel"}, "QH KS 6S JS 2C 5C 9C QC 5H 7H 4C TD 6C TH 9H 3C TS 8H")
	must(p.Do(protocol.Command{Do: protocol.Toggle, Name: protocol.LampAid}))
	for _, look := range []string{"", think.LongLook} {
		wanted := p.Scene().Think
		if wanted == nil || wanted.Name != look {
			t.Fatalf("the scene wants %+v, not the look %q", wanted, look)
		}
		must(p.Do(must(p.Think(*wanted)(t.Context()))))
	}
	if scene := p.Scene(); scene.Think != nil || scene.Lamp.Label != "not known" {
		t.Errorf("the lamp is %+v, and wants %+v", scene.Lamp, scene.Think)
	}
}
