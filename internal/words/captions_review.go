package words

import (
	"fmt"

	"github.com/patience/patience/internal/finding"
)

// These label the steps from one finding of a review to another.
const (
	LabelNextFinding  = "Next finding"
	LabelTurningPoint = "Turning point"
)

// CaptionStage captions the position that tells most of a stage: the one before its losing move, if it has one.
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
	case finding.LostByMove:
		return CaptionSlip(s.Why, s.Instead)
	}
	if s.PlayedNumber > 0 {
		return Sentence(instruction(s.Instead) + " here to keep the last known win" + goneBy(s))
	}
	return CaptionStageInDoubt(s)
}

func goneBy(s finding.Stage) string {
	if s.Fate != finding.LostByThen {
		return ""
	}
	return fmt.Sprintf(", which had gone by move %d", s.LosingNumber)
}

// CaptionStageInDoubt captions the positions of a stage that are neither known to be winnable nor proved lost.
func CaptionStageInDoubt(s finding.Stage) string {
	subject := layoutName(s.Name)
	if s.Fate == finding.LostByThen {
		return Sentence(fmt.Sprintf("%s was lost by move %d, but the search cannot tell just when", subject, s.LosingNumber))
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
	stage := r.Stages[index]
	var notes []string
	_, isSecondCopy := stage.Why.Fact.(finding.SpokeNeededCard)
	if by, ok := stage.Method.Fact.(finding.ByMethod); ok && !isSecondCopy {
		notes = append(notes, fmt.Sprintf("The method's rule %s would have kept the win.", MethodRule(by.Rule)))
	} else if stage.RedealLeft {
		notes = append(notes, redealMaySave)
	}
	if flaw := r.Flaw; flaw != nil && flaw.First > 0 && index == len(r.Stages)-1 {
		if isSecondCopy {
			notes = append(notes, fmt.Sprintf("That went at move %d.", flaw.First))
		} else {
			notes = append(notes, fmt.Sprintf("The Hub took %s twice, at moves %d and %d.", flaw.Card.Symbol(), flaw.First, flaw.Second))
		}
	}
	return Paragraph(append(notes, Caveat(r.Caveat))...)
}

// FootnoteWayBack says how far the game has gone back, and owns up to hidden cards.
func FootnoteWayBack(back finding.WayBack) string {
	return Paragraph("You are back "+Count(back.Distance, "move")+".", Caveat(back.Caveat))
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
