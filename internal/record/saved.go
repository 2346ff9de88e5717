package record

import (
	"slices"
	"strings"
)

// ParseSaved is ParseRecord for text that String wrote, and several times as fast: a list
// of games reads every one. It takes the spelling on trust, and leaves faults to ParseRecord.
// It may write the moves over room, which can be nil.
func ParseSaved(text string, room []string) (Record, error) {
	header, lines, _ := strings.Cut(text, "\n")
	if header != recordMagic+" 1" && header != recordMagic+" 2" {
		return ParseRecord(text)
	}
	d := draft{seen: make([]string, 0, 16)}
	for lines != "" {
		var line string
		var err error
		line, lines, _ = strings.Cut(lines, "\n")
		switch key, rest, _ := strings.Cut(line, " "); key {
		case "moves":
			if d.Moves == nil {
				d.Moves = slices.Grow(room[:0], len(text)/len("2C "))
			}
			d.Moves = appendWords(d.Moves, rest)
		case "game", "rules", "deal", "ranks", "time", "result", "started", "updated", "id", "revision":
			// A copy lets whoever keeps the value let go of the text.
			d.seen, err = append(d.seen, key), d.setOnce(key, strings.Clone(rest))
		case "#":
		default:
			err = d.set(key, rest)
		}
		if err != nil {
			return ParseRecord(text)
		}
	}
	if d.finish() != nil {
		return ParseRecord(text)
	}
	return d.Record, nil
}

// appendWords makes no call for each word, as strings.Split does: calls are slow in WebAssembly.
func appendWords(words []string, line string) []string {
	start := 0
	for i := range len(line) {
		if line[i] == ' ' {
			words, start = append(words, line[start:i]), i+1
		}
	}
	return append(words, line[start:])
}
