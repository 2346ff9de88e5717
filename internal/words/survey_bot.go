package words

import (
	"fmt"
	"time"
)

// These say how an outside player failed. They complete BotFault, as do the clauses below it.
const (
	BotClosedOutput = "closed its output without answering"
	BotEnded        = "ended without answering; one process plays many games, so it must read until its input ends"
)

// BotFault says where an outside player failed.
func BotFault(deal uint32, move int, how error) string {
	return fmt.Sprintf("deal %d, move %d: the player %v", deal, move, how)
}

// BotIllegalAnswer reports an answer that is no legal move.
func BotIllegalAnswer(answer string, cause error, legal []string) error {
	return fmt.Errorf("answered %.40q: %w; the legal moves were %v", answer, cause, legal)
}

// BotRepeatedAnswer reports a spare line that was read as the next answer.
func BotRepeatedAnswer(answer string, legal []string) string {
	return fmt.Sprintf("answered %q again; it must send just one line for each move, and the legal moves were %v", answer, legal)
}

// BotTooSlow reports an answer that did not come in time.
func BotTooSlow(limit time.Duration) string {
	return fmt.Sprintf("gave no answer within %v (--time); it must end each answer with a new line, and flush it", limit)
}

// BotLineTooLong reports an answer that is past the limit.
func BotLineTooLong(limit int, line []byte) string {
	return fmt.Sprintf("sent a line longer than the limit of %d bytes, beginning %.40q", limit, line)
}

// BotSpareLines reports several answers to one question.
func BotSpareLines(first []byte) string {
	return fmt.Sprintf("sent more than one line for a move, the first being %.40q; anything else belongs on standard error", first)
}

// BotCrashed reports a process that ended with a failure.
func BotCrashed(state fmt.Stringer) string {
	return fmt.Sprintf("failed without answering (%v)", state)
}

// BotCannotStart reports a command that does not run.
func BotCannotStart(cause error) error { return fmt.Errorf("the bot cannot be started: %w", cause) }

// BotBadName refuses a name that a survey file cannot hold.
func BotBadName(longest int) string {
	return fmt.Sprintf("a player's name has 1 to %d printable characters", longest)
}

// BotNameTaken refuses the name of one of our own players.
func BotNameTaken(name string) string {
	return fmt.Sprintf("%s is a built-in player; give the bot another name", name)
}

// BotReturnedError reports the error of a player that is written in Go. It completes BotFault.
func BotReturnedError(cause error) error { return fmt.Errorf("failed: %w", cause) }
