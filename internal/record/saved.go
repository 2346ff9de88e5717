package record

import "strings"

// ParseSaved is ParseRecord for text that String wrote, and several times as fast: a list
// of games reads every one. It takes the spelling on trust, and leaves faults to ParseRecord.
func ParseSaved(text string) (Record, error) {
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
				d.Moves = make([]string, 0, strings.Count(text, " "))
			}
			for move := range strings.SplitSeq(rest, " ") {
				d.Moves = append(d.Moves, move)
			}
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
