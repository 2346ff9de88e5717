package play

import (
	"slices"

	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

// mode is one thing that the player can be doing. It is a value that holds its own state, and has
// its own commands. A mode that changes puts a new value in its place, so a refusal can restore the old.
type mode interface {
	name() protocol.Mode
	// handler returns the mode's own way of carrying out a verb, or nil if it leaves that to those behind it.
	handler(verb protocol.Verb) handler
	// prompt is what the table says while the mode is in front and nothing has been asked.
	prompt(s *Session) protocol.Speech
	// draw adds the mode's own part to a scene.
	draw(s *Session, scene *protocol.Scene)
}

// refresher is a mode that depends on the position, and so can go stale.
type refresher interface {
	// refresh brings the mode up to date with the game on the table. It gives nil if it no longer fits that game.
	refresh(t *record.Table) mode
}

type handler func(*Session, protocol.Command) (protocol.Reply, error)

// modeStack has the front mode last. The first says whose game is on the table: it is playing,
// visiting, revisiting, puzzling or learning. In front may be reviewing, or checking, or entering and correcting.
type modeStack []mode

// with puts a mode in place of the one of its kind, or else in front.
func (stack modeStack) with(m mode) modeStack {
	stack = slices.Clone(stack)
	for i, old := range stack {
		if old.name() == m.name() {
			stack[i] = m
			return stack
		}
	}
	return append(stack, m)
}

func isFirstMode(m mode) bool {
	return slices.Contains([]protocol.Mode{protocol.Playing, protocol.Visiting, protocol.Revisiting, protocol.Puzzling, protocol.Learning}, m.name())
}

// fitsKindOfGame reports whether a first mode suits the table: puzzling suits only a puzzle, and no other mode does.
func fitsKindOfGame(first mode, t *record.Table) bool {
	return (first.name() == protocol.Puzzling) == t.Puzzle().Is()
}

// ownMode is the first mode for a game of the player's own.
func ownMode(t *record.Table) mode {
	if t.Puzzle().Is() {
		return puzzling{}
	}
	return playing{}
}

// modeOf returns the session's mode of one kind, if it has it.
func modeOf[M mode](s *Session) (m M, found bool) {
	for _, each := range s.State.Modes {
		if m, found := each.(M); found {
			return m, true
		}
	}
	return m, false
}

// In reports whether a mode is under way, in front or not.
func (s *Session) In(name protocol.Mode) bool {
	return slices.ContainsFunc(s.State.Modes, func(m mode) bool { return m.name() == name })
}

// Asking reports whether the table waits for a real card, so that what is typed is for Enter.
func (s *Session) Asking() bool {
	check, _ := modeOf[checking](s)
	return s.In(protocol.Entering) || s.In(protocol.Correcting) || check.Correcting != nil
}

func (s *Session) frontMode() mode { return s.State.Modes[len(s.State.Modes)-1] }

func (s *Session) setMode(m mode) { s.State.Modes = s.State.Modes.with(m) }

func (s *Session) setFirstMode(m mode) {
	s.State.Modes = append(modeStack{m}, s.State.Modes[1:]...)
}

func (s *Session) leaveMode(name protocol.Mode) {
	s.State.Modes = slices.DeleteFunc(slices.Clone(s.State.Modes), func(m mode) bool { return m.name() == name })
}

// refreshModes drops each mode that no longer fits the game, and sees that exactly the first is a first mode.
// Every command begins and ends with it, since the game may have been played on in another window.
func (s *Session) refreshModes() {
	modes := modeStack{ownMode(s.Table)}
	for _, m := range s.State.Modes {
		if stale, ok := m.(refresher); ok {
			m = stale.refresh(s.Table)
		}
		if m == nil {
			continue
		}
		if !isFirstMode(m) {
			modes = append(modes, m)
		} else if fitsKindOfGame(m, s.Table) {
			modes[0] = m
		}
	}
	s.State.Modes = modes
	if closed := s.State.Closed; closed != nil && !closed.Fits(s.Table) {
		s.State.Closed = nil
	}
}
