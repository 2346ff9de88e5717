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
		return fmt.Sprintf("The last known chance to win was in %s.", layoutName(lead.Name))
	case slices.ContainsFunc(r.Stages, mayHaveHadWin):
		return "No win is known in any layout of this game so far."
	}
	return "No layout of this game so far could be won as it was dealt."
}

// ReviewStage tells what became of the stage of a review that has some index.
func ReviewStage(r finding.Review, index int) string {
	stage := r.Stages[index]
	text := Paragraph(stageFate(stage), methodsRescue(stage))
	if stage.Chances != nil {
		text = Paragraph(text, "At the redeal, your chance of a win was "+aloneAndWithHints(*stage.Chances)+".")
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
func StageTitle(name finding.StageName) string {
	switch {
	case name.Unit != finding.Tableau:
		return "The game"
	case name.Number == 0:
		return "The tableau"
	}
	return fmt.Sprintf("Tableau %d", name.Number)
}

// stageFate tells in order how long a stage could be won, which move lost it and why, and what would have won.
func stageFate(s finding.Stage) string {
	subject := Capital(layoutName(s.Name))
	winnable := fmt.Sprintf("%s could be won until move %d.", subject, s.PlayedNumber)
	switch s.Fate {
	case finding.Won:
		return subject + " was won."
	case finding.StillWinnable:
		return subject + " can still be won: no move so far has lost it."
	case finding.RedealtWinnable:
		return Paragraph(fmt.Sprintf("%s could still be won when you redealt it at move %d.", subject, s.LosingNumber), wouldHaveKeptWin(s))
	case finding.NeverWinnable:
		return subject + " could never be won, whatever was played."
	case finding.LostByMove:
		return Paragraph(winnable, "That move was the mistake: you "+movePlayed(s.Played)+".", SlipReason(s.Why), wouldHaveKeptWin(s))
	}

	doubt := "No move is proved to have lost it."
	if s.Fate == finding.LostByThen {
		doubt = fmt.Sprintf("It was lost by move %d at the latest, but the search could not tell which move lost it.", s.LosingNumber)
	}
	if s.Back == nil {
		return Paragraph(fmt.Sprintf("It is not known whether %s could ever be won.", layoutName(s.Name)), doubt)
	}
	lastKnown := fmt.Sprintf("%s could be won at least until move %d, when you %s.", subject, s.PlayedNumber, movePlayed(s.Played))
	return Paragraph(lastKnown, wouldHaveKeptWin(s), doubt)
}

// SlipReason says why a move lost, in a sentence that follows one which has named the move.
func SlipReason(slip finding.Finding) string { return Sentence(harmOf(slip, Surroundings{}).clause) }

func movePlayed(m finding.Move) string {
	switch {
	case m.Spelling == finding.Redeal:
		return "redealt"
	case m.From == finding.ThePack:
		return "turned a card"
	}
	return "played " + Move(m)
}

func wouldHaveKeptWin(s finding.Stage) string {
	return "You could still have won if you had " + movePlayed(s.Instead) + "."
}

// Flaw names the two moves that broke a Spoke.
func Flaw(f finding.Flaw) string {
	when := fmt.Sprintf("at moves %d and %d", f.First, f.Second)
	if f.First == 0 {
		when = fmt.Sprintf("the second at move %d", f.Second)
	}
	return fmt.Sprintf("Both copies of %s went to the Hub, %s, so the Spoke of %v cannot get past %s.", f.Card.Symbol(), when, f.Card.Suit(), nextLower(f.Card).Symbol())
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
		where = fmt.Sprintf("just before move %d, which was the mistake", back.LosingNumber)
	}
	if back.LaterStages == 0 {
		return fmt.Sprintf("Back %s, to %s.", distance, where)
	}
	why := "no win is known in"
	if back.LaterNeverWinnable {
		why = "there was never a win in"
	}
	later := layoutName(finding.StageName{Unit: back.Stage.Unit, Number: back.Stage.Number + 1})
	if back.LaterStages > 1 {
		later = "any later layout"
	}
	return fmt.Sprintf("Back %s, into %s, because %s %s. This is %s.", distance, layoutName(back.Stage), why, later, where)
}
