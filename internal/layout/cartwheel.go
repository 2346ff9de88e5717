package layout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// Cartwheel reads a deal as two lists: the rim, and the pack with its next card first.
func Cartwheel(text string) ([][]card.Card, error) {
	return read(text, "cartwheel", jsonPiles, textPiles, checkCartwheel)
}

// textPiles goes by the words "rim" and "pack" where there are any, and otherwise by order.
func textPiles(text string) ([][]cell, error) {
	lines := map[string][][]cell{}
	pile, inColumns := "", false
	for _, line := range splitLines(text) {
		cells := words(line)
		if len(cells) == 2 && pileNamed(cells[0]) == "rim" && pileNamed(cells[1]) == "pack" {
			inColumns = true
			continue
		}
		if inColumns && len(cells) > 0 {
			last := len(cells) - 1
			lines["rim"], lines["pack"] = append(lines["rim"], cells[:last]), append(lines["pack"], cells[last:])
			continue
		}
		for len(cells) > 0 {
			var name string
			var part []cell
			name, part, cells = cutPile(cells)
			if name == "rim" || name == "pack" {
				pile = name
			} else if name != "" {
				continue
			}
			if holdsCards(part) || name != "" && slices.ContainsFunc(part, cell.isCard) {
				lines[pile] = append(lines[pile], part)
			}
		}
	}
	rim, pack := withoutNumbers(slices.Concat(lines[""], lines["rim"])), withoutNumbers(lines["pack"])
	switch {
	case len(rim)+len(pack) == 0:
		return nil, errNoCards
	case len(rim) == 0 || len(pack) == 0: // the word was in a title
		return rimAndPack(slices.Concat(rim, pack)), nil
	}
	return [][]cell{slices.Concat(rim...), slices.Concat(pack...)}, nil
}

// pileNamed knows the Hub and the Spokes so that their aces can be passed over.
func pileNamed(c cell) string {
	switch name := strings.ToLower(strings.Trim(c.text, "()=.")); name {
	case "rim", "pack", "hub", "spoke", "spokes":
		return name
	case "stock", "deck":
		return "pack"
	}
	return ""
}

// cutPile takes a label such as "Pack, next card first", and what follows it up to the next label.
func cutPile(cells []cell) (name string, part, rest []cell) {
	first := slices.IndexFunc(cells, cell.isCard)
	if first < 0 {
		first = len(cells)
	}
	label := slices.IndexFunc(cells[:first], func(c cell) bool { return pileNamed(c) != "" })
	end := len(cells)
	if next := slices.IndexFunc(cells[first:], func(c cell) bool { return pileNamed(c) != "" }); next >= 0 {
		end = first + next
	}
	if label < 0 {
		return "", cells[:end], cells[end:]
	}
	// A word of a card's size after the label is a mistyped card.
	if last := first - 1; last > label && first < end && len(cells[last].text) == 2 && !cells[last].isMark() && !isNumber(cells[last]) {
		first = last
	}
	return pileNamed(cells[label]), cells[first:end], cells[end:]
}

// withoutNumbers drops the numbering of places or of lines.
func withoutNumbers(lines [][]cell) [][]cell {
	var kept [][]cell
	for _, line := range lines {
		if cells := [][]cell{line}; count(cells, isNumber) >= max(count(cells, cell.isCard)-1, 1) {
			line = slices.DeleteFunc(line, isNumber)
		} else if len(lines) > 1 && len(line) > 1 && isNumber(line[0]) {
			line = line[1:]
		}
		if len(line) > 0 {
			kept = append(kept, line)
		}
	}
	return kept
}

func isNumber(c cell) bool { return c.isOther() && strings.Trim(c.text, "0123456789.()-") == "" }

// rimAndPack takes two lists as they are, and parts any other number after the rim's last card.
func rimAndPack(lists [][]cell) [][]cell {
	if len(lists) == 2 && len(lists[0]) != len(lists[1]) {
		return lists
	}
	all := slices.Concat(lists...)
	size := min(len(all), cartwheel.RimSize)
	return [][]cell{all[:size], all[size:]}
}

func checkCartwheel(piles [][]cell) ([][]card.Card, error) {
	var found faults
	suitFirst := mostlySuitFirst(piles)
	seen := map[card.Card][]string{}
	for i, pile := range [...]struct {
		name, place string
		size        int
	}{{"rim", "rim place", cartwheel.RimSize}, {"pack", "pack card", cartwheel.PackSize}} {
		if len(piles[i]) != pile.size {
			found.add("the %s has %s, not %d", pile.name, counted(len(piles[i]), "card"), pile.size)
		}
		for at, c := range piles[i] {
			here := fmt.Sprintf("%s %d", pile.place, at+1)
			found.addSpelling(here, c, suitFirst)
			switch earlier := seen[c.card]; {
			case c.isMark():
				found.add("%s is empty, but a Cartwheel deal has no gaps", here)
			case !c.isCard():
			case len(earlier) < copiesDealt(c.card):
				seen[c.card] = append(earlier, here)
			case c.isAce():
				found.add("%s: %v is already at %s, and its twin starts on the table", here, c.card, earlier[0])
			default:
				found.add("%s: %v is already at %s and %s", here, c.card, earlier[0], earlier[1])
			}
		}
	}
	var missing []string
	for _, c := range card.Pack(card.King) {
		for range copiesDealt(c) - len(seen[c]) {
			missing = append(missing, c.String())
		}
	}
	found.addMissing(missing)
	if err := found.err(); err != nil {
		return nil, err
	}
	return cardsOf(piles), nil
}

// copiesDealt leaves out the aces that begin as the Hub and the Spokes.
func copiesDealt(c card.Card) int {
	if c.Rank() == card.Ace {
		return 1
	}
	return 2
}
