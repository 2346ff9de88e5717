package play

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// With more changes than this, the whole table is quicker to hear.
const maxEffects = 6

// noteEffects adds to a reply what has changed on the table, for a player who cannot see it.
func (s *Session) noteEffects(reply *protocol.Reply, before game.View, movesBefore int) {
	after := s.View()
	for i, p := range after.Places[:min(len(after.Places), len(before.Places))] {
		was := before.Places[i]
		filled := p.Kind == game.Cell && p.Card != card.None && was.Card == card.None // The move itself has said so.
		if !filled && (p.Card != was.Card || p.Wants != was.Wants) {
			reply.Effects = append(reply.Effects, DescribePlace(p))
		}
	}
	jump := s.onShow().MoveCount() - movesBefore
	reply.Moved = reply.Moved || jump != 0 || reply.Effects != nil
	reply.Jumped = len(reply.Effects) > maxEffects || jump < -1 || jump > 1
	if reply.Jumped {
		reply.Effects = after.Readout
	}
}

func (s *Session) readOut(protocol.Command) (protocol.Reply, error) {
	view := s.View()
	reply := protocol.Reply{Say: s.remark(protocol.Speech{Text: words.Paragraph(view.Readout...)}), Effects: DescribeCounters(view)}
	if view.Ledger != nil {
		reply.Effects = append(reply.Effects, words.AidLedger(view.Ledger))
	}
	return reply, nil
}

// DescribePlace says what a place shows and what it takes.
func DescribePlace(p game.Place) string {
	switch {
	case p.Card != card.None:
		return words.ReadOutCard(p.Name, p.Card, p.Wants)
	case p.Kind == game.Cell:
		return words.ReadOutGap(p.Name, p.Wants)
	}
	return words.ReadOutFaceDown(p.Name, p.Count)
}

// DescribeCounters reads out the figures beside the table.
func DescribeCounters(view game.View) (texts []string) {
	for _, c := range view.Counters {
		texts = append(texts, words.ReadOutCounter(c.Label, c.Value, c.Of))
	}
	return texts
}
