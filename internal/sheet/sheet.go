// Package sheet sets out a line of moves to be printed and followed with real cards.
package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
)

// A sheet of A4 or Letter holds this many lines of moves, of this many characters, under the layout.
const (
	maxLines = 48
	maxWidth = 78
)

// Lines sets out a table, and legal moves from it in columns.
// Moves that are too many for one sheet lose their numbers, and then all but their spelling.
func Lines(heading string, start game.Position, moves []string) []string {
	var numbered, named, spelled []string
	now := start
	for i, move := range moves {
		name := nameOfMove(now.View(game.Aids{}), move)
		numbered = append(numbered, fmt.Sprintf("%3d. %s", i+1, name))
		named = append(named, name+" ")
		spelled = append(spelled, game.Bare(move))
		step, err := now.Play(move)
		if err != nil {
			break
		}
		now = step.After
	}
	lines := inColumns(numbered)
	for _, shorter := range [][]string{named, spelled} {
		if len(lines) > maxLines {
			lines = inColumns(shorter)
		}
	}
	return slices.Concat([]string{heading, ""}, drawTable(start.View(game.Aids{})), []string{""}, lines)
}

// nameOfMove gives the card and where it goes or, if no card is chosen, the move's spelling.
func nameOfMove(view game.View, move string) string {
	offered := view.Offered(move)
	from, to := view.Place(offered.From), view.Place(offered.To)
	if from.Card == card.None {
		return game.Bare(move)
	}
	return strings.TrimSpace(from.Card.Symbol()+" "+from.Label) + " → " + cmp.Or(to.Label, to.ID)
}

// drawTable shows a grid row by row, and a wheel as each place and its card.
func drawTable(view game.View) (lines []string) {
	var cells []string
	for _, p := range view.Places {
		if view.Shape == game.Grid {
			cells = append(cells, fmt.Sprintf("%4s", p.Card.Symbol()))
		} else if p.Kind != game.Pack {
			cells = append(cells, fmt.Sprintf("%5s %s", p.Label, p.Card.Symbol()))
		}
	}
	if view.Shape != game.Grid {
		return inColumns(cells)
	}
	for row := range slices.Chunk(cells, view.Columns) {
		lines = append(lines, strings.Join(row, ""))
	}
	return lines
}

// inColumns lays texts out to be read downward.
func inColumns(texts []string) []string {
	width := 0
	for _, text := range texts {
		width = max(width, utf8.RuneCountInString(text)+1)
	}
	columns := maxWidth / max(width, 1)
	lines := make([]string, (len(texts)+columns-1)/columns)
	for i, text := range texts {
		lines[i%len(lines)] += fmt.Sprintf("%-*s", width, text)
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}
