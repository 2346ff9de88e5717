package play_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/entry"
	"github.com/patience/patience/internal/play/protocol"
)

func entering(t *testing.T, setup game.Setup, cards string) *player {
	p := opening(t, "1.gaps.book.1", "")
	p.do(protocol.Command{Do: protocol.Deal, Name: protocol.RealDeal, Setup: setup})
	p.enter(cards)
	return p
}

func (p *player) enter(cards string) protocol.Reply {
	p.Helper()
	return p.do(protocol.Command{Do: protocol.Enter, Text: cards})
}

func (p *player) refusalOf(cards string) protocol.Speech {
	p.Helper()
	reply, err := p.Do(protocol.Command{Do: protocol.Enter, Text: cards})
	if err == nil {
		p.Fatalf("%s was taken", cards)
	}
	return *reply.Say
}

func (p *player) hasTold(want string) {
	p.Helper()
	if got := game.WithShown("", p.entered()); got != "="+strings.ReplaceAll(want, " ", "") {
		p.Fatalf("the cards entered are %s, want %s", got, want)
	}
}

func TestAnEarlierCardIsCorrectedWithoutErasingThoseSince(t *testing.T) {
	p := entering(t, game.Setup{Game: "gaps", Ranks: 4}, "2S -- 4H 2H 4S -- 2D")
	refusal := p.refusalOf("4H")
	if !slices.Equal(refusal.Marks[protocol.InTheWay], []string{"r1c3"}) || !slices.Equal(refusal.Marks[protocol.Choice], []string{"r2c4"}) {
		t.Errorf("the refusal points at %v", refusal.Marks)
	}
	p.take(refusal, "Correct it")
	if asked := p.Scene().Prompt; !strings.Contains(asked.Text, "4♥ at row 1, column 3") || asked.Marks[protocol.Choice][0] != "r1c3" {
		t.Fatalf("it asks %+v", asked)
	}
	p.refusalOf("KS")
	p.enter("4D")
	p.enter("4H")
	p.hasTold("2S -- 4D 2H 4S -- 2D 4H")

	p.do(protocol.Command{Do: protocol.Tap, From: "r1c2"})
	p.enter("2H")
	p.hasTold("2S 2H 4D -- 4S -- 2D 4H")
	p.do(protocol.Command{Do: protocol.Correct, Text: "4S 3S"})
	p.hasTold("2S 2H 4D -- 3S -- 2D 4H")

	for _, never := range []protocol.Verb{protocol.Dismiss, protocol.Undo} {
		p.do(protocol.Command{Do: protocol.Tap, From: "r1c1"})
		p.send(never)
		if !strings.Contains(p.Scene().Prompt.Text, "row 3, column 1") {
			t.Errorf("after %s it asks %q", never, p.Scene().Prompt)
		}
	}
}

func TestEitherCopyInARimCanBeTheWrongOne(t *testing.T) {
	p := entering(t, game.Setup{Game: "cartwheel"}, "9H 2C 9H 3C")
	p.take(p.refusalOf("9H"), "Correct it")
	p.take(p.Scene().Prompt, "The 9♥ at rim place 1")
	p.enter("9D")
	p.hasTold("9D 2C 9H 3C")
}

func TestARefusedTurnOffersToCorrectTheCardThatWasSeen(t *testing.T) {
	p := entering(t, game.Setup{Game: "cartwheel"}, "QH KS 6S JS 2C 5C 9C QC 5H 7H 4C TD 6C TH 9H 3C TS 8H")
	p.moves("turn=9H turn")
	p.take(p.refusalOf("9H"), "Correct an earlier 9♥")
	p.take(p.Scene().Prompt, "At rim place 15 at the start")
	p.enter("9D")
	p.moves("turn=9H")
}

func TestACorrectionSaysWhereTheWrongCardWent(t *testing.T) {
	p := entering(t, game.Setup{Game: "gaps", Ranks: 4}, "2S -- 4H 2H/4S -- 2D 2C/3S -- 3D 3H/4C 3C 4D --")
	if said := p.do(protocol.Command{Do: protocol.Correct, Text: "4H 3D"}).Said; !strings.HasSuffix(said, "That puts 4♥ at row 3, column 3 at the start.") {
		t.Error(said)
	}
}

// entered returns the cards of the entry that is under way.
func (p *player) entered() []card.Card {
	if drafts := entry.ParseDrafts(p.Preferences.Drafts); len(drafts) > 0 {
		return drafts[0].Cards
	}
	return nil
}
