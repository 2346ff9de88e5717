package play_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
)

func (p *player) enterEach(cards string) {
	p.Helper()
	for c := range strings.FieldsSeq(cards) {
		p.do(protocol.Command{Do: protocol.Enter, Text: c})
	}
}

func enteringSmallGaps(t *testing.T) *player {
	p := opening(t, gaps, "")
	p.do(protocol.Command{Do: protocol.Deal, Name: protocol.RealDeal, Setup: game.Setup{Game: "gaps", Rules: "montana", Ranks: 4}})
	return p
}

func (p *player) showsCards(want string) {
	p.Helper()
	var shown []string
	for _, place := range p.Scene().View.Places {
		shown = append(shown, place.Card.String())
	}
	if got := strings.Join(shown, " "); !strings.HasPrefix(got, want) {
		p.Fatalf("the table shows %s, want %s", got, want)
	}
}

func TestASkippedCardIsInsertedWhileEnteringOrAfterwards(t *testing.T) {
	const layout = "2S -- 4H 2H 4S -- 2D 2C 3S -- 3D 3H 4C -- 3C 4D"
	p := enteringSmallGaps(t)
	p.enterEach("2S -- 2H 4S --")
	p.do(protocol.Command{Do: protocol.Tap, From: "r1c3"})
	p.takeOffer("Insert a card")
	p.enterEach("4H")
	p.showsCards("2S -- 4H 2H 4S --")
	p.promptHas("row 2, column 3")

	// The skipped 2D is filled in last.
	p.enterEach("2C 3S -- 3D 3H 4C -- 3C 4D")
	p.do(protocol.Command{Do: protocol.Correct, Text: "2C"})
	p.takeOffer("Insert a card")
	if _, err := p.Do(protocol.Command{Do: protocol.Enter, Text: "4H"}); err == nil {
		t.Error("a card that was entered in its turn was moved")
	}
	p.enterEach("2D")
	p.showsCards(layout)

	// A redeal's gaps stay where the rules leave them.
	p.do(protocol.Command{Do: protocol.Play, Move: game.Redeal, Sure: true})
	p.enterEach("4C 2C 4D 3S 2H 3C 4S 3D 2D 4H")
	p.do(protocol.Command{Do: protocol.Correct, Text: "2C"})
	p.takeOffer("Insert a card")
	p.enterEach("3H")
	p.showsCards("2S -- 4C 3H -- 2C 4D 3S -- 2H 3C 4S -- 3D 2D 4H")
}

func TestStartingOverAsksFirst(t *testing.T) {
	p := enteringSmallGaps(t)
	p.enterEach("2S -- 4H 2H 4S")
	p.take(*p.takeOffer("Start over").Say, "No")
	p.promptHas("row 2, column 2")
	p.take(*p.takeOffer("Start over").Say, "Yes")
	p.promptHas("row 1, column 1")
}

// withRim begins a real Cartwheel in which only the cards that are given can be played at first.
func withRim(t *testing.T, rules, first string) *player {
	p := opening(t, gaps, "")
	p.do(protocol.Command{Do: protocol.Deal, Name: protocol.RealDeal, Setup: game.Setup{Game: "cartwheel", Rules: rules}})
	rim := strings.Fields(first + " 5C 5C 6C 6C 7C 7C 8C 8C 9C 9C 5H 5H 6H 6H 7H 7H 8H 8H")
	p.enterEach(strings.Join(rim[:18], " "))
	return p
}

func TestAForgottenTurnIsInserted(t *testing.T) {
	p := withRim(t, "", "")
	p.moves("turn=9D turn=TD turn=JD")
	p.send(protocol.Correct)
	p.takeOffer("A forgotten turn")
	p.enterEach("4S")
	if offered := p.Scene().Picker.Cards; len(offered) != 3 || slices.Contains(offered, card.New(5, card.Clubs)) {
		t.Errorf("%v are offered as the next card turned", offered)
	}
	p.enterEach("TD")
	if got := strings.Join(p.Table.Moves(), " "); got != "turn=9D turn=4S turn=TD turn=JD" || p.Table.MoveCount() != 4 || p.Table.Aided() {
		t.Errorf("the game is\n%v", p.Table.Record())
	}
}

func TestAQuestionAboutTwoCopiesSaysHowTheyDiffer(t *testing.T) {
	p := withRim(t, "pack-first", "KD")
	p.moves("turn=9D turn=KD")
	asked := p.do(protocol.Command{Do: protocol.Tap, From: "hub"}).Say.Text
	if !strings.Contains(asked, "lets in a card from the pack") || !strings.Contains(asked, "uncovers the card beneath") {
		t.Errorf("it asks %q", asked)
	}
	p.moves("1@hub=9D turn=4S turn=5S")
	p.do(protocol.Command{Do: protocol.Correct, Text: "KD"})
	p.promptHas("The first is now on the Hub, and the second is in the heap, under 2 cards.")

	p = withRim(t, "", "KD")
	p.moves("turn=5D turn=5D 1@hub")
	p.do(protocol.Command{Do: protocol.Correct, Text: "5D"})
	p.promptHas("The first is now on top of the heap, and the second is at rim")
}
