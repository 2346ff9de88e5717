package main

import (
	"io"
	"testing"

	"github.com/patience/patience/internal/games"
)

// The steps share no factor with the cycle of levels, so each sample has them all.
func TestASampleIsProved(t *testing.T) {
	for name, every := range map[string]int{"gaps": 83, "cartwheel": 7} {
		if err := check(io.Discard, must(games.Find(name)), every); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
