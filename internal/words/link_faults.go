package words

import "fmt"

// These clauses refuse a link to a game.
const (
	LinkDamaged = "this link is cut short or mistyped; copy it again, whole"
	LinkTooLong = "this link is too long: the limit is 128 KiB"
)

// LinkNotOne refuses a text that does not begin as a link does.
func LinkNotOne(text string) string { return fmt.Sprintf("%.40q is not a link to a game", text) }

// LinkOfLaterVersion refuses a format that is newer than the program.
func LinkOfLaterVersion(version int, cause error) error {
	return fmt.Errorf("this link is in format version %d: %w", version, cause)
}

// LinkCannotBeOpened refuses a link whose deal cannot be laid out.
func LinkCannotBeOpened(cause error) error {
	return fmt.Errorf("this link cannot be opened: %w", cause)
}
