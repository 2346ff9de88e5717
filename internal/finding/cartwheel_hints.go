package finding

import "github.com/patience/patience/card"

// These facts are the Cartwheel coach's reasons for a move. Each can be checked on the table.

// WinsAnyPack is a move that wins in whatever order the last cards of the pack come.
type WinsAnyPack struct{ PackLeft int }

// WinsInTheOpen is the first move of a win, with no card hidden.
type WinsInTheOpen struct{ Moves int }

// PlaysOn is a move that is given when there is no win to play for.
type PlaysOn struct {
	Doubled card.Card // a card that the Hub has both copies of, if that is why
	Proved  bool      // every card is known, and a search found that nothing wins
}

// HeapGoesFirst is the heap's top card, under rules that force it.
type HeapGoesFirst struct{ Card card.Card }

// Builds is a card that goes to the Hub or to its Spoke, explained by where its other copy is.
type Builds struct {
	Card   card.Card
	To     Place
	Twin   Place    // a spade's is not given, as both go to the Hub
	LetsIn HeapCard // the heap's card that fills its place on the rim, if any
}

// NothingFits is a turn with no build to choose instead.
type NothingFits struct{}

// KeptForSpoke is a turn that passes over a card that would be the Hub's second copy.
type KeptForSpoke struct{ Card card.Card }

// MoreUsefulLater is a turn that passes over a card that fits.
type MoreUsefulLater struct {
	Card  card.Card
	At    Place
	OnRim card.Card // a card of the rim that the Hub can safely take in place of the heap's, if any
}

// SavesRimPlace is a turn that passes over a card whose place on the rim would go to the heap's top card.
type SavesRimPlace struct {
	Card    card.Card
	HeapTop HeapCard
}

// TurnsToLook is a turn that passes over a card whose place on the rim would go to a card not yet seen.
type TurnsToLook struct{ Card card.Card }

func (WinsAnyPack) fact()     {}
func (WinsInTheOpen) fact()   {}
func (PlaysOn) fact()         {}
func (HeapGoesFirst) fact()   {}
func (Builds) fact()          {}
func (NothingFits) fact()     {}
func (KeptForSpoke) fact()    {}
func (MoreUsefulLater) fact() {}
func (SavesRimPlace) fact()   {}
func (TurnsToLook) fact()     {}
