package words

import (
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

func TestACardThatLeftTooSoonIsToldWithTheGainAndTheWayThere(t *testing.T) {
	club := func(rank card.Rank) card.Card { return card.New(rank, card.Clubs) }
	heart := func(rank card.Rank) card.Card { return card.New(rank, card.Hearts) }
	move := func(c card.Card) finding.Move {
		return finding.Move{Spelling: c.String(), Card: c, To: finding.CellAt(1, 5)}
	}
	slip := finding.Finding{
		Fact:    finding.WaitsForHigher{Card: club(4), Higher: club(5), Frees: finding.WantedGap{For: heart(card.Jack)}},
		Drawing: finding.Drawing{Move: move(club(4))},
	}
	way := []finding.Move{move(heart(card.King)), move(club(10)), move(club(5))}

	got := CaptionSlip(slip, way[0], Surroundings{
		RightWay: way,
		RightOf:  map[card.Card]card.Card{club(4): club(10)},
		LeftOf:   map[card.Card]card.Card{club(5): heart(10)},
	})

	want := "4♣ was the mistake: it must stay until 5♣ can replace 10♣ on its right, so that J♥ can follow 10♥. Play K♥ instead."
	if got.Text != want {
		t.Errorf("the caption is %q, not %q", got.Text, want)
	}
	if !strings.HasPrefix(got.Footnote, "Then play 10♣ and 5♣.") {
		t.Errorf("the footnote %q does not give the rest of the way", got.Footnote)
	}
	if !slices.Equal(got.Chain, way) {
		t.Errorf("the numbered moves are %v, not %v", got.Chain, way)
	}
	if marked := []card.Card{club(5), club(10), heart(card.Jack), heart(10)}; !slices.Equal(got.Names, marked) {
		t.Errorf("the marked cards are %v, not %v", got.Names, marked)
	}
}
