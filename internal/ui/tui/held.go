package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A terminal reports a held key as so many presses, so only their timing tells it from quick typing:
// one press, a pause, and then a stream that is faster than a finger.
const (
	minRepeatDelay    = 180 * time.Millisecond
	maxRepeatDelay    = 750 * time.Millisecond
	maxRepeatInterval = 110 * time.Millisecond
)

// travelKeys move the cursor or turn a page, so they may repeat.
var travelKeys = []string{"left", "right", "up", "down", "tab", "shift+tab", "pgup", "pgdown"}

// keyboard remembers the last key, to tell whether it is being held.
type keyboard struct {
	key  string
	time time.Time
	held bool
	// pending is a press that came after the pause of a held key. It counts unless the stream follows.
	pending *string
}

// pressUnlessHeld passes on every press of a key, and none of its repeats.
func (m *model) pressUnlessHeld(key string) tea.Cmd {
	k, now := &m.keyboard, m.now()
	again, pause := key == k.key, now.Sub(k.time)
	k.key, k.time = key, now

	pending := k.pending
	k.pending = nil
	k.held = again && pause < maxRepeatInterval && (k.held || pending != nil)
	if k.held {
		return nil
	}
	var earlier tea.Cmd
	if pending != nil {
		earlier = m.press(*pending)
	}
	if !again || m.mayRepeat(key) || pause < minRepeatDelay || pause > maxRepeatDelay {
		return tea.Batch(earlier, m.press(key))
	}

	k.pending = &key
	return tea.Batch(earlier, m.after(maxRepeatInterval, func() tea.Cmd {
		if k.pending != &key {
			return nil
		}
		k.pending = nil
		defer m.runClock()
		return m.press(key)
	}))
}

func (m *model) mayRepeat(key string) bool {
	typesInPanel := m.panel != nil && key != "enter"
	return typesInPanel || slices.Contains(travelKeys, key)
}
