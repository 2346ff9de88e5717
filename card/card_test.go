package card_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/patience/patience/card"
)

func TestEverySpellingOfACardReadsBack(t *testing.T) {
	pack := card.Pack(card.King)
	if len(pack) != 52 || !slices.IsSorted(pack) {
		t.Fatalf("the pack is %v", pack)
	}
	for _, c := range append(pack, card.None) {
		for _, text := range []string{c.String(), c.Symbol()} {
			if got, err := card.Parse(text); got != c || err != nil {
				t.Errorf("Parse(%q) = %v, %v", text, got, err)
			}
		}
		if c.Valid() && card.New(c.Rank(), c.Suit()) != c {
			t.Errorf("%v is not its rank and suit", c)
		}
	}
}

func TestParseTakesWhatPeopleType(t *testing.T) {
	for _, text := range []string{"TH", "th", "10h", "XH", "x♥", "10♡", "10♥\uFE0F", "T❤\uFE0F"} {
		if got, err := card.Parse(text); got != card.New(10, card.Hearts) || err != nil {
			t.Errorf("Parse(%q) = %v, %v", text, got, err)
		}
	}
}

func TestParseRefusesWhatIsNoCard(t *testing.T) {
	for _, text := range []string{"", "H", "7", "1H", "0H", "11H", "7X", "H7", " 7H", "7HH", "\xffH", "7\xff", "\uFE0F", "7ſ"} {
		if got, err := card.Parse(text); err == nil {
			t.Errorf("Parse(%q) = %v", text, got)
		}
	}
}

func TestNames(t *testing.T) {
	for c, want := range map[card.Card]string{
		card.New(card.Ace, card.Clubs):     "ace of clubs",
		card.New(10, card.Hearts):          "10 of hearts",
		card.New(card.Jack, card.Spades):   "jack of spades",
		card.New(card.King, card.Diamonds): "king of diamonds",
		card.None:                          "no card",
	} {
		if c.Name() != want {
			t.Errorf("%v is called %q, not %q", c, c.Name(), want)
		}
	}
}

func TestJSON(t *testing.T) {
	const text = `["TH","--"]`
	var cards []card.Card
	if err := json.Unmarshal([]byte(text), &cards); err != nil {
		t.Fatal(err)
	}
	if got, _ := json.Marshal(cards); string(got) != text {
		t.Errorf("%s came back as %s", text, got)
	}
}

func TestShuffleOnlyReordersACopy(t *testing.T) {
	for seed := range uint32(53) {
		cards := card.Pack(card.King)[:seed]
		dealt := card.Shuffle(cards, seed)
		if !slices.IsSorted(cards) || !slices.Equal(slices.Sorted(slices.Values(dealt)), cards) {
			t.Errorf("seed %d deals %v from %v", seed, dealt, cards)
		}
	}
}
