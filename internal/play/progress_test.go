package play_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

// lose plays a deal of Gaps badly, and returns the cards that it placed with what is then said of that.
func (p *player) lose(deal string) (int, protocol.Progress) {
	p.Helper()
	p.do(protocol.Command{Do: protocol.Deal, Setup: game.Setup{Game: "gaps", Rules: "book+locked-twos"}, Name: deal})
	var reply protocol.Reply
	for legal := p.Table.Position().Legal(); len(legal) > 0; legal = p.Table.Position().Legal() {
		reply = must(p.Do(protocol.Command{Do: protocol.Play, Move: legal[0]}))
	}
	if reply.Progress != nil || reply.Think == nil {
		p.Fatalf("the losing move gave %+v", reply)
	}
	reply = must(p.Do(must(p.Think(*reply.Think)(p.Context()))))
	if reply.Think == nil || reply.Think.Do != protocol.Settle {
		p.Errorf("the deal is not settled: %+v", reply.Think)
	}
	placed, _ := history.CardsPlaced(p.Table.Position())
	return placed, *reply.Progress
}

func TestALostGameShowsItsProgressWhenItIsOpenedAgain(t *testing.T) {
	p := newPlayer(t)
	_, first := p.lose("1")
	lost := p.Table.Record().String()
	p.do(protocol.Command{Do: protocol.Deal, Setup: game.Setup{Game: "gaps"}, Name: "2"})
	reply := must(p.Do(protocol.Command{Do: protocol.Resume, Text: lost}))
	if reply.Think == nil {
		t.Fatalf("nothing is measured: %+v", reply)
	}
	again := must(p.Do(must(p.Think(*reply.Think)(p.Context())))).Progress
	if again == nil || again.Text != first.Text {
		t.Errorf("the progress was %+v, and is now %+v", first, again)
	}
}

func TestALossIsSetBesideTheBestTheUsualAndTheMethod(t *testing.T) {
	p := newPlayer(t)
	var earlier []int
	for _, deal := range []string{"1", "2", "3"} {
		placed, progress := p.lose(deal)
		if want := 2 + len(earlier); len(progress.Bars) != want {
			t.Errorf("after %d games the bars are %+v", len(earlier), progress.Bars)
		}
		earlier = append(earlier, placed)
	}
	slices.Sort(earlier)
	placed, progress := p.lose("4")

	moves, _, _ := must(p.Table.Game().NewPlayer("method")).PlayOut(t.Context(), p.Table.PositionAt(0))
	byMethod, _ := history.CardsPlaced(must(record.Open(p.Table.Game(), record.Record{Setup: p.Table.Setup(), Moves: moves})).Position())
	want := fmt.Sprintf("[{This game %d} {Your best %d} {Your usual %d} {The method %d}]", placed, earlier[2], earlier[1], byMethod)
	if got := fmt.Sprint(progress.Bars); got != want {
		t.Errorf("the bars are %s, want %s", got, want)
	}
	if prompt := p.Scene().Prompt.Text; prompt != progress.Text || p.Table.Aided() {
		t.Errorf("the prompt is %q; aided: %t", prompt, p.Table.Aided())
	}
	if shared := p.Sharing().Text; !strings.Contains(shared, fmt.Sprintf("%d of 48", placed)) {
		t.Errorf("the result to share is %q", shared)
	}
	p.Preferences.Quiet = true
	if prompt := p.Scene().Prompt.Text; strings.Contains(prompt, "48") {
		t.Errorf("a quiet table says %q", prompt)
	}
}
