package tui

import (
	"bytes"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture/drawn"
	"github.com/patience/patience/internal/record"
)

// savePicture draws a table's cards in a file whose name has a space.
func savePicture(t *testing.T, table *record.Table) string {
	var file bytes.Buffer
	if err := png.Encode(&file, drawn.Plain(table.Position().Cards(false)["rows"].([][]card.Card))); err != nil {
		t.Fatal(err)
	}
	name := filepath.Join(t.TempDir(), "my game.png")
	writeFile(t, name, file.String())
	return name
}

func TestAPictureIsNamedInTheMenuOrDroppedOnTheTable(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.keys("n down left left left left enter x space q enter")
	p.sees(`There is no file called "x q".`)
	p.keys("backspace backspace backspace")
	p.send(tea.PasteMsg{Content: savePicture(t, gapsDeal(t))})
	p.keys("enter")
	p.sees("From the picture")
	p.clickText("confirm")
	p.sees("Can be won")

	p = sit(t, gapsDeal(t))
	p.keys("n down left left left enter")
	p.send(tea.PasteMsg{Content: fmt.Sprint(gapsDeal(t).Position().Cards(false)["rows"])})
	dropped := strings.ReplaceAll(savePicture(t, gapsDeal(t, "7H", "4C")), " ", `\ `)
	p.send(tea.PasteMsg{Content: dropped + " "})
	p.sees("after 2 moves")
	p.clickText("catch up")
	if moves := p.saved().Moves; len(moves) != 2 {
		t.Errorf("the moves are %v", moves)
	}
}

func TestThePySolMenuShowsOnlyRulesThatItWillUse(t *testing.T) {
	p := sit(t, tableOf(t, "gaps", "book", 6, 1))
	p.keys("n down left left")
	p.sees("PySolFC's number", "Montana")
	p.seesNo("Ranks")
	p.keys("down right")
	p.sees("Addiction")
}
