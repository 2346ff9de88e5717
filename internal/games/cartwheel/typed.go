package cartwheel

import (
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/game"
)

// Typed returns a position as the library has it. If the rest is not known, only its Wheel is true.
func Typed(p game.Position) (now cartwheel.Position, restKnown bool) {
	return asWheel(p), !p.(*wheelPosition).blind
}
