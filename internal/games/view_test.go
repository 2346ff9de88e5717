package games_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

func spellings(moves []game.Move) (spelled []string) {
	for _, move := range moves {
		spelled = append(spelled, move.Move)
	}
	return spelled
}

func placeIn(view game.View, id string) game.Place {
	return view.Places[slices.IndexFunc(view.Places, func(p game.Place) bool { return p.ID == id })]
}

func TestTheViewOffersExactlyTheLegalMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyGame(t).Position()
		view := p.View(game.Aids{})
		if !slices.Equal(spellings(view.Moves), p.Legal()) {
			t.Fatalf("the view offers %v, not %v", view.Moves, p.Legal())
		}
		if (view.Outcome == game.Lost) != (view.Outcome != game.Won && len(view.Moves) == 0) {
			t.Fatalf("the game is %s with the moves %v", view.Outcome, view.Moves)
		}
		cardMoves := slices.DeleteFunc(view.Moves, func(m game.Move) bool { return m.From == "" })
		if view.Stuck != (view.Outcome != game.Won && len(cardMoves) == 0) {
			t.Fatalf("stuck is %t with the moves %v", view.Stuck, cardMoves)
		}
		for _, move := range cardMoves {
			after := must(p.Play(move.Move)).After.View(game.Aids{})
			if moved := placeIn(view, move.From).Card; moved != card.None && placeIn(after, move.To).Card != moved {
				t.Fatalf("%+v did not take %v there", move, moved)
			}
			if placeIn(view, move.To).Dead || placeIn(after, move.From).Wants != move.Opens {
				t.Fatalf("%+v goes to %+v and leaves %+v", move, placeIn(view, move.To), placeIn(after, move.From))
			}
		}
	})
}

func TestEveryTapOrDragIsALegalMoveOrGetsAReason(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyGame(t).Position()
		view := p.View(game.Aids{})
		check := func(from, to string, meant func(game.Move) bool) {
			want := spellings(slices.DeleteFunc(slices.Clone(view.Moves), func(m game.Move) bool { return !meant(m) }))
			got, err := p.Attempt(from, to)
			refusal, refused := words.RefusalIn(err)
			if !slices.Equal(spellings(got), want) || refused != (want == nil) || refused && strings.Contains(err.Error(), "--") {
				t.Fatalf("%q to %q gives %v, %v; want %v", from, to, got, err, want)
			}
			for i := 0; refused && i < len(refusal.InTheWay); i++ {
				placeIn(view, refusal.InTheWay[i].ID()) // panics unless the place exists
			}
		}
		dragged := rapid.SampledFrom(view.Places).Draw(t, "dragged").ID
		for _, place := range view.Places {
			tap := func(m game.Move) bool { return m.From == place.ID || m.To == place.ID && m.From != "pack" }
			check(place.ID, "", tap)
			check("", place.ID, tap)
			if place.ID != dragged {
				check(dragged, place.ID, func(m game.Move) bool { return m.From == dragged && m.To == place.ID })
			}
		}
	})
}

func TestARefusedAttemptPointsAtWhatIsInTheWay(t *testing.T) {
	gaps1, wheel1 := game.Setup{Game: "gaps", Deal: 1}, game.Setup{Game: "cartwheel", Deal: 1}
	strict := game.Setup{Game: "cartwheel", Rules: "book+strict-heap", Deal: 1}
	for _, c := range []struct {
		game           *record.Table
		from, to, want string
	}{
		{open(gaps1), "r1c3", "r1c2", "the gap after 6♥ takes 7♥ [r4c11]"},
		{open(gaps1), "r1c3", "", "Q♠ goes after J♠, but 8♣ is there [r3c10]"},
		{open(gaps1), "r1c4", "", "2♦ goes to a gap in the first column, and there is none [r1c1 r2c1 r3c1 r4c1]"},
		{open(gaps1), "r1c2", "r1c10", "row 1, column 2 is a gap, with no card to move [r1c2]"},
		{open(gaps1), "r1c1", "r5c1", `this table has no place called "r5c1" []`},
		{open(gaps1), "", "", `this table has no place called "" []`},
		{open(wheel1), "", "", `this table has no place called "" []`},
		{open(wheel1), "rim1", "spokeS", `this table has no place called "spokeS" []`},
		{open(wheel1), "rim1", "", "Q♥ fits nowhere yet: the Hub takes any king, and its Spoke takes 2♥ [hub spokeH]"},
		{open(wheel1), "rim3", "", "the Hub shows A♠ and takes any king, not 6♠ [hub]"},
		{open(wheel1), "rim5", "spokeH", "a Spoke takes only its own suit; 2♣ belongs to the Spoke of clubs [spokeH]"},
		{open(wheel1), "rim5", "rim6", "a card goes only to the Hub or to its Spoke []"},
		{open(wheel1), "", "spokeH", "the Spoke of hearts takes 2♥, and none is on show []"},
		{open(wheel1), "hub", "rim1", "cards never come back from the Hub or a Spoke []"},
		{open(wheel1), "pack", "hub", "the pack's top card must first be turned onto the heap []"},
		{open(strict, "turn"), "rim5", "", "the heap's K♣ fits, and these rules say it must be played first [heap]"},
	} {
		_, err := c.game.Position().Attempt(c.from, c.to)
		if refusal, ok := words.RefusalIn(err); !ok || fmt.Sprint(err, " ", finding.IDs(refusal.InTheWay)) != c.want {
			t.Errorf("%q to %q: got %#v, want %s", c.from, c.to, err, c.want)
		}
	}
}

func TestARedealAsksFirstOnlyWhileACardCanMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		view := anyGame(t).Position().View(game.Aids{})
		for _, move := range view.Moves {
			if (move.Confirm != "") != (move.Move == "redeal" && !view.Stuck) {
				t.Fatalf("%+v is offered among %v", move, view.Moves)
			}
		}
	})
}

// stackedWheel deals those cards first, and the others as they lie in a numbered deal.
func stackedWheel(first string, deal uint32) game.Setup {
	start := cartwheel.Deal(deal, cartwheel.Rules{})
	cards := slices.Concat(start.Rim(), start.Pack())
	for i, word := range strings.Fields(first) {
		j := i + slices.Index(cards[i:], must(card.Parse(word)))
		cards[i], cards[j] = cards[j], cards[i]
	}
	return game.Setup{Game: "cartwheel", Layout: [][]card.Card{cards[:cartwheel.RimSize], cards[cartwheel.RimSize:]}}
}

// Played in order, this rim's first 13 cards leave the Hub wanting a king, with K♦ already on it.
const (
	trapRim   = "KD QS JS TS 9S 8S 7S 6S 5S 4S 3S 2H AS KD KH 2C 7C 7D"
	trapMoves = "1@hub 2@hub 3@hub 4@hub 5@hub 6@hub 7@hub 8@hub 9@hub 10@hub 11@hub 12@hub 13@hub"
)

func TestACardThatFitsTwiceIsNotSentByGuess(t *testing.T) {
	p := open(stackedWheel(trapRim, 1), strings.Fields(trapMoves)[:11]...).Position()
	if got := spellings(must(p.Attempt("rim12", ""))); !slices.Equal(got, []string{"12@hub", "12@spoke"}) {
		t.Errorf("a tap on 2♥ offers %v", got)
	}
}

func TestTheLedgerAndTheWarningShowOnlyWhenAskedFor(t *testing.T) {
	p := open(stackedWheel(trapRim, 1), strings.Fields(trapMoves)...).Position()
	warned := func(view game.View) []string {
		return spellings(slices.DeleteFunc(view.Moves, func(m game.Move) bool { return m.Confirm == "" }))
	}
	if bare := p.View(game.Aids{}); bare.Ledger != nil || warned(bare) != nil {
		t.Errorf("an unaided view gives the trap away: %+v", bare)
	}
	aided := p.View(game.Aids{Ledger: true, Warning: true})
	if ledger, warnings := fmt.Sprintf("%v", aided.Ledger), warned(aided); ledger != "[2H KD]" || !slices.Equal(warnings, []string{"14@hub"}) {
		t.Errorf("the ledger is %s, with warnings on %v", ledger, warnings)
	}
}

func TestNeitherTheViewNorAHintDependsOnHiddenCards(t *testing.T) {
	rows := open(game.Setup{Game: "gaps", Deal: 3, Ranks: 6}).Position().Cards(false)["rows"].([][]card.Card)
	for _, twins := range [][2]game.Setup{
		{stackedWheel(trapRim, 1), stackedWheel(trapRim, 2)},
		{{Game: "gaps", Rules: "montana", Deal: 1, Layout: rows}, {Game: "gaps", Rules: "montana", Deal: 2, Layout: rows}},
	} {
		var shown [2][]any
		for i, setup := range twins {
			table := open(setup)
			shown[i] = []any{
				table.Position().View(game.Aids{Ledger: true, Warning: true}), table.Position().Cards(false),
				must(analysis.Advise(t.Context(), table.Game().NewCoach(), table)),
			}
		}
		if !reflect.DeepEqual(shown[0], shown[1]) {
			t.Errorf("games that look alike are shown as\n%v and\n%v", shown[0], shown[1])
		}
	}
}
