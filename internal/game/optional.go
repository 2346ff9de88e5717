package game

import (
	"context"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/search"
)

// The interfaces in this file, and Keyer, are for what only some games have.

// Redealer is a Position of a game that may have redeals.
type Redealer interface {
	RedealsLeft() int
	// Shuffle says whether the redeals of a typed-in layout are made up.
	Shuffle() finding.Shuffle
}

// RedealsLeft reports false in a game that never has any.
func RedealsLeft(p Position) (left int, has bool) {
	if redealer, ok := p.(Redealer); ok {
		return redealer.RedealsLeft(), true
	}
	return 0, false
}

// ShuffleOf says whether a position rests on a shuffle that we made up, which every answer must own up to.
func ShuffleOf(p Position) finding.Shuffle {
	if redealer, ok := p.(Redealer); ok {
		return redealer.Shuffle()
	}
	return finding.Shuffle{}
}

// Ender is a Game with several stages, so that some ways of losing one are better than others.
type Ender interface {
	// Chances estimates the chance of a win if the position's stage were ended now.
	Chances(Position) finding.Chances
	// BestEnding finds card moves to the best redeal for an aim or, with none left, to the most cards in place.
	// The limits bound the search for those.
	BestEnding(ctx context.Context, p Position, aim Aim, limits search.Limits) finding.Ending
}

// PySolDealer is a Game that takes PySolFC's game numbers in Setup.PySol.
type PySolDealer interface {
	// PySolRuleSets names the rule sets that PySolFC has too, with other deal numbers.
	PySolRuleSets() []string
}

// Heaper is a Position with a heap, of which a View shows only the top card.
type Heaper interface {
	// HeapFromTop returns the whole heap, which a puzzle shows.
	HeapFromTop() []card.Card
}

// FlawFinder is a Game in which a move can be ruinous on its face.
type FlawFinder interface {
	// FindFlaw finds the first such move of a game so far, or gives nil.
	FindFlaw(game []Position) *finding.Flaw
}

// GainFinder is a Position in which the point of a move may show only after a few more.
type GainFinder interface {
	// NearestGain finds the first thing that a legal line achieves on the table, within so many moves.
	NearestGain(line []string, mostMoves int) finding.Gain
}

// Recaller is the start of a real game whose hidden cards lay in one order all along.
type Recaller interface {
	// Recall returns the start as it is known after those cards have been shown. If they leave nothing
	// hidden, searches from it see every card. It returns itself if nothing changes.
	Recall(shown []card.Card) Position
}

// Router is a Position of real cards that can work out how another layout of them came about.
type Router interface {
	// RouteTo finds legal moves that lead to a layout. Only the last may be a redeal, which then carries its cards.
	RouteTo(rows [][]card.Card) Route
}

// Route is the way from a position to a layout.
type Route struct {
	Found  bool     `json:"found,omitempty"`
	Moves  []string `json:"moves,omitempty"`
	GaveUp bool     `json:"gaveUp,omitempty"` // there may be one all the same
}
