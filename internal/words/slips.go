package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

func slip(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.Slip:
		var clauses []string
		if f.InTheWin != nil {
			clauses = append(clauses, "in the win, "+Clause(f.InTheWin))
		}
		if f.Afterwards != nil {
			clauses = append(clauses, "after this move, "+Clause(f.Afterwards))
		}
		return strings.Join(clauses, "; ")
	case finding.SpokeNeedsCard:
		return fmt.Sprintf("the other %s is already on the Hub, so its Spoke needs this one", f.Card.Symbol())
	case finding.SpokeNeededCard:
		return fmt.Sprintf("the other %s was already on the Hub, so its Spoke needed this one", f.Card.Symbol())
	case finding.BuiltBeforeTurn:
		return builtBeforeTurn(f)
	case finding.GoesElsewhere:
		if f.To.Area == finding.Cell {
			return fmt.Sprintf("%s goes to %s, not to %s", f.Card.Symbol(), Place(f.To), Place(f.NotTo))
		}
		return fmt.Sprintf("this %s goes to %s, not to %s", f.Card.Symbol(), destination(f.To), destination(f.NotTo))
	case finding.WaitsForMove:
		return f.Card.Symbol() + " waits until " + moveMade(f.Until, f.Card)
	case finding.WantedForAnother:
		return fmt.Sprintf("the gap at %s is wanted for %s", Place(f.Gap), f.Card.Symbol())
	}
	return ""
}

func builtBeforeTurn(f finding.BuiltBeforeTurn) string {
	clause := f.Card.Symbol() + " is built before the next card is turned"
	switch {
	case f.Covered:
		return clause + ", as that card would cover it"
	case f.LetsIn != card.None:
		return fmt.Sprintf("%s, which lets the heap's %s into the rim", clause, f.LetsIn.Symbol())
	}
	return clause
}

// moveMade says that a move has been made, in a sentence that has named the card that waits for it.
func moveMade(m finding.Move, waiting card.Card) string {
	switch {
	case m.From == finding.ThePack:
		return "a card has been turned"
	case m.Card == waiting:
		return fmt.Sprintf("the other %s has gone to %s", m.Card.Symbol(), destination(m.To))
	}
	return fmt.Sprintf("%s has gone to %s", m.Card.Symbol(), destination(m.To))
}
