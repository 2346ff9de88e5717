package protocol

import "github.com/patience/patience/internal/game"

// GameChoice is a game as a menu offers it.
type GameChoice struct {
	game.About
	// PySol says that it takes PySolFC's game numbers.
	PySol bool `json:"pysol"`
}
