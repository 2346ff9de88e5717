package words

import (
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// These belong to a key that the player is following.
const (
	LabelKeepToKey  = "Keep to the key"
	LabelPlayAnyway = "Play anyway"
	LabelBackToKey  = "Back to the key"
	HeadingBreakKey = "That breaks the key"

	KeyExplained = "Keep to these rules, and any order of play wins."
)

// CaptionKeyLine captions a line of a key. A card that is not yet at the place where it must wait has an arrow to it.
func CaptionKeyLine(line finding.Fact, cardIsThere bool) string {
	switch f := line.(type) {
	case finding.KeyTwo:
		return fmt.Sprintf("%s goes to the start of %s, when its turn comes.", f.Two.Symbol(), rowName(f.Row))
	case finding.KeyHold:
		until := f.Until.Symbol() + " has moved as its arrow shows"
		if f.Until.Rank() > f.Card.Rank() {
			until = f.Until.Symbol() + " has joined it"
		}
		if cardIsThere {
			return fmt.Sprintf("Leave %s where it is until %s.", f.Card.Symbol(), until)
		}
		return fmt.Sprintf("Once %s has moved as shown, leave it until %s.", f.Card.Symbol(), until)
	}
	return Say(line)
}

// CaptionKeyTwoIsDue captions the line of a 2 that can make its move now.
func CaptionKeyTwoIsDue(two finding.KeyTwo) string {
	return fmt.Sprintf("The next 2 to move is %s, which goes to %s.", two.Two.Symbol(), rowName(two.Row))
}

// CaptionBreaksKey captions the warning before a move that a key forbids.
func CaptionBreaksKey(objection finding.Fact) string {
	return Sentence(warning(objection))
}

// warning says what a key leaves alone, and why.
func warning(objection finding.Fact) string {
	switch f := objection.(type) {
	case finding.WaitsForHigher:
		return fmt.Sprintf("leave %s for now: %s should join it first%s", f.Card.Symbol(), f.Higher.Symbol(), roomFor(f.Frees))
	case finding.WaitsForLower:
		if f.Instead.For == card.None {
			return fmt.Sprintf("leave %s for now: %s should move first", f.Card.Symbol(), f.Lower.Symbol())
		}
		return fmt.Sprintf("leave %s for now: it takes a gap that %s needs later", f.Card.Symbol(), f.Instead.For.Symbol())
	case finding.HeadKept:
		wait := fmt.Sprintf("don't start %s yet: %s goes there", rowName(f.Row), f.For.Symbol())
		if first := f.MovesFirst(); first != card.None {
			return wait + ", but only after " + first.Symbol() + " moves"
		}
		return wait + " later"
	case finding.TwoLeads:
		save := fmt.Sprintf("save %s's first gap: %s needs that gap", rowName(f.Row), f.Two.Symbol())
		if f.LastRow != f.Row {
			return save + " for a while"
		}
		return fmt.Sprintf("%s to start the %v", save, f.Two.Suit())
	}
	return Clause(objection)
}

func roomFor(gap finding.WantedGap) string {
	if gap.For == card.None {
		return ""
	}
	return ", to make room for " + gap.For.Symbol()
}

// KeyWarning is that warning in full.
func KeyWarning(objection finding.Fact) string {
	return Sentence("in this win " + Clause(objection))
}

// KeyLeft says that play has left a key, at the move with some number.
func KeyLeft(move int) string {
	return fmt.Sprintf("Move %d was not in the key. There may be another win after it.", move)
}
