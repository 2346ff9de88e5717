package play

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
)

// A sheet of A4 or Letter holds this many lines of moves, of this many characters, under the layout.
const sheetLines, sheetWidth = 48, 78

// Sheet sets out legal moves in columns, to be printed and followed with real cards.
// A line that is too long for one sheet keeps only the moves' spelling, to fit more columns.
func Sheet(start game.Position, moves []string) []string {
	var full, short []string
	now := start
	for i, move := range moves {
		view := now.View(game.Aids{})
		offer, text := offered(view, move), game.Bare(move)
		if from, to := view.Place(offer.From), view.Place(offer.To); from.Card != card.None {
			text = strings.Join(strings.Fields(from.Card.Symbol()+" "+from.Label), " ") + " → " + cmp.Or(to.Label, to.ID)
		}
		full, short = append(full, fmt.Sprintf("%3d. %s", i+1, text)), append(short, game.Bare(move))
		step, err := now.Play(move)
		if err != nil {
			break
		}
		now = step.After
	}
	lines := inColumns(full)
	if len(lines) > sheetLines {
		lines = inColumns(short)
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
