package words

import (
	"github.com/patience/patience/internal/finding"
)

// CaptionHint captions an advised move.
func CaptionHint(hint finding.Finding, around Surroundings) Caption {
	if len(around.Gain.Chain) > 0 {
		return captionGapsHint(hint, around)
	}
	crux := finding.Crux(hint.Fact)
	caption := Caption{Text: Sentence(instruction(hint.Move) + purpose(crux, hint.Move, around))}
	caption.Footnote = cartwheelFootnote(crux, around)
	if redeal, ok := crux.(finding.RedealNow); ok {
		caption.Footnote = chancesAfterRedeal(redeal.Chances)
	}
	return caption
}

// purpose ends the caption of a redeal, or of a move of the Cartwheel.
func purpose(crux finding.Fact, move finding.Move, around Surroundings) string {
	if redeal, ok := crux.(finding.RedealNow); ok {
		if redeal.Blocked {
			return ": no card can move, and the cards already in order will stay"
		}
		return " now: no win is in sight, and more moves would not improve your chance"
	}
	if ending := cartwheelPurpose(crux, move, around); ending != "" || crux == nil {
		return ending
	}
	return ": " + Clause(crux) // A kind of hint need have no shorter form of its own.
}

func chancesAfterRedeal(c finding.Chances) string {
	return "Your chance of a win after the redeal is " + aloneAndWithHints(c) + "."
}

func aloneAndWithHints(c finding.Chances) string {
	return Chance(c.Solo) + " on your own, and " + Chance(c.Coached) + " with hints"
}
