package tui

import (
	"flag"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// These screens are drawn with no colour, so they also show that no state needs it.
func TestGoldenScreens(t *testing.T) {
	stuck := func(view game.View) bool { return view.Stuck }
	for _, screen := range []struct {
		name  string
		dealt *record.Table
		keys  string
		size  image.Point
	}{
		{name: "gaps", dealt: gapsDeal(t)},
		{name: "gaps-large", dealt: gapsDeal(t), size: image.Pt(132, 36)},
		{name: "gaps-which", dealt: gapsDeal(t), keys: "1 1 1"},
		{name: "gaps-refusal", dealt: gapsDeal(t), keys: "right right enter"},
		{name: "gaps-stuck", dealt: playUntil(t, tableOf(t, "gaps", "aisleriot", 13, 1), stuck)},
		{name: "blue-moon", dealt: tableOf(t, "gaps", "blue-moon", 13, 1)},
		{name: "cartwheel", dealt: wheelDeal(t), keys: "1 t"},
		{name: "cartwheel-large", dealt: wheelDeal(t), keys: "1 t", size: image.Pt(120, 36)},
		{name: "cartwheel-ledger", dealt: wheelDeal(t), keys: "1 1 o up up space esc"},
		{name: "menu", dealt: gapsDeal(t), keys: "n 4 2"},
		{name: "options", dealt: wheelDeal(t), keys: "o"},
		{name: "keys", dealt: gapsDeal(t), keys: "?"},
		{name: "too-small", dealt: gapsDeal(t), size: image.Pt(40, 8)},
	} {
		t.Run(screen.name, func(t *testing.T) {
			p := sit(t, screen.dealt)
			if screen.size.X > 0 {
				p.resize(screen.size.X, screen.size.Y)
			}
			p.prefs.Motion = false
			p.keys(screen.keys)
			// The header is left out for its clock.
			_, got, _ := strings.Cut(p.screen(), "\n")
			path := filepath.Join("testdata", screen.name+".txt")
			if *update {
				writeFile(t, path, got)
			}
			if want, err := os.ReadFile(path); err != nil || got != string(want) {
				t.Errorf("the screen is not %s (%v); if it is right, run with -update:\n%s", path, err, got)
			}
		})
	}
}

func eachWindow(t *testing.T, visit func(*player)) {
	for _, dealt := range []*record.Table{gapsDeal(t), tableOf(t, "gaps", "book", 4, 1), tableOf(t, "gaps", "red-moon", 13, 1), wheelDeal(t, "turn")} {
		p := sit(t, dealt)
		for _, size := range []image.Point{{80, 23}, {80, 24}, {80, 30}, {100, 33}, {120, 36}, {132, 43}, {160, 50}, {240, 24}, {80, 70}} {
			p.resize(size.X, size.Y)
			visit(p)
		}
	}
}

func TestEveryIndexCanBeReadAndClicked(t *testing.T) {
	eachWindow(t, func(p *player) {
		for _, p.profile = range []colorprofile.Profile{colorprofile.ASCII, colorprofile.TrueColor} {
			c := p.draw()
			for id, area := range p.spots() {
				index := p.place(id).Card
				if !area.In(p.tableArea()) || p.zones.at(middle(area)).place != id {
					t.Errorf("%v: %s at %v is off the table or covered", p.size, id, area)
				}
				if index != card.None && !strings.Contains(c.CloneArea(area).String(), index.Symbol()) {
					t.Errorf("%v: %s cannot be read at %s:\n%s", p.size, index, id, p.screen())
				}
			}
		}
	})
}

func TestArrowsReachEveryPlace(t *testing.T) {
	eachWindow(t, func(p *player) {
		spots, reached := p.spots(), []string{p.cursor}
		for i := 0; i < len(reached); i++ {
			for _, direction := range arrows {
				if next := spots.towards(p.view, reached[i], direction); !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
		if len(reached) != len(spots) {
			t.Errorf("%v: the arrows reach only %v", p.size, reached)
		}
	})
}

func TestHelpLineAlwaysFits(t *testing.T) {
	p := sit(t, tableOf(t, "gaps", "montana", 13, 1))
	p.sees("r redeal", "q quit")
	p.keys("h")
	p.sees("Hint: ", "show the move", "q quit")
}

func TestTooSmallAWindowTakesNoMove(t *testing.T) {
	p := sit(t, gapsDeal(t))
	for _, size := range []image.Point{{0, 0}, {1, 1}, {79, 24}, {80, 22}} {
		p.resize(size.X, size.Y)
		p.keys("1")
		p.click(image.Pt(4, 4))
	}
	p.sees("This window is 80×22, and the table needs 80×23.")
	p.hasPlayed()
	p.keys("q")
	if !p.quit {
		t.Error("q did not quit")
	}
}

func TestThemes(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.send(tea.ColorProfileMsg{Profile: colorprofile.TrueColor})
	dark := p.draw()
	p.send(tea.BackgroundColorMsg{Color: ansi.BrightWhite})
	if light := p.draw(); light.felt == dark.felt || light.CellAt(79, 1).Style.Bg != light.felt {
		t.Error("a light terminal did not get the light felt")
	}
	if dark.suits[card.Clubs] == dark.suits[card.Spades] {
		t.Error("clubs look like spades in the four-colour pack")
	}
	p.keys("o down space")
	if two := p.draw(); two.suits[card.Clubs] != two.suits[card.Spades] {
		t.Error("the two-colour pack has more")
	}
}

func TestTextCannotSteerTheTerminal(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.send(later(func() tea.Cmd { p.say(protocol.Speech{Text: "A\x1b]0;title\x07b\u009b2J"}); return nil }))
	p.sees("A]0;titleb2J")
	if frame := p.View().Content; strings.ContainsAny(frame, "\x07\u009b") || strings.Contains(frame, "\x1b]") {
		t.Errorf("the frame holds control characters: %q", frame)
	}
}

func TestTheFrameFollowsThePointer(t *testing.T) {
	p := sit(t, gapsDeal(t))
	before := p.View().Content
	p.hover(p.at("r2c8"))
	if p.View().Content == before {
		t.Error("the frame was not drawn again")
	}
}

func BenchmarkFrame(b *testing.B) {
	g := games.All()[0]
	dealt, _ := record.New(g, game.Setup{Deal: 1})
	m, _ := newModel(b.Context(), Options{Table: dealt})
	m.Init()
	m.profile = colorprofile.TrueColor
	for _, m.size = range []image.Point{{80, 24}, {200, 55}} {
		b.Run(m.size.String(), func(b *testing.B) {
			for b.Loop() {
				m.draw().Render()
			}
		})
	}
}
