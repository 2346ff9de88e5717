package gaps

import (
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
)

// Typed returns a position as the library has it. If the rest is not known, only its Tableau is true.
func Typed(p game.Position) (now gaps.Position, restKnown bool) {
	now = asGaps(p)
	return now, !p.Setup().Real || now.RedealsLeft() == 0
}
