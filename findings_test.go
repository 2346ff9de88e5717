package patience_test

import (
	"os"
	"strings"
	"testing"

	"github.com/patience/patience"
)

// The manual counts these deals as won, and their moves are its only evidence.
func TestThePublishedCartwheelWinsReplay(t *testing.T) {
	text, err := os.ReadFile("docs/cartwheel-wins.txt")
	if err != nil {
		t.Fatal(err)
	}
	records := strings.Split(string(text), "\n\n")
	if len(records) != 7 {
		t.Errorf("the manual counts 7 wins, but the file has %d", len(records))
	}
	for i, record := range records {
		game, err := patience.ReadCartwheel(strings.NewReader(record), "book")
		if err != nil {
			t.Fatalf("record %d: %v", i+1, err)
		}
		if !game.Position.Won() {
			t.Errorf("record %d does not end in a win", i+1)
		}
	}
}
