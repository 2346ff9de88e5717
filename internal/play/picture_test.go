package play_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

func rowsOf(p game.Position) [][]card.Card { return p.Cards(false)["rows"].([][]card.Card) }

func numbered(rules string, ranks int, deal uint32) *record.Table {
	return must(games.Open(record.Record{Setup: game.Setup{Game: "gaps", Rules: rules, Ranks: ranks, Deal: deal}}))
}

// pictureOf is the command for a picture of a position, in which two places may have been confused.
func pictureOf(p game.Position, confused ...int) protocol.Command {
	rows := rowsOf(p)
	cards := slices.Concat(rows...)
	if len(confused) == 2 {
		cards[confused[0]], cards[confused[1]] = cards[confused[1]], cards[confused[0]]
	}
	reading := protocol.Reading{Rows: slices.Collect(slices.Chunk(cards, len(rows[0]))), Doubtful: confused}
	return protocol.Command{Do: protocol.Check, Reading: &reading}
}

func (p *player) takeOffer(label string) protocol.Reply {
	p.Helper()
	return p.take(p.Scene().Prompt, label)
}

func (p *player) promptHas(want string) {
	p.Helper()
	if got := p.Scene().Prompt.String(); !strings.Contains(got, want) {
		p.Fatalf("the table says %q, want %q", got, want)
	}
}

func (p *player) isAt(want game.Position) {
	p.Helper()
	if got := rowsOf(p.Table.Position()); !reflect.DeepEqual(got, rowsOf(want)) || p.In(protocol.Checking) {
		p.Fatalf("the table has %v, want %v", got, rowsOf(want))
	}
}

// fromPicture begins a game with the cards of a numbered one.
func fromPicture(t *testing.T, elsewhere *record.Table) *player {
	p := opening(t, "1.cartwheel.book.1", "")
	first := pictureOf(elsewhere.Position())
	first.Setup = game.Setup{Game: "gaps", Rules: elsewhere.Setup().Rules}
	p.do(first)
	p.takeOffer("Confirm")
	return p
}

func TestAPictureIsCorrectedInEveryWayAndThenAnswered(t *testing.T) {
	truth := numbered("book", 13, 1).Position()
	view := truth.View(game.Aids{})
	first, second := view.Places[0], view.Places[20]
	for name, commands := range map[string][]protocol.Command{
		"two taps":      {{Do: protocol.Tap, From: first.ID}, {Do: protocol.Tap, From: second.ID}},
		"a drag":        {{Do: protocol.Tap, From: second.ID, To: first.ID}},
		"the picker":    {{Do: protocol.Tap, From: first.ID}, {Do: protocol.Enter, Text: first.Card.String()}},
		"typed cards":   {{Do: protocol.Correct, Text: second.Card.String() + " " + first.Card.String()}},
		"a typed place": {{Do: protocol.Correct, Text: "R1C1 " + first.Card.String()}},
	} {
		p := opening(t, "1.gaps.book.2", "")
		p.do(pictureOf(truth, 0, 20))
		if marked := p.Scene().Prompt.Marks[protocol.Choice]; !slices.Equal(marked, []string{first.ID, second.ID}) {
			t.Fatalf("%v are marked", marked)
		}
		if _, err := p.Do(protocol.Command{Do: protocol.Hint}); err == nil {
			t.Fatal("a hint was given before the cards were confirmed")
		}
		for _, c := range commands {
			p.do(c)
		}
		if marked := p.Scene().Prompt.Marks[protocol.Choice]; marked != nil {
			t.Errorf("after %s, %v are still marked", name, marked)
		}
		answer := p.takeOffer("Confirm").Say
		p.isAt(truth)
		if answer.Title != "Can be won" || !offersTo(answer, protocol.Key) || !offersTo(answer, protocol.Hint) || !p.Table.Aided() {
			t.Errorf("after %s the answer is %+v", name, answer)
		}
	}
}

func TestACorrectionLeavesTheOtherPlaceToBeChecked(t *testing.T) {
	p := opening(t, "1.gaps.book.2", "")
	p.do(pictureOf(numbered("book", 13, 1).Position()))
	p.do(protocol.Command{Do: protocol.Tap, From: "r1c1", To: "r2c2"})
	if marked := p.Scene().Prompt.Marks[protocol.Choice]; !slices.Equal(marked, []string{"r2c2"}) {
		t.Errorf("%v are marked", marked)
	}
}

func TestACancelledPictureLeavesTheGameAsItWas(t *testing.T) {
	p := opening(t, gaps, "7H")
	before := p.Table.Fingerprint()
	p.do(pictureOf(numbered("blue-moon", 13, 1).Position()))
	if rules := p.Scene().Setup.Rules; rules != "blue-moon" {
		t.Errorf("a layout with aces has the rules %s", rules)
	}
	if reply := p.takeOffer("Cancel"); !reply.Opened || p.Table.Fingerprint() != before || p.Scene().Mode != protocol.Playing {
		t.Errorf("the table has\n%v", p.Table.Record())
	}
}

func TestAPicturesRulesCanBeChanged(t *testing.T) {
	p := opening(t, "1.gaps.book.2", "")
	p.do(pictureOf(numbered("book", 5, 1).Position()))
	for _, label := range []string{"Rules", "Other rules", "Other rules", "Other rules", "Fewer redeals", "Done", "Confirm"} {
		p.takeOffer(label)
	}
	if left, _ := game.RedealsLeft(p.Table.Position()); p.Table.Setup().Rules != "montana" || left != 1 {
		t.Errorf("the table has\n%v", p.Table.Record())
	}
}

func TestLaterPicturesCatchUpWithMovesUndoingAndARedeal(t *testing.T) {
	elsewhere := numbered("book", 13, 2)
	p := fromPicture(t, elsewhere)
	catchUp := func(says string) {
		t.Helper()
		p.do(pictureOf(elsewhere.Position()))
		p.promptHas(says)
		p.takeOffer("Catch up")
		p.isAt(elsewhere.Position())
	}
	moves, _, err := must(elsewhere.Game().NewPlayer("book")).PlayOut(t.Context(), elsewhere.Position())
	must(0, err)
	playNext := func() { must(0, elsewhere.Play(moves[elsewhere.MoveCount()])) }
	catchUp("as it stands")
	for range 5 {
		playNext()
	}
	catchUp("after 5 moves")
	elsewhere.GoTo(1)
	catchUp("taken back")
	for elsewhere.LastMove() != game.Redeal {
		playNext()
	}
	catchUp("and a redeal")
	if left, _ := game.RedealsLeft(p.Table.Position()); left != 0 || p.Table.Setup().Layout[0][0] != rowsOf(elsewhere.PositionAt(0))[0][0] {
		t.Errorf("it is not the same game after its redeal:\n%v", p.Table.Record())
	}

	other := numbered("book", 13, 3).Position()
	p.do(pictureOf(other))
	p.promptHas("No legal moves lead here")
	p.takeOffer("New game")
	p.isAt(other)
}

func TestAPictureAnswersTheQuestionsOfALayoutOrARedeal(t *testing.T) {
	elsewhere := numbered("montana", 6, 1)
	p := opening(t, "1.gaps.book.2", "")
	p.do(protocol.Command{Do: protocol.Deal, Name: protocol.RealDeal, Setup: game.Setup{Game: "gaps", Rules: "montana"}})
	if !p.takeOffer("Picture").WantsPicture {
		t.Error("no picture is asked for")
	}
	p.do(pictureOf(elsewhere.Position()))
	p.takeOffer("Confirm")
	p.do(protocol.Command{Do: protocol.Play, Move: game.Redeal, Sure: true})
	must(0, elsewhere.Play(game.Redeal))
	p.do(pictureOf(elsewhere.Position()))
	p.promptHas("after a redeal")
	p.takeOffer("Catch up")
	p.isAt(elsewhere.Position())
}
