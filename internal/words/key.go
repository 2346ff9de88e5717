package words

import (
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// keyClause words the lines of a key, and the reasons that it gives for a move.
func keyClause(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.KeyTwo:
		return fmt.Sprintf("%s goes to row %d", f.Two.Symbol(), f.Row)
	case finding.KeyHold:
		return keyHold(f)
	case finding.KeyLegend:
		if f.TwosMove {
			return "move the 2s only as listed, in that order; make any other move whenever you like"
		}
		return "leave the 2s where they are; make any other move whenever you like"
	case finding.WaitsForHigher:
		waits := fmt.Sprintf("%s waits at %s until %s has come behind it", f.Card.Symbol(), Place(f.At), f.Higher.Symbol())
		return waits + keyFrees(f.Frees)
	case finding.WaitsForLower:
		return keyWaitsForLower(f)
	case finding.HeadKept:
		return keyHeadKept(f)
	case finding.TwoLeads:
		return keyTwoLeads(f)
	case finding.KeyAdvice:
		return keyAdvice(f)
	case finding.KeyClue:
		return keyClue(f)
	}
	return ""
}

func keyHold(f finding.KeyHold) string {
	leave := fmt.Sprintf("leave %s at %s until %s", f.Card.Symbol(), Place(f.At), f.Until.Symbol())
	if f.Until.Rank() > f.Card.Rank() {
		return leave + " has come behind it"
	}
	return leave + " has moved to " + Place(f.Reaches)
}

func keyFrees(freed finding.WantedGap) string {
	if freed.For == card.None {
		return ""
	}
	return fmt.Sprintf(", which frees %s for %s", Place(freed.Gap), freed.For.Symbol())
}

func keyWaitsForLower(f finding.WaitsForLower) string {
	waits := fmt.Sprintf("%s waits until %s has moved to %s", f.Card.Symbol(), f.Lower.Symbol(), Place(f.Reaches))
	if f.Instead.For == card.None {
		return waits
	}
	return fmt.Sprintf("%s, as the gap at %s is wanted for %s", waits, Place(f.Instead.Gap), f.Instead.For.Symbol())
}

func keyHeadGap(row int) string { return fmt.Sprintf("the gap at the head of row %d", row) }

func keyHeadKept(f finding.HeadKept) string {
	kept := fmt.Sprintf("%s is kept for %s", keyHeadGap(f.Row), f.For.Symbol())
	if first, ok := f.But.(finding.KeyTwo); ok {
		return fmt.Sprintf("%s, but only after %s has gone to row %d", kept, first.Two.Symbol(), first.Row)
	}
	return kept + ", but " + keyClause(f.But)
}

func keyTwoLeads(f finding.TwoLeads) string {
	if f.LastRow != f.Row {
		return fmt.Sprintf("%s ends in row %d, but first rests in row %d%s", f.Two.Symbol(), f.LastRow, f.Row, keyFrees(f.Frees))
	}
	return fmt.Sprintf("%s takes row %d for %v%s", f.Two.Symbol(), f.Row, f.Two.Suit(), keyFrees(f.Frees))
}

func keyAdvice(f finding.KeyAdvice) string {
	var clauses []string
	for _, objection := range f.Objections {
		clauses = append(clauses, keyClause(objection))
	}
	switch {
	case len(clauses) > 0:
		clauses[0] = "in this win " + clauses[0]
		if len(f.Allowed) > 1 {
			clauses = append(clauses, "for now, "+keyAllowed(f))
		}
	case len(f.Allowed) > 1 && len(f.StillWaiting) == 0:
		clauses = append(clauses, "nothing to decide: "+keyAllowed(f))
	default:
		clauses = append(clauses, keyAllowed(f))
	}
	return strings.Join(append(clauses, keyReminders(f)...), "; ")
}

// keyReminders name the moves that are still forbidden. Each says that it speaks of this win, since the move may win in another way.
func keyReminders(f finding.KeyAdvice) (clauses []string) {
	isTwo := func(c card.Card) bool { return c.Rank() == card.Two }
	others := Symbols(slices.DeleteFunc(slices.Clone(f.StillWaiting), isTwo))
	switch {
	case len(others) == 1:
		clauses = append(clauses, "in this win "+others[0]+" still waits")
	case len(others) > 1:
		clauses = append(clauses, "in this win "+And(others)+" still wait")
	}
	if !slices.ContainsFunc(f.StillWaiting, isTwo) {
		return clauses
	}
	if slices.ContainsFunc(f.Allowed, func(m finding.KeyMove) bool { return isTwo(m.Card) }) {
		return append(clauses, "this win makes no other move of a 2 yet")
	}
	return append(clauses, "this win moves no 2 yet")
}

// keyAllowed says which moves will do.
func keyAllowed(f finding.KeyAdvice) string {
	names := make([]string, len(f.Allowed))
	for i, move := range f.Allowed {
		names[i] = move.Card.Symbol()
		if move.Row != 0 {
			names[i] += fmt.Sprintf(" to row %d", move.Row)
		}
	}
	switch {
	case len(names) > 2:
		return "any of " + And(names) + " will do"
	case len(names) == 2:
		return "either " + Or(names) + " will do"
	case f.EndsTheGame:
		return "wins the game"
	case len(f.StillWaiting) > 0:
		return "it keeps the win"
	}
	return "no other card can move, and it keeps the win"
}

func keyClue(f finding.KeyClue) string {
	names := make([]string, len(f.Subjects))
	for i, subject := range f.Subjects {
		if subject.Card == card.None {
			names[i] = keyHeadGap(subject.At.Row)
		} else {
			names[i] = subject.Card.Symbol()
		}
	}
	return "look at " + And(names)
}
