package words

import (
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

const coachSeesWin = "the coach sees a win this way"

// captionGapsHint says what a card's move gains on the table, and in its footnote what the coach has found further ahead.
func captionGapsHint(hint finding.Finding, around Surroundings) Caption {
	if endsTheGame(finding.Crux(hint.Fact)) {
		return Caption{Text: Sentence(instruction(hint.Move) + " to win the game")}
	}
	caption := outlook(hint.Fact, around)
	gain := around.Gain
	// The chain keeps the win, even where the coach's own order of play would hold one of its moves back.
	isWarnedOf := func(m finding.Move) bool { return m.Card == caption.Waits || m.To == caption.KeptGap }
	if slices.ContainsFunc(gain.Chain[1:], isWarnedOf) {
		caption = Caption{Footnote: Sentence(coachSeesWin)}
	}
	isOnlyMove := len(around.Movable) == 1
	caption.Chain = gain.Chain
	caption.Names = append(caption.Names, gain.For)
	first := instruction(hint.Move)
	switch {
	case gain.Kind != finding.NoGain && isOnlyMove:
		caption.Text = Paragraph("Only "+hint.Move.Card.Symbol()+" can move.", Sentence(chainAndGain(gain, "play it")))
	case isOnlyMove:
		caption.Text = Sentence(first + ", as no other card can move")
	case gain.Kind == finding.OpensGap && gain.Then == finding.NoGain:
		caption.Text = Sentence(chainAndGain(gain, first) + ", which keeps the cards moving")
	case gain.Kind != finding.NoGain:
		caption.Text = Sentence(chainAndGain(gain, first))
	default: // Nothing shows on the table yet, so the coach's finding is the whole reason.
		caption.Text = Paragraph(Sentence(first+", though it opens no useful gap"), caption.Footnote)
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

// mostCardsIntoGaps is the longest list of cards that leaves a sentence room to say where they go.
const mostCardsIntoGaps = 4

// chainAndGain goes on from the instruction for the first move of a chain to the other moves, and to what they are for.
func chainAndGain(gain finding.Gain, first string) string {
	later := moveNames(gain.Chain[1:])
	beginsWithTwo := gain.Chain[0].Card.Rank() == card.Two // Its instruction is longer, as it names a row.
	followsGap := true
	for i, move := range gain.Chain[1:] {
		followsGap = followsGap && move.To == gain.Chain[i].From
	}
	switch {
	case !followsGap || len(later) > mostCardsIntoGaps || beginsWithTwo && len(later) > 1:
		return fmt.Sprintf("%s, then %s, to %s", first, And(later), aimOf(gain))
	case len(later) > 1:
		return fmt.Sprintf("%s, then %s into each new gap, to %s", first, And(later), aimOf(gain))
	case len(later) == 1:
		return fmt.Sprintf("%s, then %s into its place, to %s", first, later[0], aimOf(gain))
	case beginsWithTwo:
		return first + ", to " + aimOf(gain)
	}
	return first + " to " + aimOf(gain)
}

// aimOf says what a chain achieves, in words that can follow "to".
func aimOf(gain finding.Gain) string {
	last := gain.Chain[len(gain.Chain)-1]
	switch gain.Kind {
	case finding.LengthensRun:
		if gain.For != card.None {
			return fmt.Sprintf("make a run of %v as far as %s", last.Card.Suit(), gain.For.Symbol())
		}
		if last.Card.Rank() == card.Two {
			return fmt.Sprintf("start a run of %v", last.Card.Suit())
		}
		return fmt.Sprintf("lengthen the run of %v", last.Card.Suit())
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
func outlook(fact finding.Fact, around Surroundings) Caption {
	switch f := fact.(type) {
	case finding.AimsDiffer:
		return outlook(f.Reason, around)
	case finding.MethodWins:
		return outlook(f.Coach, around)
	case finding.Tempting:
		if f.Wins {
			return Caption{Footnote: Sentence(coachSeesWin + ", and another with " + moveName(f.Move)), Names: []card.Card{f.Move.Card}}
		}
		return Caption{Footnote: Sentence(coachSeesWin + ", and none if you " + instruction(f.Move) + " now"), Waits: f.Move.Card}
	case finding.KeyAdvice:
		return keyOutlook(f, around)
	case finding.LineWins:
		return Caption{Footnote: Sentence(coachSeesWin)}
	case finding.LineFillsRuns:
		return Caption{Footnote: fmt.Sprintf("No win is in sight, but this way gets %s into runs.", Count(f.InRuns, "card"))}
	case finding.HeadForRedeal:
		inRuns := 0
		for _, top := range f.Kept.Tops {
			inRuns += int(top.Rank() - card.Ace)
		}
		return towardRedeal(inRuns)
	case finding.PlayOnAlone:
		return towardRedeal(f.InRuns)
	}
	return Caption{Footnote: "The coach has found nothing better."}
}

func towardRedeal(inRuns int) Caption {
	if inRuns == 0 {
		return Caption{Footnote: "No win is in sight, so play on toward the redeal."}
	}
	return Caption{Footnote: "No win is in sight, but this way leads to " + Count(inRuns, "card") + " in runs, which the redeal will keep."}
}

// keyOutlook says what the known win holds back, and for how long. It does not say that to move it would lose, since that may win in another way.
func keyOutlook(advice finding.KeyAdvice, around Surroundings) Caption {
	const inTheWin = "In the coach's win, "
	waits := func(waiting, until card.Card) Caption {
		footnote := inTheWin + waiting.Symbol() + " waits until " + until.Symbol() + " has moved."
		return Caption{Footnote: footnote, Waits: waiting, Names: []card.Card{until}}
	}
	keptFor := func(row int, two card.Card) Caption {
		footnote := inTheWin + rowName(row) + "'s first gap is for " + two.Symbol() + "."
		return Caption{Footnote: footnote, KeptGap: finding.CellAt(row, 1), Names: []card.Card{two}}
	}
	switch f := advice.Foremost.(type) {
	case finding.WaitsForHigher:
		caption := waits(f.Card, f.Higher)
		if slices.Contains(around.Movable, f.Higher) {
			caption.Footnote = fmt.Sprintf("%s%s waits: moving it now would leave %s with no gap.", inTheWin, f.Card.Symbol(), f.Higher.Symbol())
		}
		return caption
	case finding.WaitsForLower:
		return waits(f.Card, f.Lower)
	case finding.TwoLeads:
		return keptFor(f.Row, f.Two)
	case finding.HeadKept:
		first := f.MovesFirst()
		if first == card.None {
			return keptFor(f.Row, f.For)
		}
		footnote := inTheWin + "no 2 starts " + rowName(f.Row) + " until " + first.Symbol() + " has moved."
		return Caption{Footnote: footnote, KeptGap: finding.CellAt(f.Row, 1), Names: []card.Card{first}}
	}
	if len(advice.Allowed) > 1 {
		return Caption{Footnote: "The coach sees a win whichever card you move now."}
	}
	return Caption{Footnote: Sentence(coachSeesWin)}
}
