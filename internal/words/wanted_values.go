package words

import "fmt"

// These say what a key of a record or of a survey file must hold. They follow the words "must be".
const (
	WantGameName      = "a game's name"
	WantRuleSet       = "a rule set, such as book"
	WantDealNumber    = "a number from 1 to 4294967295"
	WantPySolNumber   = "a game number of PySolFC"
	WantNumber        = "a number"
	WantCards         = "cards"
	WantRanks         = "a number of ranks"
	WantMoveCount     = "a number of moves"
	WantPuzzle        = `like "17 level 2 after 40" or "mistake 4C after 40"`
	WantID            = "8 to 64 letters, digits and hyphens"
	WantDate          = "a date such as 2027-01-31"
	WantDifficulty    = "easy, medium or hard"
	WantProvedVerdict = "winnable or unwinnable"
	WantHelpKinds     = "the kinds of help that were used"
	WantDuration      = "a duration such as 4m30s"
	WantResult        = `like "won 83 4m30s unaided"`
	WantInstant       = "a time such as 2027-01-31T18:30:00Z"
	WantOutcome       = "won or lost"
	WantVerdict       = "winnable, unwinnable or unknown"
	WantNameOfGame    = "the name of a game"
	WantNameOfRules   = "the name of a rule set"
	WantWholeNumber   = "a whole number"
)

// WantPlayerName describes the name of a survey's player.
func WantPlayerName(longest int) string {
	return fmt.Sprintf("a name of up to %d printable characters", longest)
}
