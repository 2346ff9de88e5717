package cli

import (
	"context"
	"slices"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
)

// writeKey prints the key to a win, in a game that has keys, and reports whether the line's moves obey it.
func (s *solving) writeKey(start game.Position, line batch.Line) (obeyed bool) {
	keyer, hasKeys := s.game.(game.Keyer)
	if !hasKeys || slices.Contains(line.Moves, game.Redeal) {
		if s.refine.Key {
			s.out.linef(words.WinWithRedealHasNoKey)
		}
		return true
	}
	key := line.Key
	if key == nil {
		if key, _ = keyer.KeyToWin(context.Background(), start, line.Moves, nil); key == nil {
			s.out.linef(words.NoKeyFoundForWin)
			return true
		}
	}
	lines := key.Lines()
	s.out.linef("\n%s", words.KeyHeading(len(lines), s.refine.Key))
	hasHolds := false
	for _, said := range lines {
		if _, isHold := said.Fact.(finding.KeyHold); isHold {
			hasHolds = true
		}
		s.out.linef("  %s", words.Say(said.Fact))
	}
	s.out.paragraph(words.Say(key.Legend()))
	if hasHolds {
		s.out.paragraph(words.HowToReadHolds)
	}
	s.out.linef("")
	return game.Obeys(line.Moves, key)
}
