package words

import (
	"fmt"

	"github.com/patience/patience/internal/finding"
)

// These label the steps from one finding of a review to another.
const (
	LabelNextFinding      = "Next finding"
	LabelNextFindingShort = "Next"
	LabelTurningPoint     = "Turning point"
)

// CaptionStage captions the position that tells most of a stage which has no one losing move. CaptionSlip is for a stage that has.
func CaptionStage(s finding.Stage) string {
	subject := layoutName(s.Name)
	switch s.Fate {
	case finding.Won:
		return Sentence(subject + " was won")
	case finding.StillWinnable:
		return Sentence(subject + " can still be won: no move so far has lost it")
	case finding.RedealtWinnable:
		return Sentence(instruction(s.Instead) + " instead: these cards could still be won without the redeal")
	case finding.NeverWinnable:
		return Sentence("no move was to blame: " + subject + " could never be won")
	}
	if s.PlayedNumber > 0 {
		return Paragraph(CaptionKeepsWin(s.Instead), Sentence(doubtAboutPlayed(s)))
	}
	return CaptionStageInDoubt(s)
}

func doubtAboutPlayed(s finding.Stage) string {
	doubt := "the review is not sure if " + moveName(s.Played) + " was the mistake"
	if s.Fate != finding.LostByThen {
		return doubt + ", or if there was one"
	}
	return fmt.Sprintf("%s, or a later move up to move %d", doubt, s.LosingNumber)
}

// CaptionStageInDoubt captions the positions of a stage that are neither known to be winnable nor proved lost.
func CaptionStageInDoubt(s finding.Stage) string {
	subject := layoutName(s.Name)
	if s.Fate == finding.LostByThen && s.Back == nil {
		return fmt.Sprintf("No win was found in %s, even at its start. From move %d on, it is proved lost.", subject, s.LosingNumber)
	}
	if s.Fate == finding.LostByThen {
		return Sentence(fmt.Sprintf("%s was lost by move %d, but the review is not sure which move lost it", subject, s.LosingNumber))
	}
	return Sentence("no move is proved to have lost " + subject)
}

// CaptionStageBefore captions the positions of a stage that are known to be winnable, before one that is not.
func CaptionStageBefore(s finding.Stage) string {
	return Sentence(fmt.Sprintf("%s could still be won here, and until move %d", layoutName(s.Name), s.PlayedNumber))
}

// CaptionStageAfter captions the positions that follow a stage's losing move.
func CaptionStageAfter(s finding.Stage) string {
	when := "by"
	if s.Certain {
		when = "at"
	}
	return Sentence(fmt.Sprintf("%s was already lost here, %s move %d", layoutName(s.Name), when, s.LosingNumber))
}

// FootnoteStage gives what a stage's caption has no room for. It always owns up to hidden cards.
func FootnoteStage(r finding.Review, index int) string {
	var notes []string
	if r.Stages[index].RedealLeft {
		notes = append(notes, redealMaySave)
	}
	if flaw := r.Flaw; flaw != nil && flaw.First > 0 && index == len(r.Stages)-1 {
		notes = append(notes, fmt.Sprintf("The Hub took %s twice, at moves %d and %d.", flaw.Card.Symbol(), flaw.First, flaw.Second))
	}
	return Paragraph(append(notes, shortCaveat(r.Caveat))...)
}

// FootnoteSlip takes the place of FootnoteStage at the move that lost a stage, and keeps to that move.
func FootnoteSlip(r finding.Review, index int) string {
	var firstCopy string
	if _, isFlaw := r.Stages[index].Why.Fact.(finding.SpokeNeededCard); isFlaw && r.Flaw != nil && r.Flaw.First > 0 {
		firstCopy = fmt.Sprintf("The other %s went to the Hub at move %d.", r.Flaw.Card.Symbol(), r.Flaw.First)
	}
	return Paragraph(firstCopy, shortCaveat(r.Caveat))
}

func shortCaveat(c finding.Caveat) string {
	switch c {
	case finding.SeesPack:
		return "The coach looked at the face-down cards."
	case finding.RecallsPack:
		return "This help knows cards that were face down then."
	}
	return Caveat(c)
}

// FootnoteWayBack says how far the game has gone back, and owns up to hidden cards.
func FootnoteWayBack(back finding.WayBack) string {
	return Paragraph("You are back "+Count(back.Distance, "move")+".", shortCaveat(back.Caveat))
}

// HeadingReviewOf heads one stage of a review that has several.
func HeadingReviewOf(stage, stages int) string {
	if stages == 1 {
		return HeadingReview
	}
	return fmt.Sprintf("%s, %d of %d", HeadingReview, stage, stages)
}

// layoutName names a stage by the redeals before it.
func layoutName(name finding.StageName) string {
	switch {
	case name.Unit != finding.Tableau:
		return "the game"
	case name.Number == 0:
		return "this layout"
	case name.Number == 1:
		return "the first layout"
	case name.Number == 2:
		return "the layout after the redeal"
	}
	return fmt.Sprintf("the layout after %d redeals", name.Number-1)
}
