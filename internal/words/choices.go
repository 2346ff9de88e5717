package words

import (
	"fmt"

	"github.com/patience/patience/internal/finding"
)

func choice(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.WinFollows:
		if f.MoreMoves == 0 {
			return winsTheGame
		}
		return "a win follows, in " + Count(f.MoreMoves, "more move")
	case finding.Ruins:
		return "after it, " + Clause(f.Loss)
	case finding.LostAnyway:
		return fmt.Sprintf("this %s is lost whatever is played", unit(f.Unit))
	case finding.AgainstKnownWin:
		return "in the known win, " + Clause(f.InTheWin)
	case finding.EveryWayTried:
		return "every way on from there has been tried"
	case finding.RestsOnHiddenCards:
		return "that depends on cards that are still face down"
	case finding.GivesUpStage:
		return fmt.Sprintf("it gives up this %s, for a chance of %s", unit(f.Unit), Chances(f.Chances))
	case finding.SearchUndecided:
		return "the search found neither a win nor a proof"
	case finding.Tempting:
		if f.Wins {
			return fmt.Sprintf("%s; %s wins another way", Clause(f.Reason), MoveLabel(f.Move))
		}
		return fmt.Sprintf("%s; %s loses", Clause(f.Reason), MoveLabel(f.Move))
	}
	return ""
}

// MoveVerdict says in a word or two what the search.Verdict after a move is.
func MoveVerdict[Verdict ~string](verdict Verdict) string {
	switch verdict {
	case "winnable":
		return "wins"
	case "unwinnable":
		return "loses"
	}
	return "not known"
}
