package play

import (
	"cmp"
	"context"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/deal"
	"github.com/patience/patience/internal/play/entry"
	"github.com/patience/patience/internal/play/protocol"
)

func (s *Session) deal(c protocol.Command) (protocol.Reply, error) {
	c.Do = protocol.Deal
	if s.Table != nil && c.Name == protocol.RealDeal {
		return s.dealRealCards(c.Setup)
	}
	if s.Table != nil && deal.NeedsSearch(c.Name) {
		return s.askForSearch(c)
	}
	t, err := deal.Find(context.Background(), c)
	if err != nil {
		return protocol.Reply{}, err
	}
	s.State.DealKind = ""
	return s.takeInHand(t), nil
}

func (s *Session) dealAgain(protocol.Command) (protocol.Reply, error) {
	setup := s.Table.Setup()
	if setup.Real {
		setup.RedealsLeft = nil
		return s.dealRealCards(setup)
	}
	return s.deal(protocol.Command{Setup: setup, Name: cmp.Or(string(s.Table.Metadata().Difficulty), s.State.DealKind)})
}

// dealRealCards begins a game with real cards, by asking for them.
func (s *Session) dealRealCards(setup game.Setup) (protocol.Reply, error) {
	e, err := entry.OfLayout(setup)
	if err != nil {
		return protocol.Reply{}, err
	}
	return s.beginEntry(e), nil
}
