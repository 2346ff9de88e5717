package cartwheel

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/patience/patience/card"
)

// document holds whole piles: the Hub and the heap from the bottom, and the pack from the top.
type document struct {
	Game   string      `json:"game"`
	Rules  string      `json:"rules"`
	Rim    []card.Card `json:"rim"`
	Hub    []card.Card `json:"hub"`
	Spokes []card.Card `json:"spokes"`
	Heap   []card.Card `json:"heap"`
	Pack   []card.Card `json:"pack,omitzero"`
}

const gameName = "cartwheel"

// MarshalJSON gives game, rules, rim, hub, spokes and heap, or null for the zero value.
func (w Wheel) MarshalJSON() ([]byte, error) { return w.marshal(nil) }

// MarshalJSON gives the wheel's keys, and pack.
func (p Position) MarshalJSON() ([]byte, error) { return p.marshal(p.Pack()) }

func (w *Wheel) marshal(pack []card.Card) ([]byte, error) {
	if w.hubSize == 0 {
		return []byte("null"), nil
	}
	var spokes []card.Card
	for _, suit := range []card.Suit{card.Clubs, card.Hearts, card.Diamonds} {
		spokes = append(spokes, card.New(w.spokes[suit], suit))
	}
	return json.Marshal(document{gameName, w.rules.String(), w.Rim(), w.Hub(), spokes, w.Heap(), pack})
}

// UnmarshalJSON checks the cards as NewWheel does. The rules default to the book's.
func (w *Wheel) UnmarshalJSON(text []byte) error {
	read, doc, err := unmarshal(text)
	if doc != nil && err == nil {
		*w = read
	}
	return err
}

// UnmarshalJSON reads a wheel with its pack.
func (p *Position) UnmarshalJSON(text []byte) error {
	read, doc, err := unmarshal(text)
	switch {
	case doc == nil || err != nil:
		return err
	case doc.Pack == nil:
		return errors.New(`a Position needs its "pack"; without one, read a Wheel`)
	}
	whole, err := read.Imagine(doc.Pack)
	if err == nil {
		*p = whole
	}
	return err
}

func unmarshal(text []byte) (w Wheel, doc *document, err error) {
	err = json.Unmarshal(text, &doc)
	if errors.As(err, new(base64.CorruptInputError)) { // a card is a byte, so text in place of a list is taken for base64
		err = errors.New(`each pile must be a whole list of cards; "replay --json" gives only the top ones, so read the game's record`)
	}
	if doc == nil || err != nil {
		return w, nil, err
	}
	if cmp.Or(doc.Game, gameName) != gameName {
		return w, nil, fmt.Errorf("this is a position of %.40q, not of the Cartwheel", doc.Game)
	}
	rules, err := ParseRules(cmp.Or(doc.Rules, "book"))
	if err == nil {
		w, err = NewWheel(Seen{Rim: doc.Rim, Hub: doc.Hub, Spokes: doc.Spokes, Heap: doc.Heap}, rules)
	}
	return w, doc, err
}
