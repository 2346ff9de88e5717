package tui

import (
	"image"
	"math/rand/v2"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

const (
	flightFrames, flightFrameTime           = 6, 20 * time.Millisecond
	celebrationFrames, celebrationFrameTime = 100, 40 * time.Millisecond
)

// animate counts frames up to the last, or until a newer animation has made it obsolete.
func (m *model) animate(frame *int, last int, wait time.Duration, live func() bool) tea.Cmd {
	if *frame >= last || !live() {
		return nil
	}
	return m.after(wait, func() tea.Cmd {
		*frame++
		return m.animate(frame, last, wait, live)
	})
}

// flight is a card on its way. It is only a picture: the move has been made, and the next need not wait.
type flight struct {
	from    string
	beneath game.Place // where it lands, as that was
	frame   int
}

func (m *model) fly(before game.View, move game.Move) tea.Cmd {
	if !m.prefs.Motion || move.From == "" {
		return nil
	}
	f := &flight{from: move.From, beneath: before.Place(move.To), frame: 1}
	m.flight = f
	return m.animate(&f.frame, flightFrames, flightFrameTime, func() bool { return m.flight == f })
}

func (f *flight) isMoving() bool { return f != nil && f.frame < flightFrames }

func (f *flight) area(s spots) image.Rectangle {
	from, to := middle(s[f.from]), middle(s[f.beneath.ID])
	return around(from.Add(to.Sub(from).Mul(f.frame).Div(flightFrames)), s[f.from].Size())
}

// celebration celebrates a win.
type celebration struct{ frame int }

func (m *model) celebrate() tea.Cmd {
	p := &celebration{}
	m.celebration = p
	if !m.prefs.Motion {
		p.frame = celebrationFrames
	}
	return m.animate(&p.frame, celebrationFrames, celebrationFrameTime, func() bool { return m.celebration == p })
}

// draw throws a pack up from the foot of the table, card after card, behind a banner.
func (p *celebration) draw(c *canvas, area image.Rectangle) {
	const framesAloft = 44
	scatter := rand.New(rand.NewPCG(1, 1))
	for i, thrown := range card.Shuffle(card.Pack(card.King), 1) {
		reach, height := scatter.Float64()-0.5, 0.5+scatter.Float64()/2
		if t := float64(p.frame-i) / framesAloft; 0 < t && t < 1 {
			at := image.Pt(middle(area).X+int(reach*t*1.3*float64(area.Dx())), area.Max.Y-2-int(4*t*(1-t)*height*float64(area.Dy()-3)))
			c.place(around(at, image.Pt(5, 3)), game.Place{Card: thrown}, look{lit: true})
		}
	}
	banner := around(middle(area), image.Pt(33, 5))
	c.fill(banner, pen{Bg: c.bar})
	c.box(banner, heavyBorder, bold(c.accent))
	c.centre(banner, middle(banner).Y, words.ScreenWinBanner, bold(c.accent))
}
