package words

// These refuse a record that is not of the game that was asked for. Those with verbs such as %s are formats for package fmt.
const (
	RecordOfAnotherGame   = "this is a record of %s, not of %s"
	RecordHasOtherRules   = "this record is played by the rules %s, not %s"
	RecordHasOtherRanks   = "this record is not of a game with %d ranks"
	RecordIsNotReal       = "this record is not of real cards"
	RecordHasOtherRedeals = "this record is not of a game whose redeals left are %d"
	RecordOfAnotherDeal   = "this record is of deal %d, not %d"
)
