package words

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// CaptionSlip names a move that lost and the harm that it does, and then the better move, unless that is the zero Move.
func CaptionSlip(slip finding.Finding, better finding.Move, around Surroundings) Caption {
	harm := harmOf(slip, around)
	caption := Caption{Text: Sentence(moveName(slip.Move) + " was the mistake: " + harm.clause), Names: harm.names}
	if better.Spelling == "" {
		return caption
	}
	caption.Text = Paragraph(caption.Text, Sentence(instruction(better)+" instead"))
	// The better move may lie far from the cards that are named, and would then seem to have nothing to do with them.
	if way := around.RightWay; harm.liesAhead && len(way) > 1 && way[0] == better {
		caption.Footnote = Sentence("then play " + And(moveNames(way[1:])))
		caption.Chain = way
	}
	if !harm.isFatal {
		caption.Footnote = Paragraph(caption.Footnote, coachsVerdict(better, slip.Move))
	}
	return caption
}

// coachsVerdict says what the search proved of two moves.
func coachsVerdict(better, played finding.Move) string {
	if better.Card == played.Card || better.Card == card.None || played.Card == card.None {
		return "A full search shows: this wins, the mistake cannot."
	}
	verdict := fmt.Sprintf("A full search shows: %s wins, %s cannot", better.Card.Symbol(), played.Card.Symbol())
	if played.To.Area == finding.Cell {
		return verdict + " without a redeal."
	}
	return verdict + "."
}

// harm is what is wrong with a move.
type harm struct {
	clause    string
	names     []card.Card // the cards of a grid that the clause names
	isFatal   bool        // the clause shows that the game is lost, with no need of a search
	liesAhead bool        // the clause speaks of the last move of the slip's right line
}

// harmOf prefers a harm that can be seen on the table to what the known win does further on.
func harmOf(slip finding.Finding, around Surroundings) harm {
	crux := finding.Crux(slip.Fact)
	var afterwards finding.Fact
	if f, ok := slip.Fact.(finding.Slip); ok {
		afterwards = f.Afterwards
	}
	if _, isBlocked := afterwards.(finding.NoCardCanMove); isBlocked {
		return harm{clause: "after it, no card can move", isFatal: true}
	}
	switch f := crux.(type) {
	case finding.SpokeNeededCard:
		return harm{clause: "with both copies there, " + markedSpoke(around) + " can never be finished", isFatal: true}
	case finding.WaitsForHigher:
		if slices.Contains(around.Movable, f.Higher) {
			return harmTo("it moves away before %s can follow it", f.Higher)
		}
	case finding.BuiltBeforeTurn:
		if f.Covered || f.LetsIn != card.None {
			return harm{clause: "it buries " + cmp.Or(f.LetsIn, f.Card).Symbol() + " in the heap"}
		}
	}
	switch {
	case afterwards != nil:
		lost := shortLoss(afterwards)
		lost.clause = "after it, " + lost.clause
		return lost
	case around.DeadBehind != card.None:
		return harmTo("it wastes a gap, as nothing can follow %s", around.DeadBehind)
	case around.ShutOut != card.None:
		return harmTo("at the row's end, it leaves no place for %s to follow it", around.ShutOut)
	}
	return againstTheWin(crux, slip.Move, around)
}

// harmTo puts cards into a clause, and lists them as its names.
func harmTo(format string, named ...card.Card) harm {
	symbols := make([]any, len(named))
	for i, c := range named {
		symbols[i] = c.Symbol()
	}
	return harm{clause: fmt.Sprintf(format, symbols...), names: named}
}

// againstTheWin says how a move departs from the known win.
func againstTheWin(crux finding.Fact, played finding.Move, around Surroundings) harm {
	switch f := crux.(type) {
	case finding.WaitsForHigher:
		return leavesTooSoon(played.Card, f.Higher, f.Frees.For, around)
	case finding.WaitsForLower:
		needy := f.Instead.For
		if needy == card.None {
			return harmTo("in the win, it stays where it is until %s has moved", f.Lower)
		}
		leader := nextLower(needy)
		if needy == f.Lower {
			return harmTo("%s itself will need that gap, to lie after %s", needy, leader)
		}
		return harmTo("%s will need that gap, once %s has replaced %s", needy, leader, f.Lower)
	case finding.HeadKept:
		if first := f.MovesFirst(); first != card.None && f.For != played.Card {
			return harmTo("%s will need that gap, once %s has moved", f.For, first)
		}
		return takesHead(played, f.For)
	case finding.TwoLeads:
		if f.Two == played.Card {
			return harm{clause: "the win needs it in " + rowName(f.Row)}
		}
		if f.Frees.For != card.None {
			return keepsTwoInTheWay(f, around.LeftOf[f.Two])
		}
		return takesHead(played, f.Two)
	case finding.WantedForAnother:
		return takesHead(played, f.Card)
	case finding.GoesElsewhere:
		if around.SpokeTop != card.None {
			return harm{clause: markedSpoke(around) + " needs it, and must now wait for the other " + f.Card.Symbol()}
		}
		return harm{clause: "the win needs it " + whereCardLies(f.To)}
	case finding.BuiltBeforeTurn:
		return harm{clause: "the win plays " + f.Card.Symbol() + " first"}
	case finding.WaitsForMove:
		if f.Until.To == finding.CellAt(played.From.Row, played.From.Column+1) {
			return leavesTooSoon(played.Card, f.Until.Card, f.Frees.For, around)
		}
		if f.Until.To.Area == finding.Cell {
			return harmTo("the win keeps it in place until %s has moved", f.Until.Card)
		}
		return harm{clause: "the win keeps that card for later"}
	}
	return shortLoss(crux)
}

// leavesTooSoon is the harm of moving a card before the next higher has come to the place on its right, and left its own for a needy card.
func leavesTooSoon(played, higher, needy card.Card, around Surroundings) harm {
	occupant := around.RightOf[played]
	arrive := "move in"
	if occupant != card.None && occupant != higher {
		arrive = "replace " + occupant.Symbol()
	}
	names := []card.Card{higher, occupant, needy}
	purpose := roomFor(finding.WantedGap{For: needy})
	if leader := around.LeftOf[higher]; needy != card.None && leader == nextLower(needy) {
		purpose = fmt.Sprintf(", so that %s can follow %s", needy.Symbol(), leader.Symbol())
		names = append(names, leader)
	}
	clause := fmt.Sprintf("it must stay until %s can %s on its right%s", higher.Symbol(), arrive, purpose)
	return harm{clause: clause, names: names, liesAhead: true}
}

// keepsTwoInTheWay is the harm of taking the gap that another 2 needs, which has some card on its left.
func keepsTwoInTheWay(f finding.TwoLeads, left card.Card) harm {
	needy := f.Frees.For
	leader := nextLower(needy)
	if left == card.None || left == leader || left == needy || leader == f.Two {
		return harm{clause: f.Two.Symbol() + " needs that gap" + roomFor(f.Frees), names: []card.Card{f.Two, needy}}
	}
	return harmTo("it holds up %s, whose place %s needs once %s has replaced %s", f.Two, needy, leader, left)
}

// takesHead is the harm of filling a gap that the win gives to some card, which may be the same one at a later time.
func takesHead(played finding.Move, needy card.Card) harm {
	if needy == played.Card {
		return harm{clause: "it comes too early, and the win makes that move later"}
	}
	return harmTo("it fills a gap that the win needs for %s", needy)
}

// shortLoss says why a position is plainly lost, and names the cards that are stuck. Its clause is "" for any other fact.
func shortLoss(fact finding.Fact) harm {
	switch f := fact.(type) {
	case finding.StuckInWrongColumn:
		return harmTo("%s can never get out of the wrong column", f.Card)
	case finding.StuckInWrongRow:
		return harmTo("%s can never get out of another suit's row", f.Card)
	case finding.StuckApart:
		return harmTo("%s and %s are stuck for good in different rows", f.First, f.Second)
	case finding.StuckTogether:
		return harmTo("%s and %s are stuck for good in the same row", f.First, f.Second)
	case finding.HeapOutOfOrder:
		return harm{clause: "the heap's cards lie in an order that cannot be played"}
	case finding.HeapTooDeep:
		return harm{clause: "the heap is too deep to dig out"}
	}
	return harm{clause: loss(fact)}
}
