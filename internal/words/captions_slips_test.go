package words

import (
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

func TestACardThatLeftTooSoonIsToldWithTheGainAndTheWayThere(t *testing.T) {
	four, five, ten := card.New(4, card.Clubs), card.New(5, card.Clubs), card.New(10, card.Clubs)
	jack, king := card.New(card.Jack, card.Hearts), card.New(card.King, card.Hearts)
	slip := finding.Finding{
		Fact: finding.WaitsForHigher{Card: four, Higher: five, Frees: finding.WantedGap{For: jack}},
		Drawing: finding.Drawing{
			Move:  finding.Move{Spelling: "4C", Card: four, To: finding.CellAt(0, 2)},
			Right: []string{"KH", "TC", "5C"},
		},
	}
	better := finding.Move{Spelling: "KH", Card: king, To: finding.CellAt(3, 12)}

	got := CaptionSlip(slip, better, Surroundings{RightOf: map[card.Card]card.Card{four: ten}})

	if want := "4♣ was the mistake: it must stay until 5♣ can replace 10♣ on its right, to make room for J♥. Play K♥ instead."; got.Text != want {
		t.Errorf("the caption is %q, not %q", got.Text, want)
	}
	if want := "That takes 3 moves, which begin with K♥. A full search shows: K♥ wins, 4♣ cannot without a redeal."; got.Footnote != want {
		t.Errorf("the footnote is %q, not %q", got.Footnote, want)
	}
	if want := []card.Card{five, ten, jack}; !slices.Equal(got.Names, want) {
		t.Errorf("the marked cards are %v, not %v", got.Names, want)
	}
}
