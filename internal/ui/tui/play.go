package tui

import (
	"errors"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/record"
)

func (m *model) won() bool { return m.view.Outcome == game.Won }

// attempt taps a place, or takes its card to another.
func (m *model) attempt(from, to string) tea.Cmd {
	if m.view.Outcome != game.Playing {
		return nil
	}
	moves, err := m.sitting.Table().Position().Attempt(from, to)
	switch {
	case err != nil:
		return m.refuse(err)
	case len(moves) > 1:
		m.askWhich(from, moves)
		return nil
	}
	return m.offer(moves[0].Move)
}

// offer plays a move, once any question about it has been answered.
func (m *model) offer(spelling string) tea.Cmd {
	move, err := m.sitting.Offer(spelling)
	switch {
	case err != nil:
		return m.refuse(err)
	case move.Confirm != "":
		m.confirm(move.Confirm, func() tea.Cmd { return m.play(move) })
		return nil
	}
	return m.play(move)
}

func (m *model) play(move game.Move) tea.Cmd {
	if _, err := m.sitting.Play(move.Move); err != nil {
		return m.refuse(err)
	}
	before := m.view
	cmd := m.refresh()
	if m.digits[move.From] != "" && m.place(move.From).Count == 0 {
		m.cursor = move.From // on the gap that has opened, ready to fill it
	}
	return tea.Batch(cmd, m.fly(before, move), m.celebrate())
}

// step shows the result of an undo, a redo or the like.
func (m *model) step(did string, err error) tea.Cmd {
	if err != nil {
		return m.refuse(err)
	}
	cmd := m.refresh()
	m.say(neutral, strings.TrimSpace(did+" "+m.sitting.Ending(!m.prefs.Quiet)))
	return cmd
}

// refuse says why not, and points at any cards in the way.
func (m *model) refuse(err error) tea.Cmd {
	m.say(alarming, play.Sentence(err.Error()))
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		m.note.inTheWay = refusal.InTheWay
	}
	return nil
}

func (m *model) take(t *record.Table) tea.Cmd {
	m.sitting.Take(t)
	return m.sitDown()
}

func (m *model) otherGame() tea.Cmd {
	names := games.Names()
	next := cycle(slices.Index(names, m.sitting.Table().Setup().Game), 1, len(names))
	if err := m.sitting.Resume(m.ctx, names[next]); err != nil {
		return m.refuse(err)
	}
	return m.sitDown()
}

// paste types into a menu, or offers to play a layout, a record or a link.
func (m *model) paste(text string) tea.Cmd {
	text = strings.TrimRight(text, "\r\n")
	if menu, isForm := m.panel.(*form); isForm {
		for _, digit := range shorten(strings.TrimSpace(text), 4*maxDealDigits) {
			if '0' <= digit && digit <= '9' {
				menu.press(string(digit))
			}
		}
	}
	if m.panel != nil || m.show != nil || m.tooSmall() {
		return nil
	}
	m.dismiss()
	inHand := m.sitting.Table()
	pasted, err := games.ReadPasted(inHand.Game(), text, game.Setup{Rules: inHand.Setup().Rules})
	if err != nil {
		m.say(alarming, "What was pasted cannot be played:\n"+err.Error())
		return nil
	}
	m.confirm("Play what was pasted? This game stays in your history.", func() tea.Cmd { return m.take(pasted) })
	return nil
}
