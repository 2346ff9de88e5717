package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/layout"
)

// writeBoard shows what a player sees, with the numbers that moves are described by.
func writeBoard(out *output, indent string, p game.Position) {
	view := p.View(game.Aids{})
	if view.Shape == game.Grid {
		out.linef("%s   %s", indent, ruler(view.ColumnLabels()))
		for row := range len(view.Places) / view.Columns {
			var cards []card.Card
			for _, place := range view.Places[row*view.Columns:][:view.Columns] {
				cards = append(cards, place.Card)
			}
			out.linef("%s%d  %s", indent, row+1, layout.Spell(cards))
		}
		return
	}
	rim, _ := p.Cards(false)["rim"].([]card.Card)
	var numbers []string
	for _, place := range view.Places[:len(rim)] {
		numbers = append(numbers, place.Label)
	}
	out.linef("%s     %s", indent, ruler(numbers))
	out.linef("%srim  %s", indent, layout.Spell(rim))
	var piles []string
	for _, place := range view.Places[len(rim):] {
		piles = append(piles, describePile(place))
	}
	out.linef("%s%s", indent, strings.Join(piles, "  "))
}

func describePile(pile game.Place) string {
	name := pile.Label
	if pile.Card == card.None {
		return fmt.Sprintf("%s (%d)", name, pile.Count)
	}
	if !pile.IsFoundation() {
		return fmt.Sprintf("%s %v (%d)", name, pile.Card, pile.Count)
	}
	return fmt.Sprintf("%s %v", name, pile.Card)
}

// writeLayout prints every card, hidden or not, as the layout reader takes them.
func writeLayout(out *output, p game.Position) {
	const cardsInLine = 18
	cards := p.Cards(true)
	rows, _ := cards["rows"].([][]card.Card)
	for _, row := range rows {
		out.linef("%s", layout.Spell(row))
	}
	for _, key := range []string{"rim", "pack", "hub", "spokes", "heap"} {
		pile, _ := cards[key].([]card.Card)
		label := key + ":"
		for line := range slices.Chunk(pile, cardsInLine) {
			out.linef("%-5s %s", label, layout.Spell(line))
			label = ""
		}
	}
}

func ruler(labels []string) string {
	numbers := make([]string, len(labels))
	for i, label := range labels {
		numbers[i] = fmt.Sprintf("%2s", label)
	}
	return strings.Join(numbers, " ")
}
