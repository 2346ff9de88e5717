package cartwheel

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/layout"
)

// Any order of the cards is a legal deal, so whatever a text says of their order must be heeded.

// order is what a pile's label says of where its top card is.
type order uint8

const (
	unsaid order = iota
	topFirst
	topLast
	unclear // it speaks of an order, but does not say which
)

// orderOf reads a label such as "top first", "bottom to top" or "the last card is next".
func orderOf(label cells) order {
	var text string
	for _, c := range label {
		text += " " + bare(c)
	}
	firstOf := func(words ...string) string {
		for word := range strings.FieldsSeq(strings.ReplaceAll(text, "left to right", "")) {
			if slices.Contains(words, word) {
				return word
			}
		}
		return ""
	}
	card := firstOf("top", "next", "newest", "latest", "bottom", "oldest")
	end := cmp.Or(firstOf("first", "start", "last", "end"), firstOf("left", "right"))
	isBottom := card == "bottom" || card == "oldest"
	isLast := end == "last" || end == "right" || end == "end"
	switch {
	case firstOf("reverse", "reversed", "backwards") != "", card == "" && isLast:
		return unclear
	case card == "":
		return unsaid
	case isBottom == isLast:
		return topFirst
	}
	return topLast
}

// packOrderIn reads what a table's heading says of the pack.
func packOrderIn(heading cells) order {
	var label cells
	var name finding.Area
	for _, c := range heading {
		name = cmp.Or(pileNamed(c), name)
		if name == finding.Pack {
			label = append(label, c)
		}
	}
	return orderOf(label)
}

// ways lists the orders that a pile may have, with its top card first. Usual holds if its label says nothing.
func (o order) ways(pile cells, usual order) []cells {
	turned := slices.Clone(pile)
	slices.Reverse(turned)
	if o == unsaid {
		o = usual
	}
	return [...][]cells{topFirst: {pile}, topLast: {turned}, unclear: {pile, turned}}[o]
}

// placeNumbers returns the numbers that stand just before a line's cards. One in brackets may be a pile's size.
func placeNumbers(words cells) (numbers []int) {
	for i := 1; i < len(words); i++ {
		if n, err := strconv.Atoi(strings.Trim(words[i-1].Text, "#.)")); err == nil && words[i].IsCard() {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// checkNumbers refuses numbered cards that have been sorted, or that run down several columns.
// The numbers may begin again. Where the piles stand side by side, only each line's first counts.
func checkNumbers(lines []string, sideBySide bool) error {
	last := 0
	for _, line := range lines {
		for _, n := range placeNumbers(layout.Words(line)) {
			if 1 < n && n < last && last <= 100 { // a higher one is no place's, but perhaps a deal's
				return layout.Refuse(layout.Fault{Kind: finding.LayoutCardOrder})
			}
			last = n
			if sideBySide {
				break
			}
		}
	}
	return nil
}
