package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capital gives a text its capital letter.
func Capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Uncapital takes a label's capital letter away, so that it can stand within a line.
func Uncapital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToLower(first)) + text[size:]
}

// Sentence gives a clause its capital and its full stop.
func Sentence(clause string) string {
	if clause == "" || strings.ContainsAny(clause[len(clause)-1:], ".?!") {
		return Capital(clause)
	}
	return Capital(clause) + "."
}

// Sentences makes a sentence of each of the clauses that semicolons part, which is easier to take in than one long one.
func Sentences(clauses string) string {
	var all []string
	for clause := range strings.SplitSeq(clauses, "; ") {
		all = append(all, Sentence(clause))
	}
	return Paragraph(all...)
}

// Paragraph joins the sentences that are not empty.
func Paragraph(sentences ...string) string {
	isEmpty := func(sentence string) bool { return sentence == "" }
	return strings.Join(slices.DeleteFunc(slices.Clone(sentences), isEmpty), " ")
}

// And lists things as "a, b and c".
func And(things []string) string { return series(things, "and") }

// Or lists things as "a, b or c".
func Or(things []string) string { return series(things, "or") }

func series(things []string, conjunction string) string {
	last := len(things) - 1
	if last < 1 {
		return strings.Join(things, "")
	}
	return strings.Join(things[:last], ", ") + " " + conjunction + " " + things[last]
}

// Printable turns control characters into spaces, so that a user's text cannot steer a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
