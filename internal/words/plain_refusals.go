package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
)

// PlainAlreadyBuilt refuses to move the top card of the Hub or a Spoke.
func PlainAlreadyBuilt(c card.Card) string {
	return fmt.Sprintf("the %s on show is already built", c.Name())
}

// PlainNotOnShow refuses a card that cannot be seen.
func PlainNotOnShow(c card.Card) string { return fmt.Sprintf("the %s is not on show", c.Name()) }

// PlainLineTooLong refuses a line that is past the limit.
func PlainLineTooLong(line, kibibytes int) string {
	return fmt.Sprintf("line %d of the input is longer than the limit of %d KiB", line, kibibytes)
}

// PlainCannotRead reports a failed read.
func PlainCannotRead(line int, cause error) error {
	return fmt.Errorf("cannot read line %d of the input: %w", line, cause)
}

// PlainMoveChoice is one of the choices of PlainWhichMove.
func PlainMoveChoice(typed, label string) string { return fmt.Sprintf("%s for %s", typed, label) }

// PlainWhichMove asks which of several moves a word meant.
func PlainWhichMove(choices []string) string { return "say which: " + strings.Join(choices, "; or ") }

// These clauses refuse a typed word, or ask for what it has left out.
const (
	PlainWhichToOpen  = "say which: its number in the list that games gives, its id, or last"
	PlainWhichCard    = "say which card, as in where 8C"
	PlainNoRows       = "this game has no rows; type board"
	PlainNoStatistics = "no game has been played yet"
)

// PlainWhichRow asks for the number of a row.
func PlainWhichRow(rows int) string { return fmt.Sprintf("say which row, from 1 to %d", rows) }

// PlainNotOneOf refuses a word that is none of a list's filters.
func PlainNotOneOf(word, known string) string {
	return fmt.Sprintf("%.20q is not one of %s", word, known)
}

// PlainNotInList refuses a number that the last list did not have.
func PlainNotInList(number int) string {
	return fmt.Sprintf("the last list has no number %d; type games or puzzles for one", number)
}

// PlainWhichGame asks for the game to resume.
func PlainWhichGame(names []string) string {
	return "say which game: resume " + strings.Join(names, ", or resume ")
}
