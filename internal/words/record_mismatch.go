package words

import "fmt"

// RecordIsNotReal refuses a record of a numbered deal, when real cards were asked for.
const RecordIsNotReal = "this record is not of real cards"

// RecordOfAnotherGame refuses a record of the other game.
func RecordOfAnotherGame(found, asked string) string {
	return fmt.Sprintf("this is a record of %s, not of %s", found, asked)
}

// RecordHasOtherRules refuses a record by its rules.
func RecordHasOtherRules(found, asked string) string {
	return fmt.Sprintf("this record is played by the rules %s, not %s", found, asked)
}

// RecordHasOtherRanks refuses a record by its ranks.
func RecordHasOtherRanks(asked int) string {
	return fmt.Sprintf("this record is not of a game with %d ranks", asked)
}

// RecordHasOtherRedeals refuses a record by the redeals that it has left.
func RecordHasOtherRedeals(asked int) string {
	return fmt.Sprintf("this record is not of a game whose redeals left are %d", asked)
}

// RecordOfAnotherDeal refuses a record by its deal.
func RecordOfAnotherDeal(found, asked uint32) string {
	return fmt.Sprintf("this record is of deal %d, not %d", found, asked)
}
