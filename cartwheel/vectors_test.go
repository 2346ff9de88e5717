package cartwheel_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// The files in testdata come from a second implementation of the rules.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func linesOf(path string) []string {
	return strings.Split(strings.TrimSpace(string(must(os.ReadFile(path)))), "\n")
}

func parseAll[T any](text string, parse func(string) (T, error)) (values []T) {
	for word := range strings.FieldsSeq(text) {
		values = append(values, must(parse(word)))
	}
	return values
}

func TestNumberedDeals(t *testing.T) {
	for _, line := range linesOf("testdata/deals.tsv")[1:] {
		fields := strings.Split(line, "\t")
		rim, pack, _ := strings.Cut(fields[2], "/")
		got := cartwheel.Deal(uint32(must(strconv.ParseUint(fields[1], 10, 32))), cartwheel.Rules{})
		if !slices.Equal(got.Rim(), parseAll(rim, card.Parse)) || !slices.Equal(got.Pack(), parseAll(pack, card.Parse)) {
			t.Errorf("deal %s is\n%v %v, not\n%s", fields[1], got.Rim(), got.Pack(), fields[2])
		}
	}
}

func TestRecordedGames(t *testing.T) {
	for _, line := range linesOf("testdata/games.jsonl") {
		var want struct {
			Rules, Outcome string
			Deal           uint32
			Moves, Legal   []cartwheel.Move
			Rim            []card.Card
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		t.Run(fmt.Sprint(want.Rules, "/", want.Deal), func(t *testing.T) {
			end := must(cartwheel.Deal(want.Deal, must(cartwheel.ParseRules(want.Rules))).Replay(want.Moves))
			if end.Rules().String() != want.Rules || !slices.Equal(end.Rim(), want.Rim) {
				t.Errorf("got %v under %v, want %v", end.Rim(), end.Rules(), want.Rim)
			}
			if end.Won() != (want.Outcome == "won") || end.Lost() != (want.Outcome == "lost") {
				t.Errorf("won %t and lost %t, but the game is %s", end.Won(), end.Lost(), want.Outcome)
			}
			slices.Sort(want.Legal)
			if !slices.Equal(slices.Sorted(slices.Values(end.Moves())), want.Legal) {
				t.Errorf("the legal moves are %v, not %v", end.Moves(), want.Legal)
			}
		})
	}
}

// stacked deals those cards first, and the others after them in pack order.
func stacked(first, rules string) cartwheel.Position {
	cards, pack := parseAll(first, card.Parse), card.Pack(card.King)
	rest := slices.Concat(pack[4:], pack)
	for _, c := range cards {
		i := slices.Index(rest, c)
		rest = slices.Delete(rest, i, i+1)
	}
	cards = append(cards, rest...)
	return must(cartwheel.New(cards[:cartwheel.RimSize], cards[cartwheel.RimSize:], must(cartwheel.ParseRules(rules))))
}

func after(p cartwheel.Position, moves string) cartwheel.Position {
	return must(p.Replay(parseAll(moves, cartwheel.ParseMove)))
}

// The book's diagram is lost, so this rim holds the cards that its text names.
func TestTheBooksExample(t *testing.T) {
	start := stacked("KD QH JS TD TH 9C 8H 8C 2H 3H 2D", "book")
	for ten, tenAt := range map[string]string{"TD": "4", "TH": "5"} {
		for eight, eightAt := range map[string]string{"8H": "7", "8C": "8"} {
			end := after(start, "1@hub 2@hub 3@hub "+tenAt+"@hub 6@hub "+eightAt+"@hub 9@spoke 10@spoke 11@spoke")
			if want := parseAll("AS KD QH JS "+ten+" 9C "+eight, card.Parse); !slices.Equal(end.Hub(), want) {
				t.Errorf("the Hub is %v, not %v", end.Hub(), want)
			}
			if end.Spoke(card.Hearts) != 3 || end.Spoke(card.Diamonds) != 2 || end.Spoke(card.Clubs) != card.Ace {
				t.Errorf("the Spokes are wrong after %v", end.Hub())
			}
		}
	}
}

func TestEachRuleSetFillsAVacancyItsOwnWay(t *testing.T) {
	const rimThenPack = "KD QH 5C 5C 5H 5H 5S 5S 5D 5D 6C 6C 6H 6H 6S 6S 6D 6D 7C 8C"
	wholePack := strings.Repeat("turn ", cartwheel.PackSize)
	for _, c := range []struct{ rules, moves, want string }{
		{"book", "1@hub", "7C"},
		{"book", "turn 1@hub", "7C"},
		{"pack-first", "turn 1@hub", "8C"},
		{"pack-only", "turn 1@hub", "8C"},
		{"pack-first", wholePack + "1@hub", "KD"},
		{"pack-only", wholePack + "1@hub", "--"},
	} {
		if got := after(stacked(rimThenPack, c.rules), c.moves).At(1); got.String() != c.want {
			t.Errorf("%s, after %.20s: the vacancy has %v, not %s", c.rules, c.moves, got, c.want)
		}
	}
}
