package plain

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture/drawn"
)

func TestAPictureIsReadOutCorrectedAndAnswered(t *testing.T) {
	const deal = "game gaps\nrules book\ndeal 1\n"
	rows := options(t, deal).Table.Position().Cards(false)["rows"].([][]card.Card)
	var file bytes.Buffer
	if err := png.Encode(&file, drawn.Plain(rows)); err != nil {
		t.Fatal(err)
	}
	name := filepath.Join(t.TempDir(), "Game of Gaps, 1.png")
	if err := os.WriteFile(name, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	read := "picture " + name
	for _, c := range []struct{ typed, want string }{
		{read, "Row 4: "},
		{read, "Type confirm"},
		{read + "|7h", "Confirm the picture's cards first"},
		{read + "|correct 7h 4c", "Corrected: 4 of clubs, not 7 of hearts"},
		{read + "|correct r4c11|4c", "Corrected: 4 of clubs, not 7 of hearts"},
		{read + "|change|other", "One-deal"},
		{read + "|confirm", "Can be won"},
		{"picture", "Give the name of a picture's file."},
		{"picture " + filepath.Dir(name), "There is no file called"},
	} {
		if got := lastAnswer(t, deal, strings.Split(c.typed, "|")...); !strings.Contains(got, c.want) {
			t.Errorf("%s gives\n%swant %s", c.typed, got, c.want)
		}
	}
}
