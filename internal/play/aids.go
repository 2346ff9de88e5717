package play

import (
	"errors"
	"fmt"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// Aids are the helps that stay on from move to move.
type Aids struct {
	game.Aids
	Lamp bool `json:"lamp"`
}

func (a *Aids) named(name string) *bool {
	return map[string]*bool{"lamp": &a.Lamp, "ledger": &a.Ledger, "warning": &a.Warning}[name]
}

// Looking is the lamp's light until its search has answered.
const Looking analysis.Light = "looking"

// litLamp is a search's answer for one position. Proofs are kept in the record; this keeps "not known" too.
type litLamp struct {
	Of   string        `json:"of"`
	Lamp analysis.Lamp `json:"lamp"`
}

// lamp speaks of the position on show. It is nil while the lamp is off, or the game in hand is won.
func (s *Session) lamp() *analysis.Lamp {
	if !s.Aids.Lamp || s.shown == nil && s.Table.Position().Outcome() == game.Won {
		return nil
	}
	lamp, known := analysis.Recall(s.onShow())
	switch {
	case known:
	case s.Lit != nil && s.Lit.Of == fingerprint(s.onShow()):
		lamp = s.Lit.Lamp
	default:
		lamp = analysis.Lamp{Light: Looking, Label: string(Looking)}
	}
	lamp.Solution = nil
	return &lamp
}

func (s *Session) takeBackOffer(lamp analysis.Lamp) []Action {
	if lamp.Light != analysis.NoLonger || s.Table.MoveCount() == 0 {
		return nil
	}
	return []Action{offer("Take me back", TakeBack).typed("back").primary()}
}

func (s *Session) toggle(c Command) (Reply, error) {
	on, wanted := s.Aids.named(c.Name), s.Preferences.named(c.Name)
	if on == nil {
		return Reply{}, fmt.Errorf("no aid is called %.20q", c.Name)
	}
	if c.Name != "lamp" && !s.Table.HasAids() {
		*wanted = !*wanted
		return Reply{Said: Sentence(errNoAids.Error())}, nil
	}
	*on = !*on
	if *wanted = *on; !*on {
		return Reply{Said: "The " + c.Name + " is off."}, nil
	}
	return Reply{Said: "The " + c.Name + " is on, which counts as help."}, nil
}

func (s *Session) charge(kind record.Help) {
	if !s.Table.Used(kind) {
		s.Table.UseHelp(kind)
		s.touch()
	}
}

// chargeForAids counts an aid as help once it shows something. In a game that is over, the ledger and the warning are free.
func (s *Session) chargeForAids() {
	if lamp := s.lamp(); lamp != nil && lamp.Light != Looking {
		s.charge(record.HelpLamp)
	}
	if s.Aids.Aids == (game.Aids{}) || s.onShow().Position().Outcome() != game.Playing || !s.Table.HasAids() {
		return
	}
	if s.Aids.Ledger {
		s.charge(record.HelpLedger)
	}
	if s.Aids.Warning && s.shown == nil {
		s.charge(record.HelpWarning)
	}
}

var errNoAids = errors.New("this game has no ledger or warning")

func (s *Session) readLedger(Command) (Reply, error) {
	if !s.Table.HasAids() {
		return Reply{}, errNoAids
	}
	now := s.onShow().Position()
	if now.Outcome() == game.Playing {
		s.charge(record.HelpLedger)
	}
	return Reply{Say: &Speech{Text: ledgerText(now.View(game.Aids{Ledger: true}).Ledger)}}, nil
}

func ledgerText(taken []card.Card) string {
	if len(taken) == 0 {
		return "The Hub has taken no heart, club or diamond."
	}
	names := make([]string, len(taken))
	for i, c := range taken {
		names[i] = c.Name()
	}
	return "The Hub has taken " + strings.Join(names, ", ") + "."
}
