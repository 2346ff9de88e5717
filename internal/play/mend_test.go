package play_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play"
)

func entering(t *testing.T, setup game.Setup, cards string) *player {
	p := opening(t, "1.gaps.book.1", "")
	p.do(play.Command{Do: play.Deal, Name: play.RealDeal, Setup: setup})
	p.tell(cards)
	return p
}

func (p *player) tell(cards string) play.Reply {
	p.Helper()
	return p.do(play.Command{Do: play.Tell, Text: cards})
}

func (p *player) refusalOf(cards string) play.Speech {
	p.Helper()
	reply, err := p.Do(play.Command{Do: play.Tell, Text: cards})
	if err == nil {
		p.Fatalf("%s was taken", cards)
	}
	return *reply.Say
}

func (p *player) hasTold(want string) {
	p.Helper()
	if got := game.Tell("", p.Entry.Told); got != "="+strings.ReplaceAll(want, " ", "") {
		p.Fatalf("the cards told are %s, want %s", got, want)
	}
}

func TestAnEarlierCardIsCorrectedWithoutErasingThoseSince(t *testing.T) {
	p := entering(t, game.Setup{Game: "gaps", Ranks: 4}, "2S -- 4H 2H 4S -- 2D")
	refusal := p.refusalOf("4H")
	if !slices.Equal(refusal.Marks[play.InTheWay], []string{"r1c3"}) || !slices.Equal(refusal.Marks[play.Choice], []string{"r2c4"}) {
		t.Errorf("the refusal points at %v", refusal.Marks)
	}
	p.take(refusal, "Correct it")
	if asked := p.Scene().Rest; !strings.Contains(asked.Text, "4♥ at row 1, column 3") || asked.Marks[play.Choice][0] != "r1c3" {
		t.Fatalf("it asks %+v", asked)
	}
	p.refusalOf("KS")
	p.tell("4D")
	p.tell("4H")
	p.hasTold("2S -- 4D 2H 4S -- 2D 4H")

	p.do(play.Command{Do: play.Tap, From: "r1c2"})
	p.tell("2H")
	p.hasTold("2S 2H 4D -- 4S -- 2D 4H")
	p.do(play.Command{Do: play.Correct, Text: "4S 3S"})
	p.hasTold("2S 2H 4D -- 3S -- 2D 4H")

	for _, never := range []string{play.Dismiss, play.Undo} {
		p.do(play.Command{Do: play.Tap, From: "r1c1"})
		if p.send(never); !strings.Contains(p.Scene().Rest.Text, "row 3, column 1") {
			t.Errorf("after %s it asks %q", never, p.Scene().Rest)
		}
	}
}

func TestEitherCopyInARimCanBeTheWrongOne(t *testing.T) {
	p := entering(t, game.Setup{Game: "cartwheel"}, "9H 2C 9H 3C")
	p.take(p.refusalOf("9H"), "Correct it")
	p.take(p.Scene().Rest, "The other 9♥")
	p.tell("9D")
	p.hasTold("9D 2C 9H 3C")
}

func TestARefusedTurnOffersToCorrectTheCardThatWasSeen(t *testing.T) {
	p := entering(t, game.Setup{Game: "cartwheel"}, "QH KS 6S JS 2C 5C 9C QC 5H 7H 4C TD 6C TH 9H 3C TS 8H")
	p.moves("turn=9H turn")
	p.take(p.refusalOf("9H"), "Correct an earlier 9♥")
	p.take(p.Scene().Rest, "At rim place 15 at the start")
	p.tell("9D")
	p.moves("turn=9H")
}

func TestACorrectionSaysWhereTheWrongCardWent(t *testing.T) {
	p := entering(t, game.Setup{Game: "gaps", Ranks: 4}, "2S -- 4H 2H/4S -- 2D 2C/3S -- 3D 3H/4C 3C 4D --")
	if said := p.do(play.Command{Do: play.Correct, Text: "4H 3D"}).Said; !strings.HasSuffix(said, "That puts 4♥ at row 3, column 3 at the start.") {
		t.Error(said)
	}
}
