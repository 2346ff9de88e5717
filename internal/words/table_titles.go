package words

import (
	"fmt"
	"strings"
)

// These are parts of a game's title.
const (
	TitleOwnMistake    = "your own mistake"
	TitleSharedMistake = "a shared mistake"
	TitleRealCards     = "real cards"
	TitleOwnLayout     = "your own layout"
)

// Commas joins the parts of a title or a list.
func Commas(parts []string) string { return strings.Join(parts, ", ") }

// Headed puts a heading, if there is one, before a text.
func Headed(heading, text string) string {
	if heading == "" {
		return text
	}
	return heading + ": " + text
}

// TitleDeal names a numbered deal, with its difficulty if it was chosen for one.
func TitleDeal(number uint32, difficulty string) string {
	return Paragraph(difficulty, fmt.Sprintf("deal %d", number))
}

// TitleDaily names the deal of a date.
func TitleDaily(date string) string { return "daily deal of " + date }

// TitlePySol names a game by PySolFC's number.
func TitlePySol(number string) string { return "PySolFC game " + number }

// TitlePuzzle names a numbered puzzle.
func TitlePuzzle(number int) string { return fmt.Sprintf("puzzle %d", number) }

// TitleLevel names a level of puzzles.
func TitleLevel(level int) string { return fmt.Sprintf("level %d", level) }

// TitleShared marks a deal as somebody else's.
func TitleShared(deal string) string { return "shared " + deal }

// TitleRuleSet names a set of rules.
func TitleRuleSet(name string) string { return name + " rules" }

// TitleRedeals names the house rule that sets the redeals.
func TitleRedeals(redeals int) string { return Count(redeals, "redeal") }

// TitleRanks names a choice of ranks.
func TitleRanks(ranks int) string { return Count(ranks, "rank") }
