package play

import (
	"context"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// bestOfALoss answers Solve for typed-in or real cards that no search can win as they lie. It reports false for any others.
func (s *Session) bestOfALoss(ctx context.Context, result search.Result[string]) (Finding, bool) {
	t := s.Table
	if result.Stopped == game.NeedsPack {
		text := sentences(s.coach().Scope(t.Position()).Caveat, "Hints do without it.")
		return Finding{Say: &Speech{Title: "Not known", Text: text, Actions: []Action{offer("Hint", Hint).primary()}}}, true
	}
	ender, hasEndings := t.Game().(game.Ender)
	lostForGood := result.Verdict == search.Unwinnable && s.coach().Scope(t.Position()).Final
	if !hasEndings || t.Setup().Layout == nil || !lostForGood && result.Stopped != game.NeedsRedeal {
		return Finding{}, false
	}
	if lostForGood && t.MoveCount() == 0 {
		t.SetVerdict(search.Unwinnable)
	}
	ending := ender.BestEnding(ctx, t.Position())
	speech := Speech{Title: "Cannot be won", Text: ending.String()}
	if !lostForGood {
		speech.Title = "Cannot be won without a redeal"
		speech.Actions = []Action{{Label: "Enter the redeal", Word: "enter", Command: Command{Do: ToRedeal}, Primary: true}}
	}
	if len(ending.Moves) == 0 {
		return Finding{Say: &speech}, true
	}
	return Finding{Timeline: &Timeline{
		Title: speech.Title, Text: speech.Text, At: t.MoveCount(), Step: t.MoveCount(), Line: ending.Moves,
		Actions: append(speech.Actions, offer("Play from here", Join)),
	}}, true
}

// toRedeal plays any line on the timeline to its end, and then redeals.
func (s *Session) toRedeal(Command) (Reply, error) {
	if l := s.Timeline; l != nil && l.Line != nil {
		l.Step = l.length()
		if _, err := s.join(Command{}); err != nil {
			return Reply{}, err
		}
	}
	return s.play(Command{Move: s.View().Dealer, Sure: true})
}
