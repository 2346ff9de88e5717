package game

import (
	"slices"
	"strconv"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

// Aids are the optional helps that change what a View shows.
type Aids struct {
	Ledger  bool `json:"ledger"`  // which cards the Hub has taken
	Warning bool `json:"warning"` // a word before a move that is legal but ruinous
}

// View is all that a face needs to draw a position and offer its moves, so that no face knows a rule.
type View struct {
	Shape   Shape   `json:"shape"`
	Outcome Outcome `json:"outcome"`
	// Places keep their order and IDs through a game. Gaps has "r1c1" to "r4c13", row by row.
	// The Cartwheel has "rim1" to "rim18", "hub", "spokeC", "spokeH", "spokeD", "heap" and "pack".
	Places   []Place     `json:"places"`
	Columns  int         `json:"columns,omitempty"` // the width of a Grid
	Aces     bool        `json:"aces,omitempty"`    // a Grid begins with a column of aces, "r1c0" to "r4c0", which has no number
	DealMove string      `json:"dealMove"`          // the move that needs no card chosen, legal or not: "redeal" or "turn"
	Moves    []Move      `json:"moves"`
	Stuck    bool        `json:"stuck"` // not won, and no card can move; a redeal may still be open
	Counters []Counter   `json:"counters"`
	Ledger   []card.Card `json:"ledger,omitzero"` // in pack order; only with Aids.Ledger
	Readout  []string    `json:"readout"`         // the gaps or the playable cards, in sentences
}

// Shape is how a game's places lie. A face has one drawing for each.
type Shape string

// The shapes.
const (
	Grid  Shape = "grid"
	Wheel Shape = "wheel"
)

// PlaceKind is the part that a place has in its shape.
type PlaceKind string

// A Grid has only cells, and a Wheel the others.
const (
	Cell  PlaceKind = "cell"
	Rim   PlaceKind = "rim"
	Hub   PlaceKind = "hub"
	Spoke PlaceKind = "spoke"
	Heap  PlaceKind = "heap"
	Pack  PlaceKind = "pack"
)

// ColumnLabels names the columns of a Grid, as its places' names count them.
func (v View) ColumnLabels() (labels []string) {
	if v.Aces {
		labels = append(labels, "")
	}
	for number := 1; len(labels) < v.Columns; number++ {
		labels = append(labels, strconv.Itoa(number))
	}
	return labels
}

// Place returns the place with that ID, or the zero Place.
func (v View) Place(id string) Place {
	if i := slices.IndexFunc(v.Places, func(p Place) bool { return p.ID == id }); i >= 0 {
		return v.Places[i]
	}
	return Place{}
}

// NewPlace returns a place that shows a card, or is empty.
func NewPlace(at finding.Place, shown card.Card) Place {
	place := Place{ID: at.ID(), Kind: PlaceKind(at.Area), Name: words.Place(at), Card: shown}
	if shown != card.None {
		place.Count = 1
	}
	return place
}

// Place is a cell of a grid, or a pile.
type Place struct {
	ID      string    `json:"id"`
	Kind    PlaceKind `json:"kind"`
	Label   string    `json:"label,omitempty"`   // one word for a place in a Wheel, as moves spell it: "7", "heap"
	Name    string    `json:"name"`              // as it is spoken: "row 2, column 7"
	Card    card.Card `json:"card"`              // the one on show
	Count   int       `json:"count"`             // how many lie here; with no Card, they are face down
	Settled bool      `json:"settled,omitempty"` // part of a run
	Dead    bool      `json:"dead,omitempty"`    // a gap that nothing fits
	Wants   string    `json:"wants,omitempty"`   // what goes here next: "8♣", "any 2"
	Lower   string    `json:"lower,omitempty"`   // where the card's neighbours in rank are
	Higher  string    `json:"higher,omitempty"`
}

// IsFoundation reports whether cards are built here, never to leave.
func (p Place) IsFoundation() bool { return p.Kind == Hub || p.Kind == Spoke }

// Move is a legal move, and what it does on the table.
type Move struct {
	Move    string `json:"move"`
	From    string `json:"from,omitempty"` // place IDs; both are empty for a redeal
	To      string `json:"to,omitempty"`
	Label   string `json:"label"`             // for a choice or a button: "2♥ to row 3", "Redeal"
	Confirm string `json:"confirm,omitempty"` // a question to ask before playing it
	Opens   string `json:"opens,omitempty"`   // what the gap that it leaves would take, as in Place.Wants
}

// NewMove returns a legal move as a face offers it.
func NewMove(m finding.Move) Move {
	return Move{Move: m.Spelling, From: m.From.ID(), To: m.To.ID(), Label: words.MoveLabel(m)}
}

// Counter is a figure shown beside the table, such as "Redeals left".
type Counter struct {
	Label string `json:"label"`
	Value int    `json:"value"`
	Of    int    `json:"of,omitempty"`
}
