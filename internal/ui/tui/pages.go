package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/play/browse"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

func keyLines(heading string, entries ...words.KeyHelp) []line {
	const keyWidth = 16
	lines := []line{{}, {lead: heading}}
	for _, entry := range entries {
		for _, text := range wrap(entry.Does, panelWidth-keyWidth) {
			lines = append(lines, line{fmt.Sprintf("  %-*s", keyWidth-2, entry.Keys), text})
			entry.Keys = ""
		}
	}
	return lines
}

func (m *model) openHelp() {
	signs := words.KeySigns{
		Lower:    string(markLower),
		Higher:   string(markHigher),
		Target:   string(markTarget),
		Hint:     string(markHint),
		Waits:    string(markWaits),
		Awaited:  string(markAwaited),
		InTheWay: string(markInWay),
	}
	var lines []line
	for _, section := range words.KeySections(m.board.controls(), signs) {
		lines = append(lines, keyLines(section.Heading, section.Keys...)...)
	}
	m.openPage(words.PanelKeysTitle, lines[1:], button{"r", words.ButtonHowToPlay, func() tea.Cmd { m.openRules(); return nil }},
		button{"t", words.ButtonTeachMe, func() tea.Cmd { m.setPanel(nil); return m.send(protocol.Lesson) }})
}

func (m *model) openRules() {
	t := m.session.Table
	m.openPage(words.PanelRulesTitle(t.Game().About().Title), paragraphs(t.Position().HowToPlay()),
		button{"k", words.ButtonKeys, func() tea.Cmd { m.openHelp(); return nil }})
}

// openStatistics puts the rules in hand first.
func (m *model) openStatistics() {
	m.save()
	all, err := m.session.History.Statistics()
	if err != nil {
		m.say(protocol.Speech{Text: words.Sentence(err.Error()), Tone: protocol.Refusal})
		return
	}
	const row = "  %-16s%12s%12s%12s"
	var lines []line
	inHand := m.scene.Setup
	for _, stats := range all {
		heading, figures := browse.Figures(stats)
		block := []line{{}, {lead: shorten(heading, panelWidth)}, {text: fmt.Sprintf(row, "", words.PanelStatisticsAll, words.AidedOrNot(false), words.AidedOrNot(true))}}
		for _, f := range figures {
			block = append(block, line{text: fmt.Sprintf(row, f.Label, f.All, f.Unaided, f.Aided)})
		}
		if stats.Game == inHand.Game && stats.Rules == inHand.Rules && stats.Ranks == inHand.Ranks {
			lines = append(block, lines...)
		} else {
			lines = append(lines, block...)
		}
	}
	countFrom := func(key, label, name string) button {
		return button{key, label, func() tea.Cmd {
			if _, err := m.session.Do(protocol.Command{Do: protocol.CountFrom, Name: name}); err != nil {
				m.setPanel(nil)
				m.say(protocol.Speech{Text: words.Sentence(err.Error()), Tone: protocol.Refusal})
				return nil
			}
			m.openStatistics()
			return nil
		}}
	}
	var buttons []button
	if len(all) > 0 {
		buttons = append(buttons, countFrom("F", words.ButtonStartAfresh, ""))
	}
	if since := browse.Since(m.session.History.StatisticsStart(), all); since != "" {
		lines = slices.Concat([]line{{}}, paragraphs([]string{since}), lines)
		buttons = append(buttons, countFrom("e", words.ButtonCountEveryGame, protocol.AllGames))
	}
	if len(lines) == 0 {
		lines = []line{{}, {text: words.PanelNoStatistics}}
	}
	m.openPage(words.PanelStatisticsTitle, lines[1:], buttons...)
}
