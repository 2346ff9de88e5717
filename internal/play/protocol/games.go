package protocol

import "github.com/patience/patience/internal/game"

// GameChoice is a game as a menu offers it.
type GameChoice struct {
	game.About
	// PySol names the rule sets under which it takes PySolFC's game numbers.
	PySol []string `json:"pysol,omitempty"`
}
