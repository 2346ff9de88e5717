package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

func (m *model) openOptions() {
	m.setPanel(&form{
		model: m, title: words.OptionsTitle, fields: m.optionFields, rows: len(m.optionFields()),
		actions: []button{m.keyButton("space", words.ButtonChange), m.keyButton("esc", words.ButtonClose)},
	})
}

func (m *model) optionFields() []field {
	p, aids := &m.prefs, m.scene.Aids
	aid := func(name, label string, on bool, about string) field {
		return field{label, onOff(on), words.Paragraph(about, words.OptionIsAnAid), func(int) tea.Cmd { return m.toggle(name) }}
	}
	fields := []field{
		pick(words.OptionTheme, &p.Theme, []string{themeAuto, themeDark, themeLight, themeOutline}, words.OptionThemeAbout),
		toggle(words.OptionFourColours, &p.FourColours, words.OptionFourColoursAbout),
		toggle(words.OptionLights, &p.Lights, words.OptionLightsAbout),
		toggle(words.OptionMotion, &p.Motion, words.OptionMotionAbout),
		toggle(words.OptionQuiet, &p.Quiet, words.OptionQuietAbout),
		aid(protocol.LampAid, words.OptionLamp, aids.Lamp, words.OptionLampAbout),
	}
	if !m.session.Table.HasAids() {
		return append(fields, field{words.SettingAim, string(m.session.Preferences.HintAim()), words.SettingAimAbout, m.switchAim})
	}
	return append(fields,
		aid(protocol.LedgerAid, words.OptionLedger, aids.Ledger, words.OptionLedgerAbout),
		aid(protocol.WarningAid, words.OptionWarning, aids.Warning, words.OptionWarningAbout))
}

func (m *model) switchAim(int) tea.Cmd {
	m.prefs.Aim = game.Solo
	if m.session.Preferences.HintAim() == game.Solo {
		m.prefs.Aim = game.Coached
	}
	m.session.Preferences.Aim = m.prefs.Aim
	return nil
}
