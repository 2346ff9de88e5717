package patience_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/patience/patience"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
	"github.com/patience/patience/gaps"
)

func TestRealCardsHaveNoPosition(t *testing.T) {
	game, err := patience.ReadCartwheel(strings.NewReader(`patience 2
game cartwheel
rules book
cards real
start QH KS 6S JS 2C 5C 9C QC 5H 7H 4C TD 6C TH 9H 3C TS 8H
moves 2@hub=4D turn=7H 5@spoke
`), "")
	if err != nil || game.Position != nil || len(game.Seen) != 4 || game.Moves[1] != cartwheel.Turn || game.Seen[3].At(5).String() != "7H" {
		t.Errorf("got %+v, %v", game, err)
	}
	if _, err := patience.ReadGaps(strings.NewReader("#1.gaps.book.1"), "montana"); err == nil {
		t.Error("a link was read under other rules than its own")
	}
}

func TestAMidGamePackIsRefusedForWhatItIs(t *testing.T) {
	position, _ := cartwheel.Deal(1, cartwheel.Rules{}).Play(cartwheel.Turn)
	text, _ := json.Marshal(position)
	if _, err := patience.ReadCartwheel(bytes.NewReader(text), ""); err == nil || !strings.Contains(err.Error(), "in mid-game") {
		t.Errorf("got %v", err)
	}
}

func TestASurveyStopsAtItsPlayersErrorAndResumes(t *testing.T) {
	survey := patience.Survey{Deals: "1-40", Out: filepath.Join(t.TempDir(), "mine.jsonl")}
	tired, games := errors.New("tired"), 0
	book := func(game []cartwheel.Wheel) (cartwheel.Move, error) {
		if len(game) == 1 {
			games++
			if games == 11 {
				return 0, tired
			}
		}
		move, _ := coach.Book(game[len(game)-1])
		return move, nil
	}
	if rate, err := survey.Cartwheel(t.Context(), book); !errors.Is(err, tired) || !strings.HasPrefix(err.Error(), "deal 11, move 1: ") || rate.Won+rate.Lost != 10 {
		t.Fatalf("got %+v, %v", rate, err)
	}
	resumed, err := survey.Cartwheel(t.Context(), book)
	if err != nil || games != 41 {
		t.Fatalf("%d games were begun: %v", games, err)
	}
	survey.Out = ""
	if whole, err := survey.Cartwheel(t.Context(), book); err != nil || whole != resumed || whole.Won == 0 {
		t.Errorf("one run gives %+v, and two gave %+v: %v", whole, resumed, err)
	}
}

func TestAPlayerThatCirclesOrResignsLosesTheGame(t *testing.T) {
	type player = func(game []gaps.Tableau) (gaps.Move, error)
	longest := 0
	circles := func(game []gaps.Tableau) (gaps.Move, error) {
		longest = max(longest, len(game))
		return game[len(game)-1].Moves()[0], nil // the first legal move comes to pass a 2 to and fro
	}
	resigns := func([]gaps.Tableau) (move gaps.Move, err error) { return move, patience.ErrResign }
	for i, play := range []player{circles, resigns} {
		rate, err := patience.Survey{Deals: "1-5"}.Gaps(t.Context(), play)
		if err != nil || rate.Lost != 5 || (rate.Circled > 0) != (i == 0) {
			t.Errorf("got %+v and %v", rate, err)
		}
	}
	if longest != 10_000 {
		t.Errorf("the longest game had %d moves", longest)
	}
}

func TestTheZeroGameIsRefusedAndAGameIsNotChangedByPlay(t *testing.T) {
	var none patience.Game[gaps.Tableau, gaps.Position, gaps.Move]
	_, played := none.Play(gaps.Redeal)
	_, reviewed := none.Review(t.Context())
	_, weighed := none.Choices(t.Context())
	if played == nil || reviewed == nil || weighed == nil || none.WriteRecord(new(bytes.Buffer)) == nil || none.Link() != "" {
		t.Error("the zero Game was taken for a game")
	}

	start, err := patience.Gaps.Deal(1, "")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := start.Play(start.Position.Moves()[0], gaps.Redeal); err == nil || start.Link() != "1.gaps.book.1" {
		t.Errorf("an early redeal gave %v, and left %s", err, start.Link())
	}
}
