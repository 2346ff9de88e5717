package play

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
const sheetLines, sheetWidth = 48, 78

// Sheet sets out a table, and legal moves from it in columns, to be printed and followed with real cards.
// A line that is too long for one sheet loses its numbers, and then all but the moves' spelling.
func Sheet(heading string, start game.Position, moves []string) []string {
	var numbered, named, spelled []string
	now := start
	for i, move := range moves {
		view := now.View(game.Aids{})
		offer, text := offered(view, move), game.Bare(move)
		if from, to := view.Place(offer.From), view.Place(offer.To); from.Card != card.None {
			text = strings.Join(strings.Fields(from.Card.Symbol()+" "+from.Label), " ") + " → " + cmp.Or(to.Label, to.ID)
		}
		numbered, named, spelled = append(numbered, fmt.Sprintf("%3d. %s", i+1, text)), append(named, text+" "), append(spelled, game.Bare(move))
		step, err := now.Play(move)
		if err != nil {
			break
		}
		now = step.After
	}
	lines := inColumns(numbered)
	for _, shorter := range [][]string{named, spelled} {
		if len(lines) > sheetLines {
			lines = inColumns(shorter)
		}
	}
	return slices.Concat([]string{heading, ""}, sheetTable(start.View(game.Aids{})), []string{""}, lines)
}

// sheetTable shows a grid row by row, and a wheel as each place and its card.
func sheetTable(view game.View) (lines []string) {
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
	columns := sheetWidth / max(width, 1)
	lines := make([]string, (len(texts)+columns-1)/columns)
	for i, text := range texts {
		lines[i%len(lines)] += fmt.Sprintf("%-*s", width, text)
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}
