package game

import (
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/search"
)

// Advice is a hint that knows whether this moment matters.
type Advice struct {
	Hint
	Clue finding.Finding // found at a decision: what to look at
	Safe []string        // the moves that would do as well, if that is known
}

// temptingNodes is spent on the verdict of a tempting move.
const temptingNodes = 10_000

// Weigher traces a legal move, and says what so many nodes prove of the position after it.
type Weigher func(move string, nodes int64) (finding.Move, search.Verdict)

// WithKeysReason gives a hint the reason that a key has for its move. A key that is nil, or forbids the move, changes nothing.
// The moves that were passed over in the position before are no new decision.
func (h Hint) WithKeysReason(key Key, passedOver []string, weigh Weigher) Advice {
	if key == nil || key.After(h.Move) == nil {
		return Advice{Hint: h}
	}
	reason := key.Explain(h.Move, passedOver)
	h.Why = reason.Why
	// With the 2s there may be a dozen moves to weigh, which is too many for one hint.
	if len(reason.Tempting) == 1 {
		tempting, verdict := weigh(reason.Tempting[0], temptingNodes)
		if verdict != search.Unknown {
			h.Why.Fact = finding.Tempting{Reason: h.Why.Fact, Move: tempting, Wins: verdict == search.Winnable}
		}
		if verdict == search.Winnable {
			h.Why.Wrong = nil
		}
	}
	return Advice{Hint: h, Clue: reason.Clue, Safe: reason.Safe}
}

// WithMethodsReason puts the method's reason first in a winning hint whose move the method chooses
// among several, since that is a reason which the player can find alone next time.
func (h Hint) WithMethodsReason(legalMoves int, methodsMove string, why finding.Finding) Hint {
	if h.Sure && legalMoves > 1 && methodsMove == h.Move && why.Found() {
		h.Why.Fact = finding.MethodWins{Method: why.Fact, Coach: h.Why.Fact}
	}
	return h
}
