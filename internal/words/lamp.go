package words

import (
	"fmt"

	"github.com/patience/patience/internal/finding"
)

// LampStillLooking is on a lamp that knows nothing yet, and goes on searching.
const LampStillLooking = "not known yet"

// LampLabel is the few words on the lamp itself.
func LampLabel(lamp finding.Lamp) string {
	switch {
	case lamp.Light == finding.CanBeWon:
		return "can be won"
	case lamp.Light == finding.NotKnown:
		return "not known"
	case lamp.RedealLeft:
		return "lost without a redeal"
	case lamp.Light == finding.Never:
		return "could never be won"
	}
	return "can no longer be won"
}

// Lamp says what the lamp knows, and owns up to any hidden cards that it rests on.
func Lamp(lamp finding.Lamp) string { return Paragraph(lampVerdict(lamp), Caveat(lamp.Caveat)) }

func lampVerdict(lamp finding.Lamp) string {
	this := "this " + unit(lamp.Unit)
	switch {
	case lamp.Won:
		return "The game is won."
	case lamp.Light == finding.NotKnown:
		return "Whether " + this + " can be won is not known."
	case lamp.Light == finding.CanBeWon && lamp.RedealLeft:
		return Sentence(this + " can be won without a redeal")
	case lamp.Light == finding.CanBeWon:
		return Sentence(this + " can be won")
	}
	lost := this + " can no longer be won"
	if lamp.Light == finding.Never {
		lost = this + " could never be won"
	} else if lamp.StartUnknown {
		lost = this + " cannot be won from here; whether it ever could is not known"
	}
	if lamp.RedealLeft {
		return Paragraph(Sentence(lost), redealMaySave)
	}
	return Sentence(lost)
}

const redealMaySave = "A redeal may still save the game."

func unit(u finding.Unit) string {
	if u == finding.Tableau {
		return "layout"
	}
	return "game"
}

// Caveat says what a search knows of the pack. It gives "" for no caveat.
func Caveat(c finding.Caveat) string {
	switch c {
	case finding.SeesPack:
		return "The search looks at the face-down pack."
	case finding.RecallsPack:
		return "The search takes the pack in the order in which it came."
	case finding.LacksPack:
		return "A search needs the order of the pack, which is known only once the pack is used up."
	}
	return ""
}

// Shuffle owns up to the numbered shuffle that redeals a typed-in layout. It gives "" if there is none.
func Shuffle(s finding.Shuffle) string {
	if !s.Invented {
		return ""
	}
	return fmt.Sprintf("Its redeals come from the numbered shuffle %d; real cards would fall differently.", s.Number)
}

// Ending says what the best line through a lost stage is worth.
func Ending(e finding.Ending) string {
	runs := fmt.Sprintf("%d of %d cards in runs", e.Placed, e.Of)
	switch {
	case e.Proved && len(e.Moves) == 0:
		return "No line betters the " + runs + "."
	case e.Proved:
		return "The best line ends with " + runs + ", and no line has more."
	case e.Chances == nil && len(e.Moves) == 0:
		return "No line was found that betters the " + runs + "."
	case e.Chances == nil:
		return "The best line found ends with " + runs + "."
	case len(e.Moves) == 0:
		return fmt.Sprintf("It is best to redeal now, with %s and a chance of %s.", runs, Chances(*e.Chances))
	}
	return fmt.Sprintf("The best line found reaches the redeal with %s and a chance of %s.", runs, Chances(*e.Chances))
}
