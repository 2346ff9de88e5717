package play

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/think"
	"github.com/patience/patience/internal/words"
)

// measured is what was said of the progress of a lost position.
type measured struct {
	Position string `json:"position"` // its fingerprint
	Text     string `json:"text"`
}

// hasLostOwnGame reports whether the table shows a loss that there is a history to compare with.
func (s *Session) hasLostOwnGame() bool {
	return s.Table.Position().Outcome() == game.Lost && (s.In(protocol.Playing) || s.In(protocol.Revisiting))
}

// progressText is empty until the lost position has been measured.
func (s *Session) progressText() string {
	if known := s.State.Progress; known != nil && known.Position == s.Table.Fingerprint() && !s.Preferences.Quiet {
		return known.Text
	}
	return ""
}

// searchAfterLoss is the next thing to find out about a game that has just been lost, if there is any.
// To measure it takes the whole history, so that waits until the losing move has been shown.
func (s *Session) searchAfterLoss(isMeasured bool) *protocol.Command {
	switch {
	case !isMeasured && s.hasLostOwnGame() && !s.Preferences.Quiet:
		return &protocol.Command{Do: protocol.Measure}
	case s.Table.Metadata().ProvedVerdict() == "" && !s.In(protocol.Puzzling) && !s.In(protocol.Learning):
		return &protocol.Command{Do: protocol.Settle}
	}
	return nil
}

// measureOpenedLoss asks for the progress of a game that was already lost when it was put on the table.
func (s *Session) measureOpenedLoss(reply *protocol.Reply) {
	if reply.Opened && reply.Think == nil && s.hasLostOwnGame() && !s.Preferences.Quiet {
		reply.Think = &protocol.Command{Do: protocol.Measure}
	}
}

// showProgress sets the method's play of a lost deal beside the player's, and their other games.
func (s *Session) showProgress(result think.Result) protocol.Reply {
	if !s.hasLostOwnGame() {
		return protocol.Reply{}
	}
	progress := progressOf(history.PlacedIn(s.savedHistory(), s.Table), result.PlacedByMethod)
	s.State.Progress = &measured{Position: result.Position, Text: progress.Text}
	return protocol.Reply{Progress: &progress, Think: s.searchAfterLoss(true)}
}

func progressOf(placed history.Placed, byMethod *int) protocol.Progress {
	progress := protocol.Progress{Title: words.ProgressHeading, Text: words.ProgressPlaced(placed.Cards, placed.Of), Of: placed.Of}
	addBar := func(label string, cards int) {
		progress.Bars = append(progress.Bars, protocol.Bar{Label: label, Cards: cards})
	}
	addBar(words.ProgressThis, placed.Cards)
	if placed.Games > 0 {
		progress.Text = words.Paragraph(progress.Text, words.ProgressAgainstOwn(placed.Cards, placed.Best, placed.Usual, placed.Games))
		addBar(words.ProgressBest, placed.Best)
		if placed.Cards > placed.Best {
			progress.Title = words.ProgressNewBest
		}
	}
	if placed.Games > 1 {
		addBar(words.ProgressUsual, placed.Usual)
	}
	if byMethod != nil {
		progress.Text = words.Paragraph(progress.Text, words.ProgressAgainstMethod(placed.Cards, *byMethod, placed.Of))
		addBar(words.ProgressMethod, *byMethod)
	}
	return progress
}
