package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

func (m *model) openMethod(method protocol.MethodPage) {
	var lines []line
	for _, section := range method.Sections {
		lines = append(lines, sectionLines(section)...)
	}
	var buttons []button
	for _, action := range method.Actions {
		buttons = append(buttons, button{action.Word[:1], strings.ToLower(action.Label), func() tea.Cmd { return m.do(action.Command) }})
	}
	m.openPage(method.Title, lines[1:], buttons...)
}

// sectionLines begins with a blank line, and has one between its parts.
func sectionLines(section words.Section) (lines []line) {
	if section.Heading != "" {
		lines = []line{{}, {lead: section.Heading}}
	}
	for i, rule := range section.Rules {
		lines = append(lines, hanging(fmt.Sprintf("%d. ", i+1), rule.String())...)
	}
	pointsWidth := 0
	for _, term := range section.Terms {
		pointsWidth = max(pointsWidth, width(term.Points))
	}
	for _, term := range section.Terms {
		lines = append(lines, hanging(fmt.Sprintf("  %-15s%*s  ", term.Name, pointsWidth, term.Points), term.For)...)
	}
	for i, passage := range section.Paragraphs {
		followsHeading := i == 0 && len(lines) == 2
		if !followsHeading {
			lines = append(lines, line{})
		}
		lines = append(lines, hanging("", passage.String())...)
	}
	return lines
}

// hanging wraps a text in the room that a lead leaves.
func hanging(lead, text string) (lines []line) {
	for _, wrapped := range wrap(text, panelWidth-width(lead)) {
		lines = append(lines, line{lead, wrapped})
		lead = strings.Repeat(" ", width(lead))
	}
	return lines
}
