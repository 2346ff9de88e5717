package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play"
)

// askHint shows a hint, or plays the one that is on show.
func (m *model) askHint() tea.Cmd {
	switch {
	case m.hint != nil:
		return m.play(m.hint.move)
	case m.thinking != nil && m.thinking.doing == thinkingOfHint:
		return nil // starting again would only delay it
	}
	return start(m, &m.thinking, thinkingOfHint, m.sitting.Hint(), func(advice game.Hint) tea.Cmd {
		move, err := m.sitting.Offer(advice.Move)
		if err != nil {
			return m.refuse(err)
		}
		m.hint = &hint{move, m.sitting.AcceptHint(advice)}
		if move.From != "" && m.question == nil {
			m.cursor = move.From
		}
		return nil
	})
}

const thinkingOfHint = "Thinking…"

type hint struct {
	move game.Move
	text string
}

type lamp struct {
	on      bool
	looking *job
	answer  analysis.Lamp // zero until the job has finished
}

func (m *model) toggleLamp() tea.Cmd {
	m.lamp.on = !m.lamp.on
	m.prefs.Lamp = m.lamp.on
	return m.lightLamp()
}

// lightLamp puts out the last answer and, if the lamp is on, looks for the next.
func (m *model) lightLamp() tea.Cmd {
	m.lamp.looking, m.lamp.answer = m.lamp.looking.stop(), analysis.Lamp{}
	if !m.lamp.on || m.won() || m.show != nil {
		return nil
	}
	return start(m, &m.lamp.looking, "looking…", m.sitting.Lamp(), func(answer analysis.Lamp) tea.Cmd {
		m.sitting.AcceptLamp(answer)
		m.lamp.answer = answer
		return nil
	})
}

func (m *model) askReview(then func(analysis.Review) tea.Cmd) tea.Cmd {
	return start(m, &m.thinking, "Going over the game…", m.sitting.Review(), then)
}

func (m *model) openReview(review analysis.Review) tea.Cmd {
	m.sitting.AcceptReview(review)
	var actions []button
	action := func(key, label string, do func(analysis.Review) tea.Cmd) {
		actions = append(actions, button{key, label, func() tea.Cmd { m.setPanel(nil); return do(review) }})
	}
	if review.Back != nil && *review.Back < m.sitting.Table().MoveCount() {
		action("b", "take me back", m.takeBack)
	}
	if review.Back != nil && !m.won() {
		action("w", "watch the solution", m.watch)
	}
	m.openPage("Review", paragraphs(play.ReviewText(review)), actions...)
	return nil
}

func (m *model) takeBack(review analysis.Review) tea.Cmd { return m.step(m.sitting.TakeBack(review)) }
