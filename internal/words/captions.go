package words

import (
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// A caption is the one short sentence that goes with a drawing on the cards. It names cards and leaves their
// places to the drawing, and it uses no word that a player would have had to learn from us.

// These explain the two marks of a finding.
const (
	LegendWaits   = "waits"
	LegendAwaited = "is waited for"
)

// CaptionDecisionHere is the first step of a hint at a decision.
const CaptionDecisionHere = "Not every move here keeps to the win. Can you see which to avoid?"

// CaptionHint captions an advised move. Opens is what the gap that it leaves would take, if anything.
func CaptionHint(hint finding.Finding, opens string) string {
	action := instruction(hint.Move)
	crux := finding.Crux(hint.Fact)
	if leads, ok := crux.(finding.TwoLeads); ok && leads.Two == hint.Move.Card && leads.Row == hint.Move.To.Row {
		return Sentence(action + whyTwoLeads(leads))
	}
	if order := rightOrder(crux, hint.Move); order != "" {
		return Sentence(action + order)
	}
	if warnsOfProvedLoss(hint.Fact) {
		return Sentence(action + " first: " + restraint(crux, "must wait"))
	}
	if clause := restraint(crux, "waits"); clause != "" {
		// The sentence has no room for the row of a 2, which the arrow shows.
		return Sentence("play " + hint.Move.Card.Symbol() + ", which keeps the win; " + clause)
	}
	purpose := gapsPurpose(crux, opens) + cartwheelPurpose(crux)
	if purpose == "" && crux != nil {
		purpose = ": " + Clause(crux) // A kind of hint need have no shorter form of its own.
	}
	return Sentence(action + purpose)
}

func warnsOfProvedLoss(hint finding.Fact) bool {
	if both, ok := hint.(finding.MethodWins); ok {
		hint = both.Coach
	}
	tempting, ok := hint.(finding.Tempting)
	return ok && !tempting.Wins
}

// CaptionSlip captions a move that lost. The better move is named unless it is the zero Move.
func CaptionSlip(slip finding.Finding, better finding.Move) string {
	crux := finding.Crux(slip.Fact)
	reason := restraint(crux, "must wait") + shortLoss(crux)
	if better.Spelling == "" {
		return Sentence(reason)
	}
	// Where the better move is the very one that the reason speaks of, the reason need not name it again.
	if order := rightOrder(crux, better); order != "" {
		return Sentence(instruction(better) + " instead," + order)
	}
	switch f := crux.(type) {
	case finding.GoesElsewhere:
		if f.Card == better.Card && f.To == better.To {
			reason = "the win needs it there, and not " + whereCardLies(f.NotTo)
		}
	case finding.BuiltBeforeTurn:
		if f.Card == better.Card {
			reason = whyBeforeTurn(f, "it")
		}
	case finding.TwoLeads:
		if f.Two == better.Card && f.Row == better.To.Row {
			return Sentence(instruction(better) + " instead" + whyTwoLeads(f))
		}
	}
	return Sentence(instruction(better) + " instead: " + reason)
}

// CaptionKeepsWin captions the move to make, where there is no more to say of it.
func CaptionKeepsWin(move finding.Move) string {
	return Sentence(instruction(move) + ": the game can still be won that way")
}

// CaptionClue points to a decision without settling it.
func CaptionClue(clue finding.KeyClue) string {
	var names []string
	gaps := 0
	for _, subject := range clue.Subjects {
		if subject.Card == card.None {
			gaps++
		} else {
			names = append(names, subject.Card.Symbol())
		}
	}
	if gaps == 1 {
		names = append(names, "the marked gap")
	} else if gaps > 1 {
		names = append(names, "the marked gaps")
	}
	return "Look at " + And(names) + ": is this the moment, or is it better to wait?"
}

// instruction tells the player to make a move.
func instruction(m finding.Move) string {
	switch {
	case m.Spelling == finding.Redeal:
		return "redeal"
	case m.From == finding.ThePack:
		return "turn a card"
	case m.To.Area != finding.Cell:
		return "play " + m.Card.Symbol() + " to " + destination(m.To)
	case m.Card.Rank() == card.Two:
		return "play " + m.Card.Symbol() + " to " + rowName(m.To.Row)
	}
	return "play " + m.Card.Symbol()
}

// rowName names a row as the eye finds it, since the page gives the rows no numbers.
func rowName(row int) string {
	return "the " + [...]string{"top", "second", "third", "bottom"}[row-1] + " row"
}

func whereCardLies(place finding.Place) string {
	if place.Area == finding.Cell {
		return "in " + rowName(place.Row)
	}
	return "on " + destination(place)
}

// rightOrder ends the caption of the very move that another card waits for. It gives "" for any other move.
func rightOrder(crux finding.Fact, move finding.Move) string {
	switch f := crux.(type) {
	case finding.WaitsForLower:
		if f.Lower != move.Card || f.Reaches != move.To {
			return ""
		}
		if f.Instead.For == card.None {
			return fmt.Sprintf(" before %s, so that %[1]s can follow it to its new place", f.Card.Symbol())
		}
		return fmt.Sprintf(" before %s, or %[1]s will fill a gap that %s needs", f.Card.Symbol(), f.Instead.For.Symbol())
	case finding.WaitsForHigher:
		if f.Higher != move.Card || move.To != finding.CellAt(f.At.Row, f.At.Column+1) {
			return ""
		}
		if f.Frees.For == card.None {
			return fmt.Sprintf(" before %s moves away, while there is a gap for it", f.Card.Symbol())
		}
		return fmt.Sprintf(" before %s moves away: that makes room for %s", f.Card.Symbol(), f.Frees.For.Symbol())
	}
	return ""
}

// restraint says what must be left alone, and until when. It gives "" for a fact that forbids nothing.
// The verb is "must wait" only where the move is proved to lose.
func restraint(fact finding.Fact, waits string) string {
	switch f := fact.(type) {
	case finding.WaitsForHigher:
		return fmt.Sprintf("%s %s until %s has joined it%s", f.Card.Symbol(), waits, f.Higher.Symbol(), roomFor("make", f.Frees))
	case finding.WaitsForLower:
		return fmt.Sprintf("%s %s until %s has moved%s", f.Card.Symbol(), waits, f.Lower.Symbol(), roomFor("leave", f.Instead))
	case finding.HeadKept:
		return fmt.Sprintf("the gap in %s %s for %s", rowName(f.Row), waits, f.For.Symbol())
	case finding.TwoLeads:
		return fmt.Sprintf("the gap in %s %s for %s%s", rowName(f.Row), waits, f.Two.Symbol(), roomFor("make", f.Frees))
	case finding.WaitsForMove:
		return fmt.Sprintf("%s %s until %s", f.Card.Symbol(), waits, shortMoveMade(f.Until, f.Card))
	case finding.WantedForAnother:
		return fmt.Sprintf("the marked gap %s for %s", waits, f.Card.Symbol())
	case finding.GoesElsewhere:
		return fmt.Sprintf("the win needs %s %s, not %s", f.Card.Symbol(), whereCardLies(f.To), whereCardLies(f.NotTo))
	case finding.BuiltBeforeTurn:
		return whyBeforeTurn(f, f.Card.Symbol())
	case finding.SpokeNeededCard:
		return spokeNeeds(f.Card)
	}
	return ""
}

func roomFor(verb string, gap finding.WantedGap) string {
	if gap.For == card.None {
		return ""
	}
	return fmt.Sprintf(", to %s room for %s", verb, gap.For.Symbol())
}

func shortMoveMade(m finding.Move, waiting card.Card) string {
	if m.To.Area == finding.Cell {
		return m.Card.Symbol() + " has moved"
	}
	return moveMade(m, waiting)
}

func whyTwoLeads(f finding.TwoLeads) string {
	if f.LastRow != f.Row {
		return " for now" + roomFor("make", f.Frees) + "; it changes rows later"
	}
	if f.Frees.For != card.None {
		return fmt.Sprintf(": %v go there, and it makes room for %s", f.Two.Suit(), f.Frees.For.Symbol())
	}
	return fmt.Sprintf(": this win builds the %v there", f.Two.Suit())
}

func whyBeforeTurn(f finding.BuiltBeforeTurn, name string) string {
	switch {
	case f.Covered:
		return "turning a card would bury " + name + " in the heap"
	case f.LetsIn != card.None:
		return fmt.Sprintf("%s lets %s into the rim before a turn buries that card", name, f.LetsIn.Symbol())
	}
	return name + " must go before the next card is turned"
}

func spokeNeeds(c card.Card) string {
	return fmt.Sprintf("%s is needed on its Spoke, as the Hub has the other one", c.Symbol())
}

// shortLoss says why a position is plainly lost. It gives "" for any other fact.
func shortLoss(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.StuckInWrongColumn:
		return f.Card.Symbol() + " is stuck for good, in the wrong column"
	case finding.StuckInWrongRow:
		return f.Card.Symbol() + " is stuck for good, in another suit's row"
	case finding.StuckTogether:
		return fmt.Sprintf("%s and %s are stuck for good, in the same row", f.First.Symbol(), f.Second.Symbol())
	case finding.HeapOutOfOrder:
		return "the heap's cards lie in an order that cannot be played"
	case finding.HeapTooDeep:
		return "the heap is too deep to dig out"
	}
	return loss(fact)
}
