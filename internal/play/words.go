package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// Sentence gives a clause its capital and its full stop.
func Sentence(clause string) string {
	if clause == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(clause)
	clause = string(unicode.ToUpper(first)) + clause[size:]
	if strings.ContainsAny(clause[len(clause)-1:], ".?!") {
		return clause
	}
	return clause + "."
}

// Reason makes a sentence of each clause of a reason, which is easier to take in than one long one.
func Reason(clauses string) string {
	var all []string
	for clause := range strings.SplitSeq(clauses, "; ") {
		all = append(all, Sentence(clause))
	}
	return sentences(all...)
}

// Printable turns control characters into spaces, so that text cannot steer a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Count spells a number of things: "1 move", "1,200 moves".
func Count[N ~int | ~int64](n N, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return grouped(int64(n)) + " " + thing
}

// grouped writes a count with commas. go-humanize would bring regexp and math/big into the static site, a tenth of its size.
func grouped(n int64) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// Clock spells a time as "3:07" or "1:03:07".
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// Title names a game in parts: the game, the deal, then the rules.
func Title(about game.About, r record.Record) []string {
	deal := fmt.Sprintf("deal %d", r.Deal)
	switch {
	case r.Puzzle.Is():
		return puzzleTitle(about, r)
	case r.PySol != "":
		deal = "PySolFC game " + r.PySol
	case r.Real:
		deal = "real cards"
	case r.Layout != nil:
		deal = "your own layout"
	case r.Daily != "":
		deal = "daily deal of " + r.Daily
	case r.Difficulty != "":
		deal = string(r.Difficulty) + " " + deal
	}
	return append([]string{about.Title, deal}, rulesParts(about, r.Rules, r.Ranks)...)
}

// RulesTitle names a game and its rules, as in "Gaps, book rules, 7 ranks".
func RulesTitle(about game.About, rules string, ranks int) string {
	return about.Title + ", " + strings.Join(rulesParts(about, rules, ranks), ", ")
}

// rulesParts gives the rule set's title, then each house rule's, then any choice of ranks.
func rulesParts(about game.About, rules string, ranks int) (parts []string) {
	choices := slices.Concat(about.RuleSets, about.Options)
	for spelled := range strings.SplitSeq(rules, "+") {
		name, count, counted := strings.Cut(spelled, "=")
		if counted {
			name += "=N"
		}
		if i := slices.IndexFunc(choices, func(c game.RuleChoice) bool { return c.Name == name }); i > 0 {
			spelled = choices[i].Title // the first is the book's, which is no proper name
		}
		if n, err := strconv.Atoi(count); err == nil {
			spelled = Count(n, strings.TrimSuffix(strings.TrimPrefix(spelled, "N "), "s"))
		}
		parts = append(parts, spelled)
	}
	if parts[0] += " rules"; ranks != about.MaxRanks {
		parts = append(parts, Count(ranks, "rank"))
	}
	return parts
}

// sentences joins those that are not empty.
func sentences(texts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" }), " ")
}

// CounterTexts reads out a view's counters.
func CounterTexts(view game.View) (texts []string) {
	for _, c := range view.Counters {
		text := fmt.Sprintf("%s: %d", c.Label, c.Value)
		if c.Of > 0 {
			text += fmt.Sprintf(" of %d", c.Of)
		}
		texts = append(texts, text+".")
	}
	return texts
}
