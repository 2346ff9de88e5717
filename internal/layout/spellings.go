package layout

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/patience/patience/card"
)

// A spelling is something that people write, with the plain text that it stands for.
type spelling struct {
	pattern *regexp.Regexp
	plain   func(match []string) string // is given the pattern's groups
	fewest  int                         // with fewer matches than this, they are taken for words of a title
	unless  *regexp.Regexp              // shows that the text is not written this way
	// A doubtful spelling may be something else, such as "10-12h" in a title.
	// The text is read both with it and without, and the only legal reading decides.
	doubtful bool
}

// fewestCards is how many there are in the smallest layout.
const fewestCards = 12

var (
	namedCard    = compile(`(NAME|RANK)[ _-]of[ _-](NAME)\.?`)
	bracketed    = compile(`\[([^\[\]]*)\]`)
	englishCourt = compile(`\b[jq] *(?:[chsd]\b|SIGN)|(?:\b[chsd]|SIGN)[jq]\b`)
)

// spellings are rewritten in this order. To teach the reader another, add a row.
var spellings = []spelling{
	// 🂲
	{pattern: compile(`[🂡-🃞]`), plain: picturedCard},
	// N/A, a spreadsheet's word for nothing
	{pattern: compile(`(?-i:N/A|n/a)`), plain: always("--")},
	// {"rank": "9", "suit": "S"}, in what is only nearly JSON
	{pattern: compile(`\{[^{}]*\}`), plain: objectCard},
	// Quotes and braces
	{pattern: compile("[\"'`{}]+"), plain: always(" ")},
	// img/cards/10H.svg
	{pattern: compile(`(?:\B/)?(?:[\w.:~%-]+[/\\]+)*?([^\s/\\,;|:\[\]]*)\.(?:svg|png|webp|jpe?g|gif)`), plain: firstGroup},
	// **7H**
	{pattern: compile(`[^\s,;|:/\[\]]*\*[^\s,;|:/\[\]]*`), plain: withoutStars},
	// Ten of hearts, 10_of_hearts
	{pattern: namedCard, plain: abbreviatedCard, fewest: fewestCards},
	// French valet, dame and roi, then German Bube and Dame
	courtLetters("VDR", "JQK"),
	courtLetters("BD", "JQ"),
	// 10 ♥, then 10 H
	{pattern: compile(`\b(RANK)( +)(SIGN)($|[^\w\x{FE0F}])`), plain: joinedCard},
	{pattern: compile(`\b(RANK)( +)([chsd])\b()`), plain: joinedCard, fewest: fewestCards},
	// 2-6H, 2♥..6♥
	{pattern: compile(`\b(RANK)(SUIT)?(?:-|\.\.+|…)(RANK)([chsd]\b|SIGN)`), plain: expandedRun, doubtful: true},
	// --9S3H4C
	{pattern: compile(`[^\s,;|:/\[\]]{4,}`), plain: spacedCards, doubtful: true},
	// [9S] [  ], a box for every place
	{pattern: bracketed, plain: unboxed, fewest: fewestCards},
	// [9S, 3H], a list for every row
	{pattern: bracketed, plain: listOnOneLine},
	{pattern: compile(`[\[\]]+`), plain: always(" ")},
}

// respell returns the text in plain words, once for each way to take its doubtful spellings. The first takes none of them.
func respell(text string, mayHaveTitle bool) []string {
	ways := []string{uncomment(text)}
	for _, s := range spellings {
		if !mayHaveTitle && !s.doubtful {
			s.fewest = 0
		}
		for i, way := range ways {
			plain := s.rewrite(way)
			if !s.doubtful {
				ways[i] = plain
			} else if plain != way {
				ways = append(ways, plain)
			}
		}
	}
	return ways
}

// rewrite pads what it shortens, so that columns stay aligned.
func (s spelling) rewrite(text string) string {
	matches := s.pattern.FindAllStringSubmatchIndex(text, -1)
	if len(matches) < max(s.fewest, 1) || s.unless != nil && s.unless.MatchString(text) {
		return text
	}
	var rewritten strings.Builder
	done := 0
	for _, bounds := range matches {
		groups := make([]string, len(bounds)/2)
		for i := range groups {
			groups[i] = text[max(bounds[2*i], 0):max(bounds[2*i+1], 0)]
		}
		plain := s.plain(groups)
		padding := max(utf8.RuneCountInString(groups[0])-utf8.RuneCountInString(plain), 0)
		rewritten.WriteString(text[done:bounds[0]] + plain + strings.Repeat(" ", padding))
		done = bounds[1]
	}
	return rewritten.String() + text[done:]
}

// Abbreviate gives each card that is named in words, such as "ten of hearts", its short spelling.
func Abbreviate(text string) string {
	return spelling{pattern: namedCard, plain: abbreviatedCard}.rewrite(text)
}

// courtLetters is the spelling of another language's court cards. One such letter, or one among English ones, is a slip.
func courtLetters(theirs, ours string) spelling {
	letter := "([" + theirs + "])"
	return spelling{
		pattern: compile(`\b` + letter + `(?:[chsd]\b| *SIGN)|(?:\b[chsd]|SIGN)` + letter + `\b`),
		plain: func(match []string) string {
			rankFirst, suitFirst := match[1], match[2]
			english := string(ours[strings.Index(theirs, strings.ToUpper(rankFirst+suitFirst))])
			if rankFirst != "" {
				return english + match[0][1:]
			}
			return match[0][:len(match[0])-1] + english
		},
		fewest: 2, unless: englishCourt, doubtful: true,
	}
}

func always(plain string) func([]string) string { return func([]string) string { return plain } }

func firstGroup(match []string) string { return match[1] }

// joinedCard moves the spaces between a rank and its suit to after them.
func joinedCard(match []string) string { return match[1] + match[3] + match[2] + match[4] }

func abbreviatedCard(match []string) string {
	if short := abbreviate(match[1]) + abbreviate(match[2]); readCell(short).IsCard() {
		return short
	}
	return match[0]
}

// picturedCard reads Unicode's playing cards, which have a knight between the jack and the queen.
func picturedCard(match []string) string {
	const ranks, suits = " A23456789TJ QK ", "SHDC"
	picture, _ := utf8.DecodeRuneInString(match[0])
	if rank := ranks[picture&0xF]; rank != ' ' {
		return string([]byte{rank, suits[(picture-'🂠')>>4]})
	}
	return match[0]
}

func objectCard(match []string) string {
	value, _ := decode(strings.ReplaceAll(match[0], "'", `"`))
	object, _ := value.(map[string]any)
	if plain, err := objectText(object); err == nil && readCell(plain).IsCard() {
		return plain
	}
	return match[0]
}

// withoutStars leaves stars that stand alone, which may be a bullet or a gap.
func withoutStars(match []string) string {
	if strings.Trim(match[0], "*") == "" {
		return match[0]
	}
	return strings.ReplaceAll(match[0], "*", " ")
}

func expandedRun(match []string) string {
	lowSuit, suit := match[2], match[4]
	if lowSuit == "" {
		lowSuit = suit
	}
	low, high := readCell(match[1]+lowSuit).Card, readCell(match[3]+suit).Card
	if !low.Valid() || !high.Valid() || low.Suit() != high.Suit() || low.Rank() >= high.Rank() {
		return match[0]
	}
	var run []card.Card
	for rank := low.Rank(); rank <= high.Rank(); rank++ {
		run = append(run, card.New(rank, low.Suit()))
	}
	return Spell(run)
}

// spacedCards takes apart a word that is made of nothing but cards and "--".
func spacedCards(match []string) string {
	var places []string
	for rest := []rune(strings.ReplaceAll(match[0], EmojiSelector, "")); len(rest) > 0; {
		size := min(len("10H"), len(rest))
		if !readCell(string(rest[:size])).IsCard() {
			size = min(len("9H"), size)
		}
		place := string(rest[:size])
		if place != "--" && !readCell(place).IsCard() {
			return match[0]
		}
		places = append(places, place)
		rest = rest[size:]
	}
	if len(places) == 1 || strings.Trim(match[0], "-") == "" {
		return match[0] // one card, or a ruled line
	}
	return strings.Join(places, " ")
}

func unboxed(match []string) string {
	if strings.TrimSpace(match[1]) == "" {
		return " -"
	}
	return " " + match[1]
}

// listOnOneLine gives a list of cards a line of its own, however it was wrapped. It leaves a label such as [1].
func listOnOneLine(match []string) string {
	list := strings.ReplaceAll(match[1], "\n", " ")
	if Count(Words(list), Cell.IsCard) == 0 {
		return match[0]
	}
	return "\n" + list + "\n"
}
