package play

import (
	"errors"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// lamp speaks of the position on show. It is nil while the lamp is off, or the game in hand is won.
func (s *Session) lamp() *protocol.LampView {
	won := !s.In(protocol.Reviewing) && s.Table.Position().Outcome() == game.Won
	if !s.State.Aids.Lamp || won {
		return nil
	}
	if lamp, known := analysis.Recall(s.onShow()); known {
		return new(protocol.LampViewOf(lamp))
	}
	if lit := s.State.Lamp; lit != nil && lit.Position == s.onShow().Fingerprint() {
		return new(lit.Lamp)
	}
	return &protocol.LampView{Light: finding.Looking, Label: words.AidLampLooking}
}

// toggleAid reverses what the scene shows of an aid, for this game and for later ones.
func (s *Session) toggleAid(c protocol.Command) (protocol.Reply, error) {
	inThisGame, remembered := s.State.Aids.Named(c.Name), s.Preferences.Named(c.Name)
	if inThisGame == nil {
		return protocol.Reply{}, errors.New(words.AidUnknown(c.Name))
	}
	if c.Name == protocol.LampAid {
		*remembered = !*inThisGame
	} else {
		*remembered = !*remembered
		if !s.Table.HasAids() {
			return protocol.Reply{Said: words.Sentence(words.AidNotInThisGame)}, nil
		}
	}
	*inThisGame = *remembered
	return protocol.Reply{Said: words.AidSwitched(c.Name, *inThisGame)}, nil
}

func (s *Session) readLedger(protocol.Command) (protocol.Reply, error) {
	if !s.Table.HasAids() {
		return protocol.Reply{}, errors.New(words.AidNotInThisGame)
	}
	now := s.onShow().Position()
	if now.Outcome() == game.Playing {
		s.charge(record.HelpLedger)
	}
	return protocol.Reply{Say: &protocol.Speech{Text: words.AidLedger(now.View(game.Aids{Ledger: true}).Ledger)}}, nil
}

// charge notes that the player has had help.
func (s *Session) charge(kind record.Help) {
	if !s.Table.Used(kind) && !s.helpIsFree() {
		s.Table.UseHelp(kind)
		s.noteChange()
	}
}

// helpIsFree reports whether the player is looking over a win, or over a past try at a deal that they have won.
// A record does not say when its help came, so a charge would make that win an aided one.
func (s *Session) helpIsFree() bool {
	if s.Table.Position().Outcome() == game.Won {
		return true
	}
	return s.In(protocol.Revisiting) && history.StandingOf(s.History, s.Table.Record()).DealWon
}

// chargeForAids counts an aid as help once it shows something. In a game that is over, the ledger and the warning are free.
func (s *Session) chargeForAids() {
	if s.layingOutNewGame() {
		return
	}
	if lamp := s.lamp(); lamp != nil && lamp.Light != finding.Looking {
		s.charge(record.HelpLamp)
	}
	aids := s.State.Aids
	if aids.Aids == (game.Aids{}) || s.onShow().Position().Outcome() != game.Playing || !s.Table.HasAids() {
		return
	}
	if aids.Ledger {
		s.charge(record.HelpLedger)
	}
	if aids.Warning && !s.In(protocol.Reviewing) {
		s.charge(record.HelpWarning)
	}
}

// helpWouldCount reports whether the game could still be won unaided.
func (s *Session) helpWouldCount() bool {
	return !s.In(protocol.Visiting) && !s.Table.Aided() && s.Table.Metadata().Result.Outcome != game.Won
}
