package drawn

import (
	"image/color"
	"slices"

	"github.com/patience/patience/card"
)

// suitLetters are the signs in pack order.
var suitLetters = []rune("♣♥♠♦")

// suitSigns are mostly made up from curves, since fonts have only a few kinds.
func suitSigns(dice Dice, fonts []Font) (signs [4]shape) {
	signs = [4]shape{club(dice), heart(dice), spade(dice), diamond(dice)}
	font := oneOf(dice, fonts...)
	if dice.Chance(0.5) {
		for suit, letter := range suitLetters {
			if font[letter] != nil {
				signs[suit] = font[letter]
			}
		}
	}
	return signs
}

// mirrored completes the right half of an outline, about x = 0.
func mirrored(half []point) shape {
	whole := slices.Clone(half)
	for _, p := range slices.Backward(half) {
		whole = append(whole, pt(-p.X, p.Y))
	}
	return shape{whole}
}

// heart runs from -1 to 1 across, and from 0 to 2 down.
func heart(dice Dice) shape {
	notch := dice.Between(0.3, 0.65)
	widest := dice.Between(0.45, 0.75)
	half := appendCurve([]point{pt(0, notch)}, 6, pt(dice.Between(0.05, 0.3), -0.18), pt(1, -0.15), pt(1, widest))
	half = appendCurve(half, 6, pt(1, widest+dice.Between(0.25, 0.55)), pt(dice.Between(0.15, 0.55), dice.Between(1.35, 1.6)), pt(0, 2))
	return mirrored(half)
}

func stem(dice Dice, top, bottom float64) shape {
	neck := dice.Between(0.03, 0.14)
	foot := dice.Between(0.15, 0.55)
	return mirrored(appendCurve([]point{pt(neck, top)}, 4, pt(neck, bottom-dice.Between(0, 0.4)), pt(foot, bottom)))
}

func spade(dice Dice) shape {
	leaf := heart(dice).mapped(func(p point) point { return pt(p.X, 2-p.Y) })
	return append(leaf, stem(dice, 1.2, dice.Between(2.2, 2.6))...).clockwise()
}

func club(dice Dice) shape {
	size := dice.Between(0.68, 1.1)
	level := dice.Between(1.1, 1.45)
	leaf := ellipse
	if dice.Chance(0.3) {
		leaf = oneOf(dice, diamond(dice), rounded(box{0, 0, 1, 1}, 0.35)).in
		size = max(size, 0.85)
	}
	topHeight := size * dice.Between(1, 1.25)
	return slices.Concat(
		leaf(centred(0, topHeight/2, size, topHeight)),
		leaf(centred(size/2-1, level, size, size)),
		leaf(centred(1-size/2, level, size, size)),
		ellipse(centred(0, level-0.1, 1, dice.Between(0.15, 0.7))),
		stem(dice, 0.6, level+dice.Between(0.6, 1)),
	).clockwise()
}

func diamond(dice Dice) shape {
	bulge := oneOf(dice, 0.5, 0.5, dice.Between(0.25, 0.5), dice.Between(0.35, 0.58))
	half := appendCurve([]point{pt(0, -1)}, 4, pt(bulge, -bulge), pt(1, 0))
	return mirrored(appendCurve(half, 4, pt(bulge, bulge), pt(0, 1)))
}

// suitColours are red and black, or one of the schemes of four-colour packs.
func suitColours(dice Dice) (inks [4]color.RGBA) {
	dark := oneOf(dice, black, black, black, dice.near(rgb(25, 25, 30), 20), dice.near(rgb(55, 60, 80), 20))
	red := oneOf(dice, rgb(255, 0, 0), dice.near(rgb(215, 15, 15), 35), dice.near(rgb(180, 20, 30), 35), dice.near(rgb(235, 70, 75), 30))
	inks = [4]color.RGBA{dark, red, dark, red}
	if dice.Chance(0.22) {
		green := dice.near(rgb(15, 135, 30), 40)
		blue := dice.near(rgb(20, 60, 205), 50)
		orange := dice.near(rgb(235, 145, 10), 35)
		switch dice.weighted(5, 2, 2, 1, 1) {
		case 0:
			inks[card.Clubs], inks[card.Diamonds] = green, blue
		case 1:
			inks[card.Clubs], inks[card.Diamonds] = blue, orange
		case 2:
			inks[card.Clubs], inks[card.Diamonds] = green, orange
		case 3:
			inks[card.Spades], inks[card.Diamonds] = oneOf(dice, green, blue), orange
		case 4:
			for suit := range inks {
				inks[suit] = mix(dice.anyColour(), black, 0.3)
			}
		}
	}
	return inks
}

// pipPlaces gives the usual places of a card's pips, from 0 to 1 across and down.
func pipPlaces(rank card.Rank, eightInRows bool) (places []point) {
	pairs := func(levels ...float64) {
		for _, level := range levels {
			places = append(places, pt(0, level), pt(1, level))
		}
	}
	switch {
	case rank >= 9, rank == 8 && eightInRows:
		pairs(0, 1.0/3, 2.0/3, 1)
	case rank >= 6:
		pairs(0, 0.5, 1)
	case rank >= 4:
		pairs(0, 1)
	}
	middle := map[card.Rank][]float64{
		1: {0.5}, 2: {0, 1}, 3: {0, 0.5, 1}, 5: {0.5}, 7: {0.25}, 8: {0.25, 0.75}, 9: {0.5}, 10: {1.0 / 6, 5.0 / 6},
	}
	for _, level := range middle[rank][:int(rank)-len(places)] {
		places = append(places, pt(0.5, level))
	}
	return places
}
