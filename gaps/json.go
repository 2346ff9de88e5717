package gaps

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/patience/patience/card"
)

// document has the keys of the program's own JSON, so each reads the other's.
type document struct {
	Game        string        `json:"game"`
	Rules       string        `json:"rules"`
	Deal        *uint32       `json:"deal,omitempty"`
	Real        bool          `json:"real,omitempty"`
	Rows        [][]card.Card `json:"rows"`
	RedealsLeft *int          `json:"redeals_left"`
}

const gameName = "gaps"

// MarshalJSON gives game, rules, rows and redeals_left, or null for the zero value.
func (t Tableau) MarshalJSON() ([]byte, error) { return t.marshal(nil) }

// MarshalJSON gives the tableau's keys, and deal.
func (p Position) MarshalJSON() ([]byte, error) { return p.marshal(&p.deal) }

func (t *Tableau) marshal(deal *uint32) ([]byte, error) {
	if t.ranks == 0 {
		return []byte("null"), nil
	}
	return json.Marshal(document{gameName, t.rules.String(), deal, false, t.Cards(), new(t.RedealsLeft())})
}

// UnmarshalJSON checks the cards as New does. The rules default to the book's, with every redeal left.
func (t *Tableau) UnmarshalJSON(text []byte) error {
	read, doc, err := unmarshal(text)
	if doc != nil && err == nil {
		*t = read
	}
	return err
}

// UnmarshalJSON reads a tableau with its deal number.
func (p *Position) UnmarshalJSON(text []byte) error {
	read, doc, err := unmarshal(text)
	switch {
	case doc == nil || err != nil:
		return err
	case doc.Deal == nil:
		return errors.New(`a Position needs a "deal" for its redeals; without one, read a Tableau`)
	case doc.Real && read.RedealsLeft() > 0:
		return errors.New("nobody knows what a redeal of real cards will bring, so read a Tableau")
	}
	*p = read.Imagine(*doc.Deal)
	return nil
}

func unmarshal(text []byte) (t Tableau, doc *document, err error) {
	if err := json.Unmarshal(text, &doc); doc == nil || err != nil {
		return t, nil, err
	}
	if cmp.Or(doc.Game, gameName) != gameName {
		return t, nil, fmt.Errorf("this is a position of %.40q, not of Gaps", doc.Game)
	}
	rules, err := ParseRules(cmp.Or(doc.Rules, "book"))
	if err != nil {
		return t, nil, err
	}
	p, err := New(doc.Rows, rules, 0)
	if err != nil {
		return t, nil, err
	}
	t, err = p.WithRedealsLeft(*cmp.Or(doc.RedealsLeft, &rules.Redeals))
	return t, doc, err
}
