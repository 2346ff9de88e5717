package play

import (
	"errors"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/play/pictured"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

// checking shows the layout that was read from a picture, until the player confirms it.
type checking struct{ pictured.Check }

func (checking) name() protocol.Mode { return protocol.Checking }

func (m checking) refresh(t *record.Table) mode {
	if !m.IsSound() {
		return nil
	}
	return checking{m.Against(t)}
}

func (m checking) prompt(s *Session) protocol.Speech { return m.Prompt(s.Table) }

func (m checking) draw(s *Session, scene *protocol.Scene) {
	scene.View = m.View()
	scene.Picker = m.Picker()
	scene.Lamp, scene.Think = nil, nil
	scene.CanUndo, scene.CanRedo = false, false
	if m.Continues() {
		return
	}
	fresh, _ := m.Game() // The check is sound.
	scene.Setup = fresh.Setup()
	scene.Title = title.Parts(fresh.Game().About(), fresh.Metadata())
	scene.Aided = false
	scene.Moves = 0
	scene.Seconds = 0
	scene.Idle = 0
}

func (m checking) handler(verb protocol.Verb) handler {
	switch verb {
	case protocol.Check:
		return m.choose
	case protocol.ReadOut:
		return m.readOut
	case protocol.Tap:
		return m.tap
	case protocol.Enter, protocol.Correct:
		return m.nameCards
	case protocol.Dismiss, protocol.Erase, protocol.Undo:
		return m.cancel
	case protocol.Play, protocol.Redo, protocol.Restart, protocol.Finish:
		return refusing(words.CheckConfirmFirst)
	}
	// Help would be of the game that was left, which the player cannot see.
	if givesHelp(verb) {
		return refusing(words.CheckConfirmFirst)
	}
	return nil
}

// beginCheck puts the layout of a picture before the player.
func (s *Session) beginCheck(c protocol.Command) (protocol.Reply, error) {
	if c.Reading == nil {
		return protocol.Reply{}, errors.New(words.CheckNoPicture)
	}
	check, err := pictured.Begin(s.Table, *c.Reading, c.Setup)
	if err != nil {
		return protocol.Reply{}, err
	}
	if !check.IsSound() {
		return protocol.Reply{}, errors.New(words.PictureNotOnePack)
	}
	s.dropTimeline()
	s.setMode(checking{check})
	return protocol.Reply{Opened: true}, nil
}

// askForPicture has the face ask for one in its own way.
func askForPicture(*Session, protocol.Command) (protocol.Reply, error) {
	return protocol.Reply{WantsPicture: true}, nil
}

// choose takes one of the prompt's offers, or another picture.
func (m checking) choose(s *Session, c protocol.Command) (protocol.Reply, error) {
	switch c.Name {
	case protocol.ConfirmCheck:
		return m.confirm(s)
	case protocol.CheckAsNew:
		m.OnlyNew = true
	case protocol.CheckRules:
		m.ChoosingRules = !m.ChoosingRules
	case protocol.NextRules:
		m.Check = m.WithNextRules()
	case protocol.FewerRedeals:
		m.Check = m.WithFewerRedeals()
	default:
		return s.beginCheck(c)
	}
	s.setMode(m)
	return protocol.Reply{Moved: true}, nil
}

// confirm puts the cards on the table, and goes on to say whether they can be won.
func (m checking) confirm(s *Session) (reply protocol.Reply, err error) {
	s.leaveMode(protocol.Checking)
	if m.Continues() {
		reply, err = s.catchUp(*m.CatchUp)
	} else {
		fresh, _ := m.Game() // The check is sound.
		reply = s.takeInHand(fresh)
	}
	if err != nil || s.Table.Position().Outcome() != game.Playing {
		return reply, err
	}
	asked, err := s.askForSearch(protocol.Command{Do: protocol.Verdict})
	reply.Say = asked.Say
	reply.Think = asked.Think
	return reply, err
}

// catchUp makes the moves that bring the game to the pictured layout.
func (s *Session) catchUp(u pictured.CatchUp) (protocol.Reply, error) {
	if err := s.checkLine(u.Kept, u.Moves); err != nil {
		return protocol.Reply{}, err
	}
	if u.Kept != s.Table.MoveCount() {
		s.Table.GoTo(u.Kept)
		s.notePositionChanged()
	}
	reply, err := s.playAll(u.Moves)
	reply.Move = nil
	reply.Opened = true // The picture's layout was on show, and not the position before these moves.
	reply.Said = words.CheckCaughtUp
	return reply, err
}

// tap takes a tap on a place, or a card that is carried to another.
func (m checking) tap(s *Session, c protocol.Command) (protocol.Reply, error) {
	if c.To != "" {
		m.Correcting = nil
		return m.tapInTurn(s, []string{c.From, c.To})
	}
	return m.tapInTurn(s, []string{c.From})
}

// nameCards takes the wrong card, the right one, or both. A place such as r2c7 stands for its card.
func (m checking) nameCards(s *Session, c protocol.Command) (protocol.Reply, error) {
	var places []string
	for _, word := range strings.Fields(c.Text) {
		if id := strings.ToLower(word); m.View().Place(id).ID != "" {
			places = append(places, id)
			continue
		}
		cards, err := layout.Cards(word)
		if err != nil {
			return protocol.Reply{}, err
		}
		for _, named := range cards {
			id, err := m.PlaceOf(named)
			if err != nil {
				return protocol.Reply{}, err
			}
			places = append(places, id)
		}
	}
	if len(places) == 0 || len(places) > 2 || len(places) == 2 && m.Correcting != nil {
		return protocol.Reply{}, errors.New(words.CheckTapACard)
	}
	return m.tapInTurn(s, places)
}

func (m checking) tapInTurn(s *Session, places []string) (reply protocol.Reply, err error) {
	for _, id := range places {
		m.Check, reply.Said, err = m.Tap(id)
		if err != nil {
			return protocol.Reply{}, err
		}
	}
	s.setMode(m)
	reply.Moved = true
	return reply, nil
}

func (m checking) readOut(s *Session, _ protocol.Command) (protocol.Reply, error) {
	return protocol.Reply{Say: s.remark(protocol.Speech{Text: words.Paragraph(m.View().Readout...)})}, nil
}

// cancel puts away the question that is open or, with none, the picture.
func (m checking) cancel(s *Session, _ protocol.Command) (protocol.Reply, error) {
	if m.Correcting == nil && !m.ChoosingRules {
		s.leaveMode(protocol.Checking)
		return protocol.Reply{Moved: true, Opened: true}, nil
	}
	m.Correcting = nil
	m.ChoosingRules = false
	s.setMode(m)
	return protocol.Reply{Moved: true}, nil
}
