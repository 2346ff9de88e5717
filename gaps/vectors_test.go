package gaps_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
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

func TestNumberedDeals(t *testing.T) {
	for _, line := range linesOf("testdata/deals.tsv")[1:] {
		fields := strings.Split(line, "\t")
		number := uint32(must(strconv.ParseUint(fields[1], 10, 32)))
		if got := must(gaps.Deal(number, gaps.Book(), gaps.MaxRanks)).String(); got != fields[2] {
			t.Errorf("deal %d is\n%s, not\n%s", number, got, fields[2])
		}
	}
}

func TestRecordedGames(t *testing.T) {
	for _, line := range append(linesOf("testdata/games.jsonl"), linesOf("testdata/moon-games.jsonl")...) {
		var want struct {
			Rules, Outcome string
			Deal           uint32
			Ranks          int
			Moves, Legal   []gaps.Move
			Rows           [][]card.Card
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		t.Run(fmt.Sprint(want.Rules, "/", want.Ranks, "/", want.Deal), func(t *testing.T) {
			start := must(gaps.Deal(want.Deal, must(gaps.ParseRules(want.Rules)), want.Ranks))
			end := must(start.Replay(want.Moves))
			if end.Rules().String() != want.Rules || !reflect.DeepEqual(end.Cards(), want.Rows) {
				t.Errorf("got %v under %v, want %v", end, end.Rules(), want.Rows)
			}
			if end.Won() != (want.Outcome == "won") || end.Lost() != (want.Outcome == "lost") {
				t.Errorf("won %t and lost %t, but the game is %s", end.Won(), end.Lost(), want.Outcome)
			}
			legal := end.Moves()
			slices.Sort(legal)
			slices.Sort(want.Legal)
			if !slices.Equal(legal, want.Legal) {
				t.Errorf("the legal moves are %v, not %v", legal, want.Legal)
			}
		})
	}
}

func rowsOf(text string) (rows [][]card.Card) {
	for line := range strings.SplitSeq(text, "/") {
		var row []card.Card
		for word := range strings.FieldsSeq(line) {
			row = append(row, must(card.Parse(word)))
		}
		rows = append(rows, row)
	}
	return rows
}

// The book's diagram is lost, so this is a blocked tableau with the runs that its text names.
func TestTheBooksExample(t *testing.T) {
	blocked := must(gaps.New(rowsOf(`
		2D 3D 9H 6C QS 4D JC 8D TH 7C 9S KH -- /
		2C 3C 4C JD 7H TS 5D QC KS -- 6H 9D 8C /
		2S 3S 4S 5S 6S 7S QH KD -- 5C TD 8H JS /
		2H 3H 4H 5H 8S 6D TC JH QD 9C 7D KC --`), gaps.Book(), 1))
	if !slices.Equal(blocked.Moves(), []gaps.Move{gaps.Redeal}) || blocked.Lost() {
		t.Fatalf("the moves are %v, not just the redeal", blocked.Moves())
	}
	after, stayed := must(blocked.Play(gaps.Redeal)), 0
	for row, kept := range rowsOf("2D 3D -- / 2C 3C 4C -- / 2S 3S 4S 5S 6S 7S -- / 2H 3H 4H 5H --") {
		if got := after.Cards()[row][:len(kept)]; !slices.Equal(got, kept) {
			t.Errorf("row %d begins %v, not %v", row+1, got, kept)
		}
		stayed += after.Runs()[row]
	}
	if stayed != 15 || after.RedealsLeft() != 0 {
		t.Errorf("%d cards stayed and %d redeals are left, not 15 and 0", stayed, after.RedealsLeft())
	}
}
