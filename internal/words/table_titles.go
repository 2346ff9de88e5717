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

// GameHeading is the line with which a command names the game that it speaks of.
type GameHeading struct {
	Rules          string // the title of the game and its rules
	PySol          string
	Real           bool
	TypedIn        bool
	RedealsLeft    *int // nil where that goes without saying
	Deal           uint32
	Daily          string
	Difficulty     string
	Moves          int
	LooksLikePySol bool // PySolFC has these rules, and other cards for this number
}

func (h GameHeading) String() string {
	title := h.Rules
	switch {
	case h.PySol != "":
		title += ", PySolFC's game " + h.PySol
	case h.Real:
		title += ", " + TitleRealCards
	case h.TypedIn:
		title += ", a typed-in layout"
	}
	if h.RedealsLeft != nil {
		title += ", " + TitleRedeals(*h.RedealsLeft) + " left"
	}
	if h.Deal != 0 {
		title += ", " + TitleDeal(h.Deal, "")
	}
	if h.Daily != "" {
		title += " (daily, " + h.Daily + ")"
	}
	if h.Difficulty != "" {
		title += " (" + h.Difficulty + ")"
	}
	if h.Moves > 0 {
		title += ", after " + Count(h.Moves, "move")
	} else if h.LooksLikePySol {
		title += fmt.Sprintf(" (PySolFC's game %d is --pysol %[1]d)", h.Deal)
	}
	return title
}
