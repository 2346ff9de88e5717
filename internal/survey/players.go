package survey

import (
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/survey/batch"
)

// Players names those that a survey can run, from the strongest down.
func Players() []string { return append([]string{batch.Solver}, games.Players()...) }
