package drawn

import (
	"slices"
	"strings"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// rankLetters are all that an index needs. V, D, R and B are for French and German courts.
const rankLetters = "0123456789AJQKVDRB"

// A Font holds the letters of an index, scaled so that a K is one unit high, and the suit signs if it has them.
type Font map[rune]shape

// ParseFont reads a TrueType or OpenType file. It returns false if the file is not one, or lacks a letter.
func ParseFont(file []byte) (Font, bool) {
	parsed, err := sfnt.Parse(file)
	if err != nil {
		return nil, false
	}
	font := Font{}
	for _, letter := range rankLetters + string(suitLetters) {
		outline := glyph(parsed, letter)
		if len(outline) > 0 {
			font[letter] = outline
		} else if strings.ContainsRune(rankLetters, letter) {
			return nil, false
		}
	}
	height := font['K'].bounds().height
	for letter, outline := range font {
		font[letter] = outline.mapped(func(p point) point { return p.Times(1 / height) })
	}
	return font, true
}

// GoFonts are the fonts that need no files.
func GoFonts() (fonts []Font) {
	for _, file := range [][]byte{gobold.TTF, gomedium.TTF, goregular.TTF, gomonobold.TTF} {
		font, _ := ParseFont(file)
		fonts = append(fonts, font)
	}
	return fonts
}

func glyph(font *sfnt.Font, letter rune) (outline shape) {
	index, err := font.GlyphIndex(nil, letter)
	if err != nil || index == 0 {
		return nil
	}
	segments, err := font.LoadGlyph(nil, index, fixed.I(256), nil)
	if err != nil {
		return nil
	}
	for _, segment := range segments {
		var points [3]point
		for i, p := range segment.Args {
			points[i] = pt(float64(p.X), float64(p.Y))
		}
		last := len(outline) - 1
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			outline = append(outline, []point{points[0]})
		case sfnt.SegmentOpLineTo:
			outline[last] = append(outline[last], points[0])
		case sfnt.SegmentOpQuadTo:
			outline[last] = appendCurve(outline[last], 2, points[:2]...)
		case sfnt.SegmentOpCubeTo:
			outline[last] = appendCurve(outline[last], 4, points[:]...)
		}
	}
	return outline
}

// skeletons give the squarish lettering of printed packs and old bitmaps, which few fonts have. Each letter has several
// forms. A form is strokes parted by commas; a stroke is points, each a digit across (0 to 6) and a digit down (0 to 8).
// A stroke that begins with ~ has its corners rounded, and one that begins with + is a serif.
var skeletons = map[rune][]string{
	'0': {"~30 60 68 08 00 30"},
	'1': {"10 18", "10 18", "02 20 28,+08 48", "00 20 28,+08 48"},
	'2': {"~02 00 60 63 06 08,08 68,+68 66", "~00 60 64 04 08,08 68", "~02 00 60 63 08,08 68,+68 66"},
	'3': {"00 60 23,~23 63 68 08 06,+00 02", "~01 00 60 64 24,~24 64 68 08 07", "~00 60 64 24,~24 64 68 08"},
	'4': {"58 50 05 06 66,+38 68", "48 40 06 66,+28 68", "00 05 65,50 58", "20 05 65,52 58"},
	'5': {"60 00 03,~03 63 68 08 06", "60 10 04,~04 23 63 68 08 07", "60 00 04,~04 64 68 08"},
	'6': {"~61 60 00 08 68 63 03", "~50 00 08 68 64 04", "~40 03 08 68 63 13"},
	'7': {"00 60 28,+00 02", "00 60,~60 34 38,+00 02", "00 60 62 35 38"},
	'8': {"~34 04 00 60 64 34,~34 64 68 08 04 34", "~33 13 10 50 53 33,~33 63 68 08 03 33"},
	'9': {"~07 08 68 60 00 05 65", "~18 68 60 00 04 64", "~28 65 60 00 05 55"},
	'A': {"08 30 68,15 55,+08 28,+48 68", "~08 00 60 68,05 65", "08 03 30 63 68,05 65"},
	'J': {"~50 58 08 05,+30 60", "~40 48 08 06,+20 60", "~10 60,~60 68 08 06"},
	'Q': {"~30 60 68 08 00 30,35 69", "~30 50 57 07 00 30,~37 39 69", "~30 50 58 08 00 30,~05 35 58 68", "~30 60 68 08 00 30,46 78"},
	'K': {"10 18,60 15,33 68,+00 20,+08 28,+40 70,+48 78", "00 08,60 04 68", "00 08,04 24,60 24 68"},
	'V': {"00 38 60"},
	'D': {"00 08,~00 60 68 08"},
	'R': {"00 08,~00 60 64 04,34 68"},
	'B': {"00 08,~00 60 64 04,~04 64 68 08"},
}

func strokeFont(dice Dice) Font {
	thickness := dice.Between(0.8, 1.9)
	radius := dice.Between(0.5, 3.5)
	serifs := dice.Chance(0.5)
	font := Font{}
	for _, letter := range rankLetters {
		var outline shape
		for text := range strings.SplitSeq(oneOf(dice, skeletons[letter]...), ",") {
			var line []point
			for _, digits := range strings.Fields(strings.TrimLeft(text, "~+")) {
				line = append(line, pt(float64(digits[0]-'0'), float64(digits[1]-'0')))
			}
			if text[0] == '~' {
				line = roundCorners(line, radius)
			}
			if text[0] != '+' || serifs {
				outline = append(outline, stroke(line, thickness)...)
			}
		}
		font[letter] = outline.mapped(func(p point) point { return p.Times(1 / (8 + thickness)) })
	}
	return font
}

// write sets letters side by side, with a space between their outlines.
func (f Font) write(text string, space float64) (line shape) {
	left := 0.0
	for _, letter := range text {
		b := f[letter].bounds()
		line = append(line, f[letter].mapped(func(p point) point { return pt(p.X-b.x+left, p.Y) })...)
		left += b.width + space
	}
	return line
}

// emboldened overprints a shape with copies of itself.
func (s shape) emboldened(by float64) shape {
	shifted := func(step point) shape { return s.mapped(step.Add) }
	return slices.Concat(s, shifted(pt(by, 0)), shifted(pt(by/2, by/2)))
}
