package words

import (
	"fmt"
	"slices"

	"github.com/patience/patience/internal/finding"
)

// ReviewSummary tells of the stage that matters most. Its first sentence is true of the whole game.
func ReviewSummary(r finding.Review) string {
	return Paragraph(reviewHeadline(r), ReviewStage(r, r.Lead), Caveat(r.Caveat))
}

// ReviewParagraphs tells the whole of a review, stage by stage in the order of play.
func ReviewParagraphs(r finding.Review) []string {
	var paragraphs []string
	if headline := reviewHeadline(r); headline != "" {
		paragraphs = append(paragraphs, headline)
	}
	for i := range r.Stages {
		paragraphs = append(paragraphs, ReviewStage(r, i))
	}
	last := len(paragraphs) - 1
	paragraphs[last] = Paragraph(paragraphs[last], Caveat(r.Caveat))
	return paragraphs
}

// reviewHeadline speaks for the whole game, where the text of its leading stage would not.
func reviewHeadline(r finding.Review) string {
	lead := r.Stages[r.Lead]
	mayHaveHadWin := func(s finding.Stage) bool { return s.Fate != finding.NeverWinnable }
	switch {
	case len(r.Stages) == 1 || lead.Back != nil && r.Lead == len(r.Stages)-1:
		return ""
	case lead.Back != nil:
		return fmt.Sprintf("The last known win of this game was in %s.", stageName(lead.Name))
	case slices.ContainsFunc(r.Stages, mayHaveHadWin):
		return fmt.Sprintf("No win is known in any %s of this game so far.", unit(lead.Name.Unit))
	}
	return fmt.Sprintf("No %s of this game so far could be won as it was dealt.", unit(lead.Name.Unit))
}

// ReviewStage tells what became of the stage of a review that has some index.
func ReviewStage(r finding.Review, index int) string {
	stage := r.Stages[index]
	text := Paragraph(stageFate(stage), methodsRescue(stage))
	if stage.Chances != nil {
		text = Paragraph(text, fmt.Sprintf("At the redeal, the chance of a win was %s.", Chances(*stage.Chances)))
	}
	if stage.RedealLeft {
		text = Paragraph(text, redealMaySave)
	}
	if r.Flaw != nil && index == len(r.Stages)-1 {
		text = Paragraph(text, Flaw(*r.Flaw))
	}
	return text
}

// StageTitle heads a stage: "Tableau 2", "The game".
func StageTitle(name finding.StageName) string { return Capital(stageName(name)) }

func stageName(name finding.StageName) string {
	if name.Number == 0 {
		return "the " + unit(name.Unit)
	}
	return fmt.Sprintf("%s %d", unit(name.Unit), name.Number)
}

func stageFate(s finding.Stage) string {
	subject := StageTitle(s.Name)
	switch s.Fate {
	case finding.Won:
		return subject + " was won."
	case finding.StillWinnable:
		return subject + " can still be won: no move so far has lost it."
	case finding.RedealtWinnable:
		return Paragraph(fmt.Sprintf("%s could still be won when move %d redealt it.", subject, s.LosingNumber), wouldHaveKeptWin(s))
	case finding.NeverWinnable:
		return subject + " could never be won, whatever was played."
	case finding.LostByMove:
		lost := fmt.Sprintf("%s was lost at move %d: %s.", subject, s.LosingNumber, Move(s.Played))
		return Paragraph(lost, Say(s.Why.Fact), wouldHaveKeptWin(s))
	case finding.LostByThen:
		lost := fmt.Sprintf("%s was lost by move %d at the latest, but the search could not settle exactly when.", subject, s.LosingNumber)
		return Paragraph(lost, lastKnownWin(s))
	}
	return Paragraph(fmt.Sprintf("No move is proved to have lost %s.", stageName(s.Name)), lastKnownWin(s))
}

func lastKnownWin(s finding.Stage) string {
	if s.Back == nil {
		return "Whether it could ever be won is not known."
	}
	return Paragraph(fmt.Sprintf("It could still be won before move %d, which was %s.", s.PlayedNumber, Move(s.Played)), wouldHaveKeptWin(s))
}

func wouldHaveKeptWin(s finding.Stage) string {
	return "This would have kept the win: " + Move(s.Instead) + "."
}

// Flaw names the two moves that broke a Spoke.
func Flaw(f finding.Flaw) string {
	when := fmt.Sprintf("at moves %d and %d", f.First, f.Second)
	if f.First == 0 {
		when = fmt.Sprintf("the second at move %d", f.Second)
	}
	return fmt.Sprintf("Both copies of %s went to the Hub, %s, so the Spoke of %v cannot get past %s.", f.Card.Symbol(), when, f.Card.Suit(), nextLower(f.Card))
}

// WayBack says how far back the last known win is, and why the way leads there.
func WayBack(back finding.WayBack) string { return Paragraph(wayBack(back), Caveat(back.Caveat)) }

func wayBack(back finding.WayBack) string {
	if back.Distance == 0 {
		return "This position can still be won, so there is no need to go back."
	}
	distance := Count(back.Distance, "move")
	where := "the last position known to be winnable"
	if back.LosingNumber != 0 {
		where = fmt.Sprintf("just before move %d, which lost the %s", back.LosingNumber, unit(back.Stage.Unit))
	}
	if back.LaterStages == 0 {
		return fmt.Sprintf("Back %s, to %s.", distance, where)
	}
	why := "no win is known in"
	if back.LaterNeverWinnable {
		why = "there was never a win in"
	}
	later := stageName(finding.StageName{Unit: back.Stage.Unit, Number: back.Stage.Number + 1})
	if back.LaterStages > 1 {
		later = "any later " + unit(back.Stage.Unit)
	}
	return fmt.Sprintf("Back %s, into %s, because %s %s. This is %s.", distance, stageName(back.Stage), why, later, where)
}
