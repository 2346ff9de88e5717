package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/play/protocol"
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

// think runs a search in place of a slot's last. Its answer is dropped unless the job still holds the slot.
func (m *model) think(slot **job, c protocol.Command) tea.Cmd {
	(*slot).stop()
	ctx, cancel := context.WithCancel(m.ctx)
	started, task := &job{c.Do, cancel}, m.session.Think(c)
	*slot = started
	return func() tea.Msg {
		accept, err := task(ctx)
		return later(func() tea.Cmd {
			if *slot != started || err != nil {
				return nil
			}
			*slot = started.stop()
			if slot == &m.thinking {
				m.said = nil
			}
			return m.apply(accept)
		})
	}
}
