package cli

import (
	"context"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
)

// writeKey prints the key to a win, in a game that has keys, and reports whether the line's moves obey it.
func (s *solving) writeKey(start game.Position, line batch.Line) (obeyed bool) {
	keyer, hasKeys := s.game.(game.Keyer)
	if !hasKeys || slices.Contains(line.Moves, game.Redeal) {
		if s.refine.Key {
			s.out.linef("A win with a redeal has no key.")
		}
		return true
	}
	key := line.Key
	if key == nil {
		if key, _ = keyer.KeyToWin(context.Background(), start, line.Moves, nil); key == nil {
			s.out.linef("No key was found for this win.")
			return true
		}
	}
	lines := key.Lines()
	switch {
	case len(lines) == 0:
		s.out.linef("\nThe key: there is nothing to decide.")
	case s.refine.Key:
		s.out.linef("\nThe key, in %s:", words.Count(len(lines), "line"))
	default:
		s.out.linef("\nThe key, in %s (--key looks for a smaller one):", words.Count(len(lines), "line"))
	}
	for _, said := range lines {
		s.out.linef("  %s", said.Text)
	}
	s.out.paragraph(key.Legend())
	s.out.linef("")
	return game.Obeys(line.Moves, key)
}

// introduceMoves says what is known of a win's length.
func (s *solving) introduceMoves(line batch.Line, obeyKey bool) string {
	text := "These moves win"
	if !obeyKey {
		text += " in another way"
	}
	switch {
	case line.Shortest == nil:
		return text + "; they need not be the shortest way."
	case !*line.Shortest:
		return text + "; no fewer were found, but they need not be the shortest way."
	case line.Real && s.game.About().Redeals:
		return text + ", and no fewer can in this tableau."
	}
	return text + ", and no fewer can."
}

// refinements ends a deal's line in a list.
func refinements(line batch.Line) (text string) {
	if line.Shortest != nil && *line.Shortest {
		text += "; proved shortest"
	}
	if line.Key != nil {
		text += "; a key of " + words.Count(len(line.Key.Lines()), "line")
	}
	return text
}
