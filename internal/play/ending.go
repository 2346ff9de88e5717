package play

import (
	"cmp"
	"errors"
	"slices"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/puzzle"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// endingPrompt speaks of a table at which no card can move.
func (s *Session) endingPrompt(view game.View) protocol.Speech {
	var undo []protocol.Action
	if s.Table.CanUndo() {
		undo = append(undo, protocol.UndoOffer())
	}
	review := protocol.Offer(words.LabelReview, protocol.Review)
	switch {
	case view.Outcome == game.Won:
		return protocol.Speech{Title: words.EndWon, Text: s.winText(), Tone: protocol.Victory, Actions: s.afterGameOffers(nil, review)}
	case view.Outcome == game.Lost && s.Table.Metadata().ProvedVerdict() == search.Unwinnable && !s.Table.Setup().Real:
		return protocol.Speech{Title: words.EndNoMoves, Text: words.Paragraph(words.EndImpossible, s.progressText()), Actions: s.afterGameOffers(undo)}
	case view.Outcome == game.Lost:
		return protocol.Speech{Title: words.EndNoMoves, Text: cmp.Or(s.progressText(), words.EndLost), Actions: s.afterGameOffers(append(undo, review))}
	}
	redeal := protocol.Action{
		Label:   view.Moves[0].Label,
		Word:    view.DealMove,
		Command: protocol.Command{Do: protocol.Play, Move: view.DealMove},
		Primary: true,
	}
	offers := slices.Concat([]protocol.Action{redeal}, undo, []protocol.Action{review})
	return protocol.Speech{Title: words.EndStuck, Text: words.EndRedeal, Actions: offers}
}

// afterGameOffers puts the offer of another deal among others. A daily deal leads to sharing and the calendar instead.
func (s *Session) afterGameOffers(before []protocol.Action, after ...protocol.Action) []protocol.Action {
	date := s.Table.Metadata().Daily
	if date == "" {
		again := protocol.Offer(words.LabelNewDeal, protocol.Again).Typed("new").AsPrimary()
		return slices.Concat(before, []protocol.Action{again}, after)
	}
	calendar := protocol.Query{Tab: protocol.CalendarTab, Month: date[:len(protocol.MonthLayout)]}
	return slices.Concat(before, after, []protocol.Action{protocol.ShareOffer().AsPrimary(), calendar.Offer(words.LabelCalendar, "days")})
}

func (s *Session) winText() string {
	figures := words.EndFigures(s.Table.MoveCount(), s.Table.Played())
	if s.Preferences.Quiet {
		figures = words.EndAllHome
	}
	return words.EndWinText(figures, s.standing().Aided, s.Table.Used(record.HelpShared))
}

// finish plays the game out, if every order of play wins. That is not help.
func (s *Session) finish(protocol.Command) (protocol.Reply, error) {
	if s.Table.Position().Outcome() != game.Playing {
		return protocol.Reply{}, errors.New(words.PlayIsOver)
	}
	moves := s.finishingMoves()
	if moves == nil {
		return protocol.Reply{}, errors.New(words.PlayCannotFinish)
	}
	reply, err := s.playAll(moves)
	reply.Said = words.PlayFinished(len(moves))
	return reply, err
}

// finishingMoves is nil while there is anything to decide.
func (s *Session) finishingMoves() []string {
	if s.In(protocol.Puzzling) {
		return puzzle.FinishingMoves(s.Table)
	}
	return analysis.Finish(s.Table)
}
