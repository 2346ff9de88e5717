package cartwheel_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

func TestAnIllegalMoveSaysWhy(t *testing.T) {
	const rimThenPack = "KD 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC KC 2S 5H 6H 7H 2H"
	wholePack := strings.Repeat("turn ", cartwheel.PackSize)
	clubs := "2@spoke 3@spoke 4@spoke 5@spoke 6@spoke 7@spoke 8@spoke 9@spoke 10@spoke 11@spoke 12@spoke 13@spoke"
	for _, c := range []struct{ rules, played, move, want string }{
		{"book", "", "16@hub", "the Hub shows A♠ and takes any king, not 5♥"},
		{"book", "", "16@spoke", "the Spoke of hearts takes 2♥ next, not 5♥"},
		{"book", "", "15@spoke", "spades have no Spoke; they all go to the Hub"},
		{"book", "", "heap@hub", "the heap is empty"},
		{"book", clubs, "14@spoke", "the Spoke of clubs is complete"},
		{"book", wholePack, "turn", "the pack is used up, and there is only one pass"},
		{"pack-only", wholePack + "1@hub", "1@hub", "rim place 1 is empty"},
		{"book+strict-heap", "turn", "1@hub", "the heap's 2♥ fits, and these rules say it must be played first"},
		{"book+strict-heap", "turn", "turn", "the heap's 2♥ fits, and these rules say it must be played first"},
	} {
		before := after(stacked(rimThenPack, c.rules), c.played)
		got, err := before.Play(must(cartwheel.ParseMove(c.move)))
		if refusal, ok := errors.AsType[*cartwheel.MoveError](err); !ok || refusal.Reason != c.want || got != before {
			t.Errorf("%s under %s: got %v, want %s", c.move, c.rules, err, c.want)
		}
	}
}

func TestTheSecondCopyMayGoToTheHub(t *testing.T) {
	const downToTheAce = "1@hub 2@hub 3@hub 4@hub 5@hub 6@hub 7@hub 8@hub 9@hub 10@hub 11@hub 12@hub 13@hub"
	p := after(stacked("KD QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS KD KH QS", "book"), downToTheAce)
	if !p.Doubles(p.At(14)) || p.Doubles(p.At(15)) || p.Doubles(p.At(16)) {
		t.Errorf("only K♦ doubles a card of %v", p.Hub())
	}
	if after(p, "14@hub").Lost() {
		t.Error("the game is shown as lost while it has moves")
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestFaultyInputNamesItsCause(t *testing.T) {
	p := cartwheel.Deal(1, cartwheel.Rules{})
	for want, err := range map[string]error{
		`"7" is not a move; moves look like 7@hub, heap@spoke or turn`:                   errorOf(cartwheel.ParseMove("7")),
		`the rim's places run from 1 to 18, not 19`:                                      errorOf(cartwheel.ParseMove("19@hub")),
		`no Cartwheel rules are called "basic"; choose from book, pack-first, pack-only`: errorOf(cartwheel.ParseRules("basic")),
		`no Cartwheel option is called "any-time"; the only one is strict-heap`:          errorOf(cartwheel.ParseRules("book+any-time")),
		`the rim and the pack have 18 and 82 cards, not 18 and 0`:                        errorOf(cartwheel.New(p.Rim(), nil, p.Rules())),
		`the rim and the pack must hold one of each ace and two of every other card`:     errorOf(cartwheel.New(make([]card.Card, 18), p.Pack(), p.Rules())),
		`the pack must hold exactly the unseen cards`:                                    errorOf(p.Imagine(p.Pack()[1:])),
		`move 1 (heap@hub): the heap is empty`:                                           errorOf(p.Replay(parseAll("heap@hub", cartwheel.ParseMove))),
	} {
		if fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
