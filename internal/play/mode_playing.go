package play

import (
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/think"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// playing is the player's own game, which is in hand and is saved at every move.
type playing struct{}

func (playing) name() protocol.Mode            { return protocol.Playing }
func (playing) handler(protocol.Verb) handler  { return nil }
func (playing) draw(*Session, *protocol.Scene) {}

func (playing) prompt(s *Session) protocol.Speech {
	t, view := s.Table, s.View()
	if view.Outcome != game.Playing || view.Stuck {
		ending := s.endingPrompt(view)
		if left := s.keyPrompt(); left != nil && view.Outcome != game.Won {
			ending.Actions = append(ending.Actions, left.Actions[0].AsSecondary())
		}
		return ending
	}
	if len(s.finishingMoves()) > 1 {
		return protocol.Speech{Title: words.PlayNothingToDecide, Text: words.PlayRestPlaysItself, Actions: []protocol.Action{protocol.FinishOffer()}}
	}
	if key := s.keyPrompt(); key != nil {
		return *key
	}
	freshTableau := view.Shape == game.Grid && (t.MoveCount() == 0 || game.Bare(t.LastMove()) == view.DealMove)
	lamp := s.lamp()
	prompt := protocol.Speech{Tone: protocol.Aside}
	switch {
	case t.Setup().Real && freshTableau:
		prompt.Text = words.PlayCheckCards
	case s.State.LeftGame != nil && unplayed(t):
		prompt.Text = words.PlayNewDeal
		prompt.Actions = s.leftGameOffers(words.LabelGoBack)
	case lamp != nil && lamp.Light != finding.Looking:
		prompt.Text = lamp.Text
		prompt.Actions = think.TakeBackOffers(t, *lamp)
	case t.MoveCount() > 0:
		prompt.Text = words.PlayLastMove(t.DescribeLastMove())
	case t.Setup().Real:
		prompt.Text = words.PlayAlongWithCards
	default:
		prompt.Text = words.Paragraph(t.Game().About().Summary, words.Shuffle(game.ShuffleOf(t.Position())))
		prompt.Actions = s.lessonOffers()
	}
	if t.Setup().Real && view.Shape == game.Grid {
		solve, picture := protocol.Offer(words.LabelSolve, protocol.Solve), protocol.Offer(words.LabelPicture, protocol.Picture)
		prompt.Actions = append([]protocol.Action{solve, picture}, prompt.Actions...)
	}
	return prompt
}

// unplayed reports whether no move has been made in a game, not even one that was undone.
func unplayed(t *record.Table) bool { return !t.CanUndo() && !t.CanRedo() }
