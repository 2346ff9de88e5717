package survey

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// State is what is known of one deal. Won and Lost stand for a solver's verdicts too.
type State uint8

// The states. The zero value is a deal with no result.
const (
	Unknown State = iota + 1
	Won
	Lost
)

// Decided reports whether the state is Won or Lost.
func (s State) Decided() bool { return s == Won || s == Lost }

// Contradicts reports whether two results cannot both be true of one deal.
func (s State) Contradicts(other State) bool { return s.Decided() && other.Decided() && s != other }

func stateOf(verdict search.Verdict) State {
	switch verdict {
	case search.Winnable:
		return Won
	case search.Unwinnable:
		return Lost
	case search.Unknown:
		return Unknown
	}
	return 0
}

func stateAfter(outcome game.Outcome) State {
	switch outcome {
	case game.Won:
		return Won
	case game.Lost:
		return Lost
	}
	return 0
}
