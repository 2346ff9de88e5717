package tui

import (
	"image"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
)

// One gesture is one action. A terminal reports a held key as so many presses, so only their timing can tell.
const (
	doubleClick = 400 * time.Millisecond // a click sooner than this, on the same spot, is part of the one before
	doublePress = 250 * time.Millisecond // and so is the same key
	firstRepeat = 750 * time.Millisecond // a held key begins to repeat within this
	nextRepeat  = 110 * time.Millisecond // and then goes on at least this often
)

// repeatableKeys are meant to be used again and again, and harm nothing.
var repeatableKeys = []string{
	"left", "right", "up", "down", "←→", "tab", "shift+tab", "backspace", "u", "y", "U", "ctrl+r", "ctrl+c",
}

// slips remembers the last key and the last click.
type slips struct {
	key         string
	answered    bool      // it came while a question was open, as "y" may
	taken, seen time.Time // when it last did something, and when it last came
	pending     *string   // a press that may prove to be a held key's first repeat

	click     image.Point
	clickTime time.Time
	place     string
	panel     panel
}

// pressOnce passes a key on unless it is a slip. Going from key to key is never slowed.
func (m *model) pressOnce(key string) tea.Cmd {
	s, now := &m.slips, m.now()
	same, sinceTaken, sinceSeen := key == s.key, now.Sub(s.taken), now.Sub(s.seen)
	s.key, s.seen = key, now
	var earlier tea.Cmd
	if pending := s.pending; pending != nil {
		if s.pending = nil; !same {
			earlier = m.press(*pending)
		}
	}
	free := slices.Contains(repeatableKeys, key) && !(key == "y" && s.answered) || m.panel != nil && key != "enter"
	if s.answered = m.asking() || same && s.answered && sinceSeen < firstRepeat; free || !same || sinceSeen >= firstRepeat {
		s.taken = now
		return tea.Batch(earlier, m.press(key))
	} else if sinceTaken < doublePress || sinceSeen < nextRepeat {
		return nil
	}
	s.taken, s.pending = now, &key
	return m.after(nextRepeat, func() tea.Cmd {
		if s.pending != &key {
			return nil
		}
		s.pending = nil
		defer m.attend()
		return m.press(key)
	})
}

// secondClick reports whether a click belongs to the one before it, and otherwise remembers it.
func (m *model) secondClick(under zone) bool {
	s, apart := &m.slips, m.mouse.at.Sub(m.slips.click)
	same := apart == image.Point{} || under.place != "" && under.place == s.place
	// A panel's fields step through their values, but its buttons and whatever lay under it are another matter.
	steps := slices.Contains(repeatableKeys, under.key) && m.panel == s.panel || m.panel != nil && m.panel == s.panel && under.key == ""
	if same && !steps && m.now().Sub(s.clickTime) < doubleClick {
		return true
	}
	s.click, s.clickTime, s.place, s.panel, s.key = m.mouse.at, m.now(), under.place, m.panel, ""
	return false
}
