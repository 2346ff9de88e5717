package words

import (
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// A caption goes with a drawing on the cards. Its first sentence gives the move and what it gains, and a second may warn of another move in a few words.
// It names cards and leaves their places to the drawing, and it uses no word that a player would have had to learn from us.

// These explain the two marks of a finding.
const (
	LegendWaits   = "waits"
	LegendAwaited = "is the reason"
)

// CaptionDecisionHere is the first step of a hint at a decision.
const CaptionDecisionHere = "Not every move here keeps to the win. Can you see which to avoid?"

// Caption is the words under a drawing, with the cards of a grid that they name in saying what the move gains.
type Caption struct {
	Text  string
	Names []card.Card
	// OmitsCause says that the cards which the finding waits for go unnamed, unless they are among Names.
	OmitsCause bool
}

// Surroundings is what a caption needs from the table, beyond its finding. Any part may be empty.
type Surroundings struct {
	Opens    string    // what the gap that the advised move leaves would take
	Opened   card.Card // that card, if there is just one
	Blocker  card.Card // a card that the method's line moves from the next place to be filled in a row
	Blocked  int       // that row
	SpokeTop card.Card // the top card of the Spoke that the finding marks
}

const keepsWinnable = "keeps the game winnable"

// CaptionHint captions an advised move.
func CaptionHint(hint finding.Finding, around Surroundings) Caption {
	action := instruction(hint.Move)
	crux := finding.Crux(hint.Fact)
	if leads, ok := crux.(finding.TwoLeads); ok && leads.Two == hint.Move.Card && leads.Row == hint.Move.To.Row {
		return Caption{Text: Sentence(action + whyTwoLeads(leads)), Names: []card.Card{leads.Frees.For}}
	}
	if order := rightOrder(crux, hint.Move); order != "" {
		return Caption{Text: Sentence(action + order)}
	}
	if warned := briefWarning(crux, hint.Move, warnsOfProvedLoss(hint.Fact)); warned != "" {
		gain := "it " + keepsWinnable
		if around.Opens != "" {
			gain = "the gap that it leaves then takes " + around.Opens
		}
		text := Paragraph(Sentence(action+": "+gain), Sentence(warned))
		return Caption{Text: text, Names: []card.Card{around.Opened}, OmitsCause: true}
	}
	gain := gapsPurpose(crux, around)
	gain.Text += cartwheelPurpose(crux, hint.Move, around)
	if gain.Text == "" && crux != nil {
		gain.Text = ": " + Clause(crux) // A kind of hint need have no shorter form of its own.
	}
	return Caption{Text: Sentence(action + gain.Text), Names: gain.Names}
}

// opensAnd ends an instruction with the gap that the move opens, if it opens one, and with what else it does.
func opensAnd(around Surroundings, does string) Caption {
	if around.Opens == "" {
		return Caption{Text: ": it " + does}
	}
	return Caption{Text: ": it " + does + ", and leaves a gap for " + around.Opens, Names: []card.Card{around.Opened}}
}

// briefWarning says what to leave alone, and leaves the cause to "Why?" and the full text. It gives "" for a fact that forbids nothing.
// It says that a card must wait only where moving it is proved to lose.
func briefWarning(fact finding.Fact, advised finding.Move, isProved bool) string {
	switch fact.(type) {
	case finding.HeadKept, finding.TwoLeads:
		if advised.Card.Rank() == card.Two {
			return "leave the marked gap for now"
		}
		return "leave the 2s for now"
	}
	waiting := waitingCard(fact)
	switch {
	case waiting == card.None:
		return ""
	case isProved:
		return waiting.Symbol() + " must wait"
	}
	return "leave " + waiting.Symbol() + " for now"
}

// waitingCard returns the card that a fact holds back, or card.None.
func waitingCard(fact finding.Fact) card.Card {
	switch f := fact.(type) {
	case finding.WaitsForHigher:
		return f.Card
	case finding.WaitsForLower:
		return f.Card
	case finding.WaitsForMove:
		return f.Card
	}
	return card.None
}

func warnsOfProvedLoss(hint finding.Fact) bool {
	if both, ok := hint.(finding.MethodWins); ok {
		hint = both.Coach
	}
	tempting, ok := hint.(finding.Tempting)
	return ok && !tempting.Wins
}

// CaptionSlip captions a move that lost. The better move is named unless it is the zero Move.
func CaptionSlip(slip finding.Finding, better finding.Move, around Surroundings) Caption {
	crux := finding.Crux(slip.Fact)
	mistake := Sentence(moveName(slip.Move) + " was the mistake: " + whyNot(crux, around) + shortLoss(crux))
	if better.Spelling == "" {
		return Caption{Text: mistake}
	}
	instead := instruction(better) + " instead"
	// Where the better move is the very one that the reason speaks of, one sentence says it all.
	if order := rightOrder(crux, better); order != "" {
		return Caption{Text: Sentence(instruction(better) + order)}
	}
	switch f := crux.(type) {
	case finding.GoesElsewhere:
		if f.Card == better.Card && f.To == better.To {
			return Caption{Text: Sentence(instead + ": the win needs it there, and not " + whereCardLies(f.NotTo))}
		}
	case finding.BuiltBeforeTurn:
		if f.Card == better.Card {
			return Caption{Text: Sentence(instead + ": " + whyBeforeTurn(f, "it"))}
		}
	case finding.TwoLeads:
		if f.Two == better.Card && f.Row == better.To.Row {
			return Caption{Text: Sentence(instead + whyTwoLeads(f)), Names: []card.Card{f.Frees.For}}
		}
	case finding.SpokeNeededCard:
		return Caption{Text: Sentence(instruction(better) + ": " + saveForSpoke(f.Card, around))}
	}
	fault := faultOf(slip.Move, crux)
	if fault.Text != "" && !slices.Contains(fault.Names, slip.Move.Card) && better.Card != card.None && better.Card != slip.Move.Card {
		fault.Text = Paragraph(Sentence(slip.Move.Card.Symbol()+" "+fault.Text), Sentence(instead))
		fault.OmitsCause = true
		return fault
	}
	return Caption{Text: Paragraph(Sentence(instead), mistake)}
}

// faultOf ends a sentence with how a move on a grid harms another card. Its text is empty if the fact is not so simple.
func faultOf(played finding.Move, crux finding.Fact) Caption {
	switch f := crux.(type) {
	case finding.WaitsForHigher:
		return Caption{Text: "moved before " + f.Higher.Symbol() + " could join it", Names: []card.Card{f.Higher}}
	case finding.WaitsForLower:
		if f.Instead.For == card.None {
			return Caption{Text: "should have waited for " + f.Lower.Symbol() + " to move", Names: []card.Card{f.Lower}}
		}
		return takesGap(f.Instead.For)
	case finding.HeadKept:
		if played.To == finding.CellAt(f.Row, 1) {
			return takesGap(f.For)
		}
	case finding.TwoLeads:
		if played.To == finding.CellAt(f.Row, 1) {
			return takesGap(f.Two)
		}
	}
	return Caption{}
}

func takesGap(needy card.Card) Caption {
	return Caption{Text: "took a gap that " + needy.Symbol() + " needs later in the win", Names: []card.Card{needy}}
}

// CaptionKeepsWin captions the move to make, where there is no more to say of it.
func CaptionKeepsWin(move finding.Move) string {
	return Sentence(instruction(move) + ": it " + keepsWinnable)
}

// moveName names a move that was made, as the subject of a sentence.
func moveName(m finding.Move) string {
	switch {
	case m.Spelling == finding.Redeal:
		return "the redeal"
	case m.From == finding.ThePack:
		return "turning a card"
	case m.Card == card.None:
		return "that move"
	}
	return m.Card.Symbol()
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
		return fmt.Sprintf(" to make room for %s, before %s moves away", f.Frees.For.Symbol(), f.Card.Symbol())
	}
	return ""
}

// warning says what to leave alone, and why. It gives "" for a fact that forbids nothing.
func warning(fact finding.Fact) string {
	reason := whyNot(fact, Surroundings{})
	if waiting := waitingCard(fact); waiting != card.None {
		return "leave " + waiting.Symbol() + " for now: " + reason
	}
	switch f := fact.(type) {
	case finding.HeadKept:
		return "don't start " + rowName(f.Row) + " yet: " + reason
	case finding.TwoLeads:
		return "save " + rowName(f.Row) + "'s first gap: " + reason
	}
	return reason
}

// whyNot gives the reason against a move, once its card or its gap has been named. It gives "" for a fact that forbids nothing.
func whyNot(fact finding.Fact, around Surroundings) string {
	switch f := fact.(type) {
	case finding.WaitsForHigher:
		return f.Higher.Symbol() + " should join it first" + roomFor("make", f.Frees)
	case finding.WaitsForLower:
		if f.Instead.For == card.None {
			return f.Lower.Symbol() + " should move first"
		}
		return "it takes a gap that " + f.Instead.For.Symbol() + " needs later"
	case finding.HeadKept:
		if first := f.MovesFirst(); first != card.None {
			return fmt.Sprintf("%s goes there, but only after %s moves", f.For.Symbol(), first.Symbol())
		}
		return f.For.Symbol() + " goes there later"
	case finding.TwoLeads:
		if f.LastRow != f.Row {
			return f.Two.Symbol() + " needs that gap for a while"
		}
		return fmt.Sprintf("%s needs that gap to start the %v", f.Two.Symbol(), f.Two.Suit())
	case finding.WaitsForMove:
		return "the win leaves it until " + shortMoveMade(f.Until, f.Card)
	case finding.WantedForAnother:
		return f.Card.Symbol() + " needs the marked gap"
	case finding.GoesElsewhere:
		return fmt.Sprintf("the win needs %s %s, not %s", f.Card.Symbol(), whereCardLies(f.To), whereCardLies(f.NotTo))
	case finding.BuiltBeforeTurn:
		return whyBeforeTurn(f, f.Card.Symbol())
	case finding.SpokeNeededCard:
		return saveForSpoke(f.Card, around)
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

func saveForSpoke(saved card.Card, around Surroundings) string {
	spoke := "its Spoke"
	if around.SpokeTop != card.None {
		spoke = "the " + around.SpokeTop.Symbol() + " Spoke"
	}
	return fmt.Sprintf("save %s for %s, as the other %[1]s is buried in the Hub", saved.Symbol(), spoke)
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
