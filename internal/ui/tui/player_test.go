package tui

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/search"
)

// player drives a model as Bubble Tea would, but on one goroutine and with timers that wait to be fired.
type player struct {
	*testing.T
	*model
	store  *store.Store
	clock  time.Time
	timers []later
	slow   bool // jobs wait in the backlog
	jobs   []tea.Cmd
	quit   bool
}

func tableOf(t *testing.T, name, rules string, ranks int, deal uint32, moves ...string) *record.Table {
	t.Helper()
	dealt, err := games.Open(record.Record{Setup: game.Setup{Game: name, Rules: rules, Ranks: ranks, Deal: deal}, Moves: moves})
	if err != nil {
		t.Fatal(err)
	}
	return dealt
}

func gapsDeal(t *testing.T, moves ...string) *record.Table {
	return tableOf(t, "gaps", "book", 13, 1, moves...)
}

func wheelDeal(t *testing.T, moves ...string) *record.Table {
	return tableOf(t, "cartwheel", "book", 0, 1, moves...)
}

// winnable returns the first deal that the solver wins in a fair number of moves, and those moves.
func winnable(t *testing.T, game string, ranks int) (*record.Table, []string) {
	t.Helper()
	for deal := range uint32(50) {
		dealt := tableOf(t, game, map[string]string{"gaps": "one-deal"}[game], ranks, deal+1)
		result := dealt.Game().NewSolver().Solve(t.Context(), dealt.Position(), search.Limits{Nodes: 100_000})
		if len(result.Moves) > 10 {
			return dealt, result.Moves
		}
	}
	t.Fatal("no deal was won")
	return nil, nil
}

// playUntil plays the first legal move again and again, until the view passes a test.
func playUntil(t *testing.T, dealt *record.Table, reached func(game.View) bool) *record.Table {
	t.Helper()
	for range 500 {
		view := dealt.Position().View(game.Aids{Warning: true})
		if reached(view) {
			return dealt
		}
		if len(view.Moves) == 0 || dealt.Play(view.Moves[0].Move) != nil {
			break
		}
	}
	t.Fatal("the game never came to that")
	return nil
}

func sit(t *testing.T, dealt *record.Table) *player { return sitIn(t, t.TempDir(), dealt) }

func sitIn(t *testing.T, dir string, dealt *record.Table) *player {
	t.Helper()
	history, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	if dealt != nil && dealt.MoveCount() > 0 {
		_ = history.SaveTable(dealt) // which makes it the player's own
	}
	m, err := newModel(t.Context(), Options{Store: history, Table: dealt})
	if err != nil {
		t.Fatal(err)
	}
	p := &player{T: t, model: m, store: history, clock: time.Now()}
	p.now = func() time.Time { return p.clock }
	p.after = func(_ time.Duration, do later) tea.Cmd { p.timers = append(p.timers, do); return nil }
	p.run(p.Init())
	p.send(tea.ColorProfileMsg{Profile: colorprofile.ASCII})
	p.resize(80, 24)
	return p
}

func (p *player) send(msg tea.Msg) {
	_, cmd := p.Update(msg)
	p.draw()
	if p.slow && cmd != nil {
		p.jobs = append(p.jobs, cmd)
		return
	}
	p.run(cmd)
}

func (p *player) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, each := range msg {
			p.run(each)
		}
	case tea.QuitMsg:
		p.quit = true
	case later:
		p.send(msg)
	}
}

// wait fires the timers that are set, so many times over.
func (p *player) wait(rounds int) {
	for range rounds {
		due := p.timers
		p.timers = nil
		for _, timer := range due {
			p.send(timer)
		}
	}
}

func (p *player) resize(width, height int) { p.send(tea.WindowSizeMsg{Width: width, Height: height}) }

var namedKeys = map[string]tea.Key{
	"enter": {Code: tea.KeyEnter}, "esc": {Code: tea.KeyEscape}, "space": {Code: tea.KeySpace, Text: " "},
	"tab": {Code: tea.KeyTab}, "shift+tab": {Code: tea.KeyTab, Mod: tea.ModShift}, "end": {Code: tea.KeyEnd},
	"up": {Code: tea.KeyUp}, "down": {Code: tea.KeyDown}, "left": {Code: tea.KeyLeft}, "right": {Code: tea.KeyRight},
	"backspace": {Code: tea.KeyBackspace}, "ctrl+c": {Code: 'c', Mod: tea.ModCtrl},
}

// keys presses the keys, which are parted by spaces.
func (p *player) keys(names string) {
	for name := range strings.FieldsSeq(names) {
		key, named := namedKeys[name]
		if !named {
			key = tea.Key{Code: []rune(name)[0], Text: name}
		}
		p.lookFirst()
		p.send(tea.KeyPressMsg(key))
	}
}

// lookFirst makes it as if the player had taken a good look at the screen, without running the game's clock.
func (p *player) lookFirst() {
	p.keyboard.time = time.Time{}
	p.shownAt = time.Time{}
}

func (p *player) at(id string) image.Point { return middle(p.spots()[id]) }

func (p *player) hover(at image.Point) { p.send(tea.MouseMotionMsg{X: at.X, Y: at.Y}) }

func (p *player) drag(from, to image.Point) {
	p.clock = p.clock.Add(time.Second)
	p.send(tea.MouseClickMsg{X: from.X, Y: from.Y, Button: tea.MouseLeft})
	if from != to {
		p.send(tea.MouseMotionMsg{X: to.X, Y: to.Y, Button: tea.MouseLeft})
	}
	p.send(tea.MouseReleaseMsg{X: to.X, Y: to.Y, Button: tea.MouseLeft})
}

func (p *player) click(at image.Point) { p.drag(at, at) }

func (p *player) doubleClick(at image.Point) {
	p.click(at)
	p.clock = p.clock.Add(490*time.Millisecond - time.Second)
	p.click(at)
}

// clickText clicks the last place on the screen where the text is.
func (p *player) clickText(text string) {
	p.Helper()
	lines := strings.Split(p.screen(), "\n")
	for y := len(lines) - 1; y >= 0; y-- {
		if before, _, found := strings.Cut(lines[y], text); found {
			p.click(image.Pt(width(before), y))
			return
		}
	}
	p.Fatalf("%q is not on the screen:\n%s", text, p.screen())
}

func (p *player) screen() string {
	lines := strings.Split(p.draw().String(), "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " \r")
	}
	return strings.Join(lines, "\n") + "\n"
}

func (p *player) shows(text string) bool {
	return strings.Contains(strings.Join(strings.Fields(strings.ReplaceAll(p.screen(), "│", " ")), " "), text)
}

func (p *player) sees(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if !p.shows(text) {
			p.Fatalf("%q is not on the screen:\n%s", text, p.screen())
		}
	}
}

func (p *player) seesNo(text string) {
	p.Helper()
	if p.shows(text) {
		p.Fatalf("%q is on the screen:\n%s", text, p.screen())
	}
}

// saved returns the game in hand as it is on disk.
func (p *player) saved() record.Record { return p.store.InHand("").Record() }

func (p *player) hasPlayed(moves ...string) {
	p.Helper()
	if got, want := strings.Join(p.saved().Moves, " "), strings.Join(moves, " "); got != want {
		p.Fatalf("the saved moves are %q, want %q:\n%s", got, want, p.screen())
	}
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
