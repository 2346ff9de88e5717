package gaps

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/layout"
)

var (
	// prefixLabel matches a label, such as "Row 1:" or "1. ", that is written before a field, even an empty one.
	prefixLabel = regexp.MustCompile(`^[^,;|\t]*:(?:[^,;|\t]|$)|^[^:]*[.)*] $`)
	firstWord   = regexp.MustCompile(`^ *([^ \t]+)[ \t]`)
)

// unlabelled lists the lines as they are, then with their labels blanked out, then their bullets too.
// A label that has a field to itself is left for framings, since it does not stand beside a blank.
func unlabelled(lines []string) [][]string {
	choices := [][]string{lines}
	labels := blankOut(lines, labelSize)
	if labels.everywhere && labels.besidePlace || slices.ContainsFunc(labels.texts, prefixLabel.MatchString) {
		lines = labels.without
		choices = append(choices, lines)
	}
	switch bullets := blankOut(lines, bulletSize); {
	case !bullets.everywhere:
	case bullets.besidePlace && len(lines) == gaps.Rows && strings.ContainsAny(lines[0], layout.Separators):
		return [][]string{bullets.without} // a gap would have a separator after it, as the cards do
	case bullets.besidePlace, strings.HasPrefix(lines[0], "-\t"):
		choices = append(choices, bullets.without)
	}
	return choices
}

// prefixes are the labels, or the bullets, that some lines begin with.
type prefixes struct {
	texts       []string // each with the character after it
	without     []string // the lines, with spaces in their place
	everywhere  bool     // every line has one
	besidePlace bool     // one of them shares its field with a card or a gap
}

func blankOut(lines []string, size func(line string) int) (found prefixes) {
	for _, line := range lines {
		end := size(line)
		found.without = append(found.without, strings.Repeat(" ", utf8.RuneCountInString(line[:end]))+line[end:])
		if end == 0 {
			continue
		}
		found.texts = append(found.texts, line[:min(end+1, len(line))])
		if strings.IndexAny(strings.TrimLeft(line[end:], " "), layout.Separators) != 0 {
			found.besidePlace = true
		}
	}
	found.everywhere = len(found.texts) == len(lines)
	return found
}

// labelSize measures what stands before a colon, or else before the first card, gap or separator.
func labelSize(line string) (size int) {
	field := line[:strings.IndexAny(line+",", layout.Separators)]
	label, _, hasColon := strings.Cut(field, ":")
	if hasColon && !slices.ContainsFunc(layout.Words(label), layout.Cell.IsCard) {
		return len(label) + 1
	}
	words := layout.Words(field)
	for _, c := range words[:layout.Label(words)] {
		size += strings.Index(field[size:], c.Text) + len(c.Text)
	}
	return size
}

// bulletSize measures a first word that could also be a gap.
func bulletSize(line string) int {
	match := firstWord.FindStringSubmatch(line)
	if match == nil || !slices.ContainsFunc(layout.Words(match[1]), func(c layout.Cell) bool { return c.IsMark() && c.Text == match[1] }) {
		return 0
	}
	return len(match[0]) - 1
}
