package words

import (
	"fmt"
	"strings"
)

// What the commands say of their flags, their arguments and their files.
const (
	LayoutFlagsWithDeals = "--real and --redeals-left speak of a layout, so they do not go with --deals"

	GiveRanks = "give the highest rank as a number, such as 7"

	GiveTime  = "give a time with its unit, such as 500ms, 10s or 2m"
	GiveNodes = "give a whole number from 1 up, such as 250000 or 1e6"
	GiveSize  = "give a size with its unit, such as 512MiB or 4GiB"

	NameAShell  = "name a shell: bash, fish, powershell or zsh"
	ARecordFile = "a file that holds a record, or - for standard input"

	AidedAndUnaided  = "no game is both --aided and --unaided; give only one"
	NoGameIsLikeThat = "None of your games is like that."
	GiveOutcome      = "choose from won, lost, impossible, playing"

	NothingToExport = "No game has been played yet."

	AFileOfRecords = "a file of records, or - for standard input"

	OpenToAnyone     = "anyone who can reach this address can read and play your games"
	HowToStopServing = "Press Ctrl-C to stop. Every move is saved as it is made."
	NoBrowserOpened  = "No browser could be opened: visit that address yourself, or try 'patience play' in this terminal."

	PuzzleFlagIsAlone      = "a puzzle has its own cards and rules, so give --puzzle alone"
	RedealsLeftNeedsLayout = "--redeals-left speaks of a layout; give a file, or --real to enter one"
)

// Interrupted is what a command says when it is stopped by a signal.
const Interrupted = "interrupted"

// NameAnArgument asks for an argument that is missing.
func NameAnArgument(what string) string { return fmt.Sprintf("name %s", what) }

// NameGameFirst asks for the game that must come before a file or a link.
func NameGameFirst(argument, aGame string) string {
	return fmt.Sprintf("before %.200s, name %s", argument, aGame)
}

// OneArgumentTooMany refuses the first argument that has no use.
func OneArgumentTooMany(argument string) string {
	return fmt.Sprintf("%.200q is one argument too many", argument)
}

// GameForCommand refuses a game's name in place of a command.
func GameForCommand(game string) string {
	return fmt.Sprintf("%s is a game, not a command; to play it, run: patience play %[1]s", game)
}

// NoSuchCommand refuses a command that is like none of ours.
func NoSuchCommand(name string) string { return fmt.Sprintf("no command is called %.200q", name) }

// NoSuchCommandButNear refuses a command, and names those that are like it.
func NoSuchCommandButNear(name string, near []string) string {
	return fmt.Sprintf("no command is called %.200q; did you mean %s?", name, strings.Join(near, " or "))
}

// SeeHelp follows a fault in the command line.
func SeeHelp(command string) string { return fmt.Sprintf("Run '%s --help' for examples.\n", command) }

// FlagRepeated refuses a second value for a flag.
func FlagRepeated(earlier string) string {
	return fmt.Sprintf("it was already given as %.200q; give it only once", earlier)
}

// GiveThreads refuses the value of --threads.
func GiveThreads(most int) string { return fmt.Sprintf("give a whole number from 1 to %d", most) }

// CannotWriteOutput reports a failure to print.
func CannotWriteOutput(cause error) error {
	return fmt.Errorf("cannot write to standard output: %w", cause)
}

// CannotWriteFile reports a failure to write a file.
func CannotWriteFile(path string, cause error) error {
	return fmt.Errorf("cannot write %s: %w", path, cause)
}

// FolderForFile refuses a folder in place of a file.
func FolderForFile(path string) string {
	return fmt.Sprintf("%s: this is a folder, not a file", path)
}

// NoSuchFileOrGame refuses a name that is neither a file's nor a stored game's.
func NoSuchFileOrGame(name string) string {
	return fmt.Sprintf("%s: no such file, and no stored game has an id that begins so; 'patience games' lists them", name)
}

// MeantAsLayout adds how to see the faults of a file that is no record.
func MeantAsLayout(fault error) error {
	return fmt.Errorf("%w; if it is meant as a layout, 'patience deal GAME FILE' lists its faults", fault)
}

// GameWillNotBeSaved warns that the history cannot be opened.
func GameWillNotBeSaved(cause error) error {
	return fmt.Errorf("this game will not be saved: %w", cause)
}

// ImportTotals sums up an import.
func ImportTotals(added string, updated, known, refused int) string {
	return fmt.Sprintf("%s added, %d brought up to date, %d already here, %d refused", added, updated, known, refused)
}

// SolverMoveIllegal reports a win that does not replay.
func SolverMoveIllegal(number int, move string, cause error) error {
	return fmt.Errorf("the solver's move %d (%s) is illegal: %w", number, move, cause)
}

// AGame is what a command asks for when no game is named.
func AGame(names []string) string { return "a game: " + Or(names) }
