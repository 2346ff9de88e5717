package tui

import (
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/record"
)

const showPace = 600 * time.Millisecond

// show plays a solution on a table of its own, so that watching leaves the player's moves alone.
type show struct {
	table        *record.Table
	begun, moves int
	caveat       string
	last         string // what the last move did
	running      bool
	beat         int // which timer is the live one
}

func (s *show) seen() int { return s.table.MoveCount() - s.begun }

func (s *show) toggleLabel() string {
	if s.running {
		return "pause"
	}
	return "go on"
}

func (s *show) text() string {
	if s.seen() == 0 {
		return strings.TrimSpace(fmt.Sprintf("A solution from move %d. %s", s.begun+1, s.caveat))
	}
	return fmt.Sprintf("Solution, %d of %d: %s.", s.seen(), s.moves, s.last)
}

func (m *model) watch(review analysis.Review) tea.Cmd {
	solution, err := m.sitting.Solution(review)
	if err != nil {
		return m.refuse(err)
	}
	m.panel, m.show = nil, &show{table: solution, begun: *review.Back, moves: len(review.Solution), caveat: m.sitting.Caveat()}
	m.attend()
	return tea.Batch(m.refresh(), m.runShow(m.prefs.Motion, 3*showPace))
}

// runShow pauses the show, or has it go on after a wait.
func (m *model) runShow(running bool, wait time.Duration) tea.Cmd {
	s := m.show
	s.beat++
	if s.running = running && s.table.CanRedo(); !s.running {
		return nil
	}
	beat := s.beat
	return m.after(wait, func() tea.Cmd {
		if m.show != s || s.beat != beat {
			return nil
		}
		return tea.Batch(m.seek(1), m.runShow(true, showPace))
	})
}

// seek steps the show one move on or back.
func (m *model) seek(by int) tea.Cmd {
	s, before := m.show, m.view
	if s.seen()+by < 0 || !s.table.GoTo(s.begun+s.seen()+by) {
		return nil
	}
	cmd := m.refresh()
	if s.seen() == 0 {
		return cmd
	}
	played := s.table.LastMove()
	s.last = s.table.Positions()[s.table.MoveCount()-1].Describe(played)
	for _, move := range before.Moves {
		if by > 0 && move.Move == played {
			return tea.Batch(cmd, m.fly(before, move))
		}
	}
	return cmd
}

func (m *model) steerShow(key string) tea.Cmd {
	s := m.show
	switch key {
	case "space":
		return m.runShow(!s.running, 0)
	case "left", "right":
		return tea.Batch(m.runShow(false, 0), m.seek(arrows[key].X))
	case "enter":
		m.show = nil
		return m.step("Your turn. Hints keep to this solution.", m.sitting.Join(s.table, s.begun))
	case "esc":
		m.show = nil
		return m.refresh()
	}
	return nil
}
