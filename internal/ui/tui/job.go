package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// job is a search that is running in the background.
type job struct {
	command protocol.Verb
	cancel  context.CancelFunc
}

// stop cancels the job, if there is one, and returns nil for its slot.
func (j *job) stop() *job {
	if j != nil {
		j.cancel()
	}
	return nil
}

// think runs a search in place of a slot's last.
func (m *model) think(slot **job, c protocol.Command) tea.Cmd {
	return m.startJob(slot, c.Do, m.session.Think(c))
}

// startJob runs a task in the background. Its answer is dropped unless the job still holds the slot.
func (m *model) startJob(slot **job, verb protocol.Verb, task play.Task) tea.Cmd {
	(*slot).stop()
	ctx, cancel := context.WithCancel(m.ctx)
	started := &job{verb, cancel}
	*slot = started
	return func() tea.Msg {
		accept, err := task(ctx)
		return later(func() tea.Cmd {
			if *slot != started || ctx.Err() != nil {
				return nil
			}
			*slot = started.stop()
			if err != nil {
				m.said = &protocol.Speech{Text: words.Sentence(err.Error()), Tone: protocol.Refusal}
				return nil
			}
			if slot == &m.thinking {
				m.said = nil
			}
			return m.apply(accept)
		})
	}
}
