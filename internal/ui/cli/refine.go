package cli

import (
	"context"
	"slices"
	"time"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	wheelgame "github.com/patience/patience/internal/games/cartwheel"
	gapsgame "github.com/patience/patience/internal/games/gaps"
	"github.com/patience/patience/internal/games/gaps/key"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/search"
)

// refine spends what the solver left of the limits on --shortest or else on --key.
// With both, the key is that of the short win.
func (s *solving) refine(ctx context.Context, line *batch.Line, start game.Position, limits search.Limits) {
	if line.Verdict != search.Winnable || !*s.shortest && !*s.key {
		return
	}
	began := time.Now()
	if limits.Time > 0 {
		limits.Time = max(1, limits.Time-time.Duration(line.Seconds*float64(time.Second)))
	}
	if limits.Nodes > 0 {
		limits.Nodes = max(1, limits.Nodes-*line.Nodes)
	}
	forKey := &limits
	if *s.shortest {
		shorten := gapsgame.Shorten
		if line.Game == wheelgame.Name {
			shorten = wheelgame.Shorten
		}
		moves, proved := shorten(ctx, start, line.Moves, limits)
		line.Moves, line.Shortest, forKey = moves, &proved, nil
	}
	if *s.key && line.Game == gapsgame.Name {
		if k, moves, found := gapsgame.KeyToWin(ctx, start, line.Moves, forKey); found {
			if line.Key = k; !*s.shortest {
				line.Moves = moves
			}
		}
	}
	line.Seconds = (time.Duration(line.Seconds*float64(time.Second)) + time.Since(began)).Round(time.Microsecond).Seconds()
}

// writeKey prints the key to a Gaps win, and reports whether the line's moves obey it.
func (s *solving) writeKey(start game.Position, line batch.Line) (obeyed bool) {
	if line.Game != gapsgame.Name {
		return true
	}
	if slices.Contains(line.Moves, gaps.Redeal.String()) {
		if *s.key {
			s.out.linef("A win with a redeal has no key.")
		}
		return true
	}
	k, found := line.Key.(key.Key)
	if !found {
		if k, _, found = gapsgame.KeyToWin(context.Background(), start, line.Moves, nil); !found {
			s.out.linef("No key was found for this win.")
			return true
		}
	}
	lines, obeyed := gapsgame.SayKey(start, k, line.Moves)
	s.out.linef("")
	switch {
	case k.Size() == 0:
		s.out.linef("The key: there is nothing to decide.")
	case *s.key:
		s.out.linef("The key, in %s:", play.Count(k.Size(), "line"))
	default:
		s.out.linef("The key, in %s (--key looks for a smaller one):", play.Count(k.Size(), "line"))
	}
	for _, said := range lines {
		s.out.linef("  %s", said)
	}
	s.out.paragraph(k.HowToRead())
	s.out.linef("")
	return obeyed
}

// introduceMoves says what is known of a win's length.
func introduceMoves(line batch.Line, obeyKey bool) string {
	text := "These moves win"
	if !obeyKey {
		text += " in another way"
	}
	switch {
	case line.Shortest == nil:
		return text + "; they need not be the shortest way."
	case !*line.Shortest:
		return text + "; no fewer were found, but they need not be the shortest way."
	case line.Real && line.Game == gapsgame.Name:
		return text + ", and no fewer can in this tableau."
	}
	return text + ", and no fewer can."
}

// refinements ends a deal's line in a list.
func refinements(line batch.Line) (text string) {
	if line.Shortest != nil && *line.Shortest {
		text += "; proved shortest"
	}
	if k, found := line.Key.(key.Key); found {
		text += "; a key of " + play.Count(k.Size(), "line")
	}
	return text
}
