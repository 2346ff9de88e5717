package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

func (m *model) openOptions() {
	m.setPanel(&form{
		model: m, title: "Options", fields: m.optionFields, rows: len(m.optionFields()),
		actions: []button{m.keyButton("space", "change"), m.keyButton("esc", "close")},
	})
}

func (m *model) optionFields() []field {
	const aided = " The game counts as aided."
	p, aids := &m.prefs, m.scene.Aids
	aid := func(label string, on bool, about string) field {
		return field{label, onOff(on), about + aided, func(int) tea.Cmd { return m.toggle(strings.ToLower(label)) }}
	}
	fields := []field{
		pick("Theme", &p.Theme, []string{themeAuto, themeDark, themeLight, themeOutline},
			"Auto follows the terminal's background. Outline draws cards in lines, in the terminal's own colours."),
		toggle("Four colours", &p.FourColours, "Green clubs and blue diamonds, so that no two suits look alike."),
		toggle("Lights", &p.Lights, "Light up the cards that can move, with the keys that play them and where they go."),
		toggle("Motion", &p.Motion, "Slide the cards, and throw them in the air after a win."),
		toggle("Quiet mode", &p.Quiet, "Hide the clock and the counters."),
		aid("Lamp", aids.Lamp, "Say after each move whether the game can still be won."),
	}
	if !m.session.Table.HasAids() {
		return append(fields, field{words.SettingAim, string(m.session.Preferences.HintAim()), words.SettingAimAbout, m.switchAim})
	}
	return append(fields,
		aid("Ledger", aids.Ledger, "Show which hearts, clubs and diamonds the Hub has taken."),
		aid("Warning", aids.Warning, "Ask before the Hub takes the second copy of one."))
}

func (m *model) switchAim(int) tea.Cmd {
	m.prefs.Aim = game.Solo
	if m.session.Preferences.HintAim() == game.Solo {
		m.prefs.Aim = game.Coached
	}
	m.session.Preferences.Aim = m.prefs.Aim
	return nil
}
