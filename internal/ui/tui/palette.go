package tui

import (
	"image/color"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"github.com/patience/patience/card"
)

// palette is the colours of a theme. A nil colour is the terminal's own.
type palette struct {
	outlined bool // cards are drawn in lines, which need no colour at all

	felt, bar, slot, spokes           color.Color
	text, muted, accent, good, bad    color.Color
	face, litFace, settledFace, back  color.Color
	backPattern, hinted, target, kind color.Color
	suits                             [4]color.Color
	badge                             pen
}

// shades picks each colour for a terminal. The nearest of 256 is often a grey, so those are chosen by eye.
type shades colorprofile.Profile

func (s shades) of(rgb uint32, index ansi.IndexedColor) color.Color {
	if colorprofile.Profile(s) != colorprofile.TrueColor {
		return index
	}
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

func choosePalette(prefs preferences, profile colorprofile.Profile, darkTerminal bool) *palette {
	var p *palette
	switch s := shades(profile); {
	case profile < colorprofile.ANSI256 || prefs.Theme == themeOutline:
		p = outlinePalette()
	case prefs.Theme == themeDark || prefs.Theme != themeLight && darkTerminal:
		p = darkPalette(s)
	default:
		p = lightPalette(s)
	}
	if !prefs.FourColours {
		p.suits[card.Clubs], p.suits[card.Diamonds] = p.suits[card.Spades], p.suits[card.Hearts]
	}
	return p
}

func outlinePalette() *palette {
	return &palette{
		outlined: true,
		accent:   ansi.Magenta, good: ansi.Green, bad: ansi.Red, spokes: ansi.BrightBlack,
		backPattern: ansi.Blue, hinted: ansi.Magenta, target: ansi.Green, kind: ansi.Cyan,
		suits: [4]color.Color{card.Clubs: ansi.Green, card.Hearts: ansi.Red, card.Diamonds: ansi.BrightBlue},
		badge: pen{Attrs: uv.AttrBold | uv.AttrReverse},
	}
}

func darkPalette(s shades) *palette {
	p := cardColours(s)
	p.felt = s.of(0x14483a, 23)
	p.bar = s.of(0x0b2b23, 234)
	p.slot = s.of(0x0e362b, 235)
	p.spokes = s.of(0x5f9c85, 73)
	p.text = s.of(0xeef3ec, 255)
	p.muted = s.of(0x9dc2b2, 152)
	p.accent = s.of(0xffc94d, 220)
	p.good, p.bad = s.of(0x8fe8a0, 120), s.of(0xff9484, 210)
	p.face, p.settledFace = s.of(0xf4f1e8, 255), s.of(0xb5d3bf, 151)
	p.hinted = s.of(0xf08cff, 213)
	p.target = s.of(0x4fe07a, 41)
	p.kind = s.of(0x55b8ff, 39)
	p.badge = pen{Fg: p.bar, Bg: p.accent, Attrs: uv.AttrBold}
	return p
}

func lightPalette(s shades) *palette {
	p := cardColours(s)
	p.felt = s.of(0xb4d4c0, 151)
	p.bar = s.of(0xe6f0e8, 255)
	p.slot = s.of(0xa0c4ae, 108)
	p.spokes = s.of(0x5f8f77, 65)
	p.text = s.of(0x12271e, 233)
	p.muted = s.of(0x2f5443, 236)
	p.accent = s.of(0x8a3c00, 94)
	p.good, p.bad = s.of(0x0a5a24, 22), s.of(0xa5121c, 124)
	p.face, p.settledFace = s.of(0xffffff, 231), s.of(0xdcefe0, 194)
	p.hinted = s.of(0x9420b8, 91)
	p.target = s.of(0x0c7a34, 28)
	p.kind = s.of(0x1466c4, 26)
	p.badge = pen{Fg: p.face, Bg: p.accent, Attrs: uv.AttrBold}
	return p
}

func cardColours(s shades) *palette {
	return &palette{
		litFace: s.of(0xffe9a0, 229), back: s.of(0x8c2433, 88), backPattern: s.of(0xd98a8f, 174),
		suits: [4]color.Color{
			card.Clubs: s.of(0x0a6b2d, 22), card.Hearts: s.of(0xc0101e, 160),
			card.Spades: s.of(0x14161a, 16), card.Diamonds: s.of(0x1450c8, 20),
		},
	}
}
