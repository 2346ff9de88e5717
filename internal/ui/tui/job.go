package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/play"
)

// job is a task that is running in the background.
type job struct {
	doing  string
	cancel context.CancelFunc
}

// stop cancels the job, if there is one, and returns nil for its slot.
func (j *job) stop() *job {
	if j != nil {
		j.cancel()
	}
	return nil
}

// start runs a task in place of a slot's last. Its answer is dropped unless the job still holds the slot.
func start[Answer any](m *model, slot **job, doing string, task play.Task[Answer], then func(Answer) tea.Cmd) tea.Cmd {
	(*slot).stop()
	ctx, cancel := context.WithCancel(m.ctx)
	started := &job{doing, cancel}
	*slot = started
	return func() tea.Msg {
		answer, err := task(ctx)
		return later(func() tea.Cmd {
			if *slot != started {
				return nil
			}
			if *slot = started.stop(); err != nil {
				return m.refuse(err)
			}
			return then(answer)
		})
	}
}
