package tui

import (
	"context"
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play"
)

// model is everything on the screen.
type model struct {
	ctx     context.Context
	sitting *play.Sitting
	now     func() time.Time
	after   func(time.Duration, later) tea.Cmd

	prefs, savedPrefs preferences
	prefsPath         string

	size         image.Point
	profile      colorprofile.Profile
	darkTerminal bool
	frame        string // empty when it must be drawn again
	zones        zones  // of the last frame, so that what is clicked is what was drawn

	view   game.View
	board  board
	digits digits
	cursor string
	mouse  mouse

	note     note
	question *question
	panel    panel
	hint     *hint
	lamp     lamp
	thinking *job
	show     *show
	flight   *flight
	party    *party
}

// later is work for the model's own goroutine, sent by a timer or a job.
type later func() tea.Cmd

func newModel(ctx context.Context, s *play.Sitting, prefsPath string) *model {
	prefs := loadPreferences(prefsPath)
	return &model{
		ctx: ctx, sitting: s, now: time.Now, darkTerminal: true,
		prefs: prefs, savedPrefs: prefs, prefsPath: prefsPath,
		after: func(wait time.Duration, do later) tea.Cmd {
			return tea.Tick(wait, func(time.Time) tea.Msg { return do })
		},
	}
}

func (m *model) Init() tea.Cmd {
	cmd := m.sitDown()
	m.save()
	return tea.Batch(cmd, tea.RequestBackgroundColor, m.tick())
}

// tick redraws the clock as its second changes.
func (m *model) tick() tea.Cmd {
	return m.after(max(time.Second-m.sitting.Elapsed()%time.Second, time.Second/4), m.tick)
}

// Update saves before it returns, and so before a move is drawn.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	cursor, held := m.cursor, m.mouse.held
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.size = image.Pt(msg.Width, msg.Height)
	case tea.ColorProfileMsg:
		m.profile = msg.Profile
	case tea.BackgroundColorMsg:
		m.darkTerminal = msg.IsDark()
	case tea.BlurMsg:
		m.sitting.Pause()
	case tea.FocusMsg:
		m.attend()
	case tea.KeyPressMsg:
		cmd = m.press(msg.String())
		m.attend()
	case tea.MouseMsg:
		cmd = m.point(msg)
		m.attend()
	case tea.PasteMsg:
		cmd = m.paste(msg.Content)
	case later:
		cmd = msg()
	}
	if _, moving := msg.(tea.MouseMotionMsg); !moving {
		m.save()
	} else if m.cursor == cursor && held == "" {
		return m, cmd // most of a mouse's many reports change nothing
	}
	m.frame = ""
	return m, cmd
}

// attend runs the clock only while the player's own game is in view.
func (m *model) attend() {
	if m.panel != nil || m.show != nil {
		m.sitting.Pause()
	} else {
		m.sitting.Attend()
	}
}

func (m *model) save() {
	m.sitting.Save()
	notices := m.sitting.Notices()
	if m.prefs != m.savedPrefs {
		m.savedPrefs = m.prefs
		if err := m.prefs.save(m.prefsPath); err != nil && !m.sitting.Unsaved() {
			notices = append(notices, "Your options could not be saved: "+err.Error()+".")
		}
	}
	if len(notices) > 0 {
		m.say(alarming, strings.Join(notices, "\n"))
	}
}

// sitDown shows a game that has just come into hand.
func (m *model) sitDown() tea.Cmd {
	// Remembered help must not spoil a game that was begun without it.
	if t := m.sitting.Table(); t.Aided() || !t.CanUndo() && !t.CanRedo() {
		m.lamp.on = m.prefs.Lamp
		m.sitting.SetAids(game.Aids{Ledger: m.prefs.Ledger, Warning: m.prefs.Warning})
	} else {
		m.lamp.on = false
	}
	m.digits, m.panel, m.show = nil, nil, nil
	cmd := m.refresh()
	m.cursor = append(sources(m.view), m.view.Places[0].ID)[0]
	return cmd
}

// refresh shows the position as it now stands, and drops all that spoke of the one before.
func (m *model) refresh() tea.Cmd {
	m.dismiss()
	m.hint, m.flight = nil, nil
	m.thinking = m.thinking.stop()
	m.view = m.sitting.View()
	if m.show != nil {
		m.view = m.show.table.Position().View(m.sitting.Aids())
	}
	m.board = boardFor(m.view)
	keyed, _ := m.board.keyed(m.view)
	m.digits = m.digits.renumber(keyed)
	return m.lightLamp()
}

// dismiss clears what lasts only until the player next acts.
func (m *model) dismiss() { m.note, m.question, m.party, m.mouse.held = note{}, nil, nil, "" }

func (m *model) place(id string) game.Place { return m.view.Place(id) }
