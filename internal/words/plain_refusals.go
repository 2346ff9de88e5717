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
