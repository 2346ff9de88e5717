package tui

import (
	"context"
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// model is everything on the screen.
type model struct {
	ctx     context.Context
	session *play.Session
	now     func() time.Time
	after   func(time.Duration, later) tea.Cmd

	prefs, savedPrefs preferences
	prefsPath         string

	size         image.Point
	profile      colorprofile.Profile
	darkTerminal bool
	frame        string // empty when it must be drawn again
	zones        zones  // of the last frame, so that what is clicked is what was drawn

	scene  protocol.Scene
	view   game.View // the scene's
	board  board
	digits digits
	cursor string
	mouse  mouse

	keyboard  keyboard
	lastClick click
	shownAt   time.Time // when the last question was put, or the last game laid out
	remark    string    // on a press that played nothing, until the next press
	ignoredAt string    // the place where that press fell

	said        *protocol.Speech // in front of the scene's own, until the player next acts
	chosen      int              // which answer to a question the arrows have come to
	rank        card.Rank        // of the real card that is being named
	filledIn    card.Card        // the last real card, which the player may type although it is on the table
	lastVerb    protocol.Verb
	reading     reading
	panel       panel
	thinking    *job
	lampSearch  *job
	autoplay    *autoplay
	flight      *flight
	celebration *celebration
}

// later is work for the model's own goroutine, sent by a timer or a job.
type later func() tea.Cmd

func newModel(ctx context.Context, o Options) (*model, error) {
	path := preferencesPath(o.Store)
	prefs := loadPreferences(path)
	session, _, err := o.Begin(protocol.Preferences{Aids: prefs.Aids, Quiet: prefs.Quiet, Aim: prefs.Aim, Drafts: prefs.Drafts})
	return &model{
		ctx: ctx, session: session, now: time.Now, darkTerminal: true,
		prefs: prefs, savedPrefs: prefs, prefsPath: path,
		after: func(wait time.Duration, do later) tea.Cmd {
			return tea.Tick(wait, func(time.Time) tea.Msg { return do })
		},
	}, err
}

func (m *model) Init() tea.Cmd {
	cmd := m.show(protocol.Reply{Opened: true})
	m.runClock()
	m.save()
	return tea.Batch(cmd, tea.RequestBackgroundColor, m.tick())
}

// tick redraws the clock as its second changes.
func (m *model) tick() tea.Cmd {
	return m.after(max(time.Second-m.session.Elapsed(m.now())%time.Second, time.Second/4), m.tick)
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
		m.session.UpdateClock(m.now(), false)
	case tea.FocusMsg:
		m.runClock()
	case tea.KeyPressMsg:
		m.runClock()
		m.remark, m.ignoredAt = "", ""
		cmd = m.pressUnlessHeld(msg.String())
		m.runClock()
	case tea.MouseMsg:
		m.runClock()
		cmd = m.point(msg)
		m.runClock()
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

// runClock runs the clock only while the table is in view.
func (m *model) runClock() { m.session.UpdateClock(m.now(), m.panel == nil) }

func (m *model) save() {
	var notices []string
	for _, notice := range m.session.Save() {
		notices = append(notices, notice.Text)
	}
	m.prefs.Aids = m.session.Preferences.Aids
	m.prefs.Drafts = m.session.Preferences.Drafts
	if m.prefs != m.savedPrefs {
		m.savedPrefs = m.prefs
		if err := m.prefs.save(m.prefsPath); err != nil && m.session.State.Unsaved == "" {
			notices = append(notices, words.ScreenOptionsNotSaved(err))
		}
	}
	if len(notices) > 0 {
		m.say(protocol.Speech{Text: strings.Join(notices, "\n"), Tone: protocol.Refusal})
	}
}

func (m *model) place(id string) game.Place { return m.view.Place(id) }
