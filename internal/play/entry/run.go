package entry

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// A run of hinted moves ends with one that shows a card. The player makes them all with the real
// cards and enters that card, which confirms the run. Until then the table stays as it was.

// OfRun begins the card that the last of some moves shows. It reports false if they are not legal, or it shows none.
func OfRun(t *record.Table, moves []string) (Entry, bool) {
	last := len(moves) - 1
	e := Entry{Position: t.Fingerprint(), Before: moves[:last], Move: moves[last], Hinted: true}
	return e, e.Fits(t)
}

// positionOfMove is where the entry's move is made, or nil if the moves before it are not legal.
func (e Entry) positionOfMove(t *record.Table) game.Position {
	now := t.Position()
	for _, move := range e.Before {
		step, err := now.Play(move)
		if err != nil {
			return nil
		}
		now = step.After
	}
	return now
}

// DescribeRun lists legal moves for a player to make with real cards, and draws those whose cards are on show already.
func DescribeRun(now game.Position, moves []string) protocol.Speech {
	shown := now.View(game.Aids{})
	var note protocol.Note
	var steps, briefSteps []string
	for _, move := range moves {
		traced := now.Trace(move)
		steps = append(steps, words.Move(traced))
		from := shown.Place(traced.From.ID())
		if from.Kind == game.Pack || from.Card == traced.Card {
			note.Arrows = append(note.Arrows, protocol.Arrow{From: from.ID, To: traced.To.ID(), Kind: protocol.RightMove})
			briefSteps = append(briefSteps, words.EntryRunStep(traced))
		} else {
			briefSteps = append(briefSteps, words.Move(traced))
		}
		if step, err := now.Play(move); err == nil { // The last may lack its card.
			now = step.After
		}
	}
	note.Caption = words.EntryRun(briefSteps)
	speech := protocol.Speech{Title: words.HeadingHint, Text: words.EntryRun(steps)}
	speech.Draw(note)
	return speech
}
