package words

import (
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

const coachSeesWin = "the coach sees a win this way"

// captionGapsHint says what a card's move gains on the table, and in its footnote what the coach has found further ahead.
func captionGapsHint(hint finding.Finding, around Surroundings) Caption {
	if endsTheGame(finding.Crux(hint.Fact)) {
		return Caption{Text: Sentence(instruction(hint.Move) + " to win the game")}
	}
	caption := outlook(hint.Fact, hint.Move)
	gain := around.Gain
	isOnlyMove := len(around.Movable) == 1
	caption.Chain = gain.Chain
	caption.Names = append(caption.Names, gain.For)
	switch {
	case gain.Kind != finding.NoGain && isOnlyMove:
		caption.Text = Paragraph("Only "+hint.Move.Card.Symbol()+" can move.", Sentence(chainAndGain(gain, "play it")))
	case gain.Kind != finding.NoGain:
		caption.Text = Sentence(chainAndGain(gain, instruction(hint.Move)))
	case isOnlyMove:
		caption.Text = Sentence(instruction(hint.Move) + ", as no other card can move")
	default: // Nothing shows on the table yet, so the coach's finding is the whole reason.
		caption.Text = Paragraph(Sentence(instruction(hint.Move)+", though it opens no useful gap yet"), caption.Footnote)
		caption.Footnote = ""
	}
	return caption
}

func endsTheGame(crux finding.Fact) bool {
	switch f := crux.(type) {
	case finding.KeyAdvice:
		return f.EndsTheGame
	case finding.LineWins:
		return f.Moves == 1
	}
	return false
}

// chainAndGain goes on from the instruction for the first move of a chain to the other moves, and to what they are for.
func chainAndGain(gain finding.Gain, first string) string {
	var later []string
	for _, move := range gain.Chain[1:] {
		later = append(later, move.Card.Symbol())
	}
	switch {
	case len(later) > 1:
		return fmt.Sprintf("%s, then %s into each new gap, to %s", first, And(later), aimOf(gain))
	case len(later) == 1:
		return fmt.Sprintf("%s, then %s into its place, to %s", first, later[0], aimOf(gain))
	case gain.Chain[0].Card.Rank() == card.Two:
		return first + ", to " + aimOf(gain)
	}
	return first + " to " + aimOf(gain)
}

// aimOf says what a chain achieves, in words that can follow "to".
func aimOf(gain finding.Gain) string {
	last := gain.Chain[len(gain.Chain)-1]
	switch gain.Kind {
	case finding.LengthensRun:
		if last.Card.Rank() == card.Two {
			return fmt.Sprintf("start a run of %v", last.Card.Suit())
		}
		return fmt.Sprintf("lengthen %s's run of %v", rowName(last.To.Row), last.Card.Suit())
	case finding.FreesNextPlace:
		if last.From.Column > 1 {
			return fmt.Sprintf("let %s join %s's run", gain.For.Symbol(), rowName(last.From.Row))
		}
		if gain.For != card.None {
			return "let " + gain.For.Symbol() + " start " + rowName(last.From.Row)
		}
		return "let a 2 start " + rowName(last.From.Row)
	case finding.ParksKing:
		return "end a row, where a king blocks nothing"
	}
	return "open a gap for " + gain.For.Symbol() + whyCardMatters(gain)
}

// whyCardMatters follows the name of the card that a gap is opened for.
func whyCardMatters(gain finding.Gain) string {
	switch {
	case gain.Then == finding.FreesNextPlace && gain.Next.From.Column == 1:
		return ": that card blocks the start of " + rowName(gain.Next.From.Row)
	case gain.Then == finding.FreesNextPlace:
		return ": that card blocks " + rowName(gain.Next.From.Row) + "'s run"
	case gain.Then == finding.ParksKing:
		return " at the row's end, where it blocks nothing"
	}
	return ""
}

// outlook is a caption with only a footnote, which says what the coach has found beyond the moves in view.
func outlook(fact finding.Fact, advised finding.Move) Caption {
	switch f := fact.(type) {
	case finding.AimsDiffer:
		return outlook(f.Reason, advised)
	case finding.MethodWins:
		return outlook(f.Coach, advised)
	case finding.Tempting:
		if f.Wins {
			return Caption{Footnote: Sentence(coachSeesWin + ", and another with " + moveName(f.Move)), Names: []card.Card{f.Move.Card}}
		}
		return Caption{Footnote: Sentence(coachSeesWin + ", and none if you " + instruction(f.Move) + " now"), Waits: f.Move.Card}
	case finding.KeyAdvice:
		return keyOutlook(f, advised)
	case finding.LineWins:
		return Caption{Footnote: Sentence(coachSeesWin)}
	case finding.LineFillsRuns:
		return Caption{Footnote: fmt.Sprintf("No win is in sight, but this way gets %s into runs.", Count(f.InRuns, "card"))}
	case finding.HeadForRedeal, finding.PlayOnAlone:
		return Caption{Footnote: "No win is in sight yet, and a redeal keeps only the runs."}
	}
	return Caption{Footnote: "The coach has found nothing better."}
}

// keyOutlook does not say that a card which the known win leaves alone would lose, since moving it may win in another way.
func keyOutlook(advice finding.KeyAdvice, advised finding.Move) Caption {
	waiting := waitingCard(advice.Foremost)
	switch {
	case waiting != card.None:
		return Caption{Footnote: Sentence(coachSeesWin + ", if " + waiting.Symbol() + " waits"), Waits: waiting}
	case advice.Foremost != nil && advised.Card.Rank() != card.Two:
		return Caption{Footnote: Sentence(coachSeesWin + ", if the 2s wait")}
	case advice.Foremost == nil && len(advice.Allowed) > 1:
		return Caption{Footnote: "The coach sees a win whichever card you move now."}
	}
	return Caption{Footnote: Sentence(coachSeesWin)}
}

// waitingCard returns the card that a fact holds back, or card.None.
func waitingCard(fact finding.Fact) card.Card {
	switch f := fact.(type) {
	case finding.WaitsForHigher:
		return f.Card
	case finding.WaitsForLower:
		return f.Card
	}
	return card.None
}
