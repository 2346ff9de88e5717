package words

import "fmt"

// These clauses refuse a record, or one of its lines.
const (
	RecordEmpty             = "there is no game record: the input is empty"
	RecordNotOne            = `this is not a game record, which begins with "patience 2"`
	RecordNeedsLaterVersion = "it needs a later version of patience"
	RecordTooManyMoves      = "too many moves: a record holds at most 100,000"
	RecordTooLarge          = "the record is too large: the limit is 4 MiB"
	RecordBadStartLine      = "each start line holds one row of the layout"
	RecordBadDroppedLine    = "dropped must be a number followed by moves"
	RecordBadWinLine        = "win must be a position of 16 hexadecimal digits, a number, and at least that many moves"
	RecordBadKeyLine        = "key must be a position of 16 hexadecimal digits, a number, and the key's lines"
)

// These say what a record lacks. They complete RecordIncomplete.
const (
	RecordLacksGame   = `has no "game" line`
	RecordLacksRules  = `has no "rules" line, such as "rules book"`
	RecordLacksStart  = `is of real cards, but has no "start" line`
	RecordLacksDeal   = `has no "deal" line`
	RecordLacksMoves  = "has fewer moves than lead to its puzzle"
	RecordHasDealZero = "has deal 0 and no layout; deals run from 1 to 4294967295"
)

// RecordIncomplete refuses a whole record for what it lacks.
func RecordIncomplete(line int, lack error) error {
	return fmt.Errorf("line %d: the record that begins here %w", line, lack)
}

// RecordFaultAt gives a fault its line.
func RecordFaultAt(line int, fault error) error { return fmt.Errorf("line %d: %w", line, fault) }

// RecordRestUnread adds that a fault ended the reading.
func RecordRestUnread(fault error) error {
	return fmt.Errorf("%w; the rest of the input was not read", fault)
}

// RecordSecondOne refuses several records where one is wanted.
func RecordSecondOne(line int) string {
	return fmt.Sprintf("line %d: a second record begins here, but only one is wanted", line)
}

// RecordWrongFirstWord adds the word that was found in place of a record's first.
func RecordWrongFirstWord(fault error, word string) error {
	return fmt.Errorf("%w, not %.20q", fault, word)
}

// RecordOfLaterVersion refuses a format that is newer than the program.
func RecordOfLaterVersion(version string, latest int, cause error) error {
	return fmt.Errorf("this record is in format version %.20s (\"patience %.20[1]s\"), and this program reads up to version %d: %w", version, latest, cause)
}

// RecordBadVersion refuses a first line that has no version.
func RecordBadVersion(word string) string {
	return fmt.Sprintf(`%.20q is not a format version; a record begins with "patience 2"`, word)
}

// RecordBadWord refuses a word that is too long or cannot be printed.
func RecordBadWord(word string) string {
	return fmt.Sprintf("%.20q cannot be part of a record", word)
}

// RecordRepeatedKey refuses a line that may come only once.
func RecordRepeatedKey(key string) string {
	return fmt.Sprintf("the record has a second %q line", key)
}

// RecordUnknownKey refuses a line by its first word.
func RecordUnknownKey(key string) string {
	return fmt.Sprintf(`no line of a record begins with %.20q; a line of moves begins with "moves"`, key)
}

// RecordBadPosition refuses a line of proofs.
func RecordBadPosition(key, word string) string {
	return fmt.Sprintf("%s must be followed by positions of 16 hexadecimal digits, not %.20q", key, word)
}

// RecordMovesOutOfOrder refuses numbered moves that do not follow on.
func RecordMovesOutOfOrder(number, previous int) string {
	return fmt.Sprintf("the moves are not in the order of their numbers: %d follows %d", number, previous)
}

// RecordBadMove says which move does not replay.
func RecordBadMove(number int, move string, cause error) error {
	return fmt.Errorf("move %d (%s): %w", number, move, cause)
}

// RecordBadUndoneMove says which of the undone moves does not replay.
func RecordBadUndoneMove(number int, move string, cause error) error {
	return fmt.Errorf("undone move %d (%s): %w", number, move, cause)
}

// RecordWrongValue refuses the value of a line.
func RecordWrongValue(key, want, value string) string {
	return fmt.Sprintf("%s must be %s, not %.40q", key, want, value)
}

// RecordNoSuchEntry refuses to correct a card that was never entered.
const RecordNoSuchEntry = "no such card has been entered"

// RecordCorrectionBreaksMove refuses a card with which a later move would not hold.
func RecordCorrectionBreaksMove(number int, move string, cause error) string {
	return fmt.Sprintf("that would break move %d (%s): %v", number, move, cause)
}
