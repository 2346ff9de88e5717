package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

const autoplayStepTime = 600 * time.Millisecond

// autoplay steps the timeline on by itself, for as long as it is the model's.
type autoplay struct{ _ byte }

func (m *model) runTimeline(p *autoplay, wait time.Duration) tea.Cmd {
	m.autoplay = p
	return m.after(wait, func() tea.Cmd {
		track := m.scene.Track
		if m.autoplay != p {
			return nil
		}
		if track == nil || track.Step == track.Length {
			m.autoplay = nil
			return nil
		}
		return tea.Batch(m.seek(track.Step+1), m.runTimeline(p, autoplayStepTime))
	})
}

func (m *model) seek(step int) tea.Cmd { return m.do(protocol.Command{Do: protocol.Step, At: step}) }

func (m *model) steerTimeline(key string) tea.Cmd {
	running, track := m.autoplay != nil, m.scene.Track
	m.autoplay = nil
	switch key {
	case "space":
		if track.Sheet != nil {
			return m.seek(track.Step + 1)
		} else if !running {
			return m.runTimeline(new(autoplay), 0)
		}
	case "left", "right":
		return m.seek(track.Step + arrows[key].X)
	case "home":
		return m.seek(track.First)
	case "end":
		return m.seek(track.Length)
	case "l":
		return m.toggle(protocol.LampAid)
	case "esc":
		return m.send(protocol.Close)
	}
	return nil
}

func (m *model) timelineButtons() []button {
	run := words.ButtonRun
	if m.autoplay != nil {
		run = words.ButtonPause
	} else if m.scene.Track.Sheet != nil {
		run = words.ButtonNext
	}
	b := m.keyButton
	return []button{{"←→", words.ButtonStep, b("right", "").press}, b("space", run), b("esc", words.ButtonClose)}
}
