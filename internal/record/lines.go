package record

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Bounds far above any game's needs, which keep a hostile record small.
const (
	maxWordBytes   = 200
	maxLayoutCards = 1000
	maxHelpKinds   = 32
)

// usualMoves is room for most games, which saves growing the list line by line.
const usualMoves = 160

// draft is a record whose lines are still being read.
type draft struct {
	Record
	seen           []string // the keys that may appear only once
	fields         []string // of the line being read
	cards, dropped int
	lastNumber     int // of a numbered move
}

// readWords splits what follows a line's key, and refuses whatever no record holds.
// The next line may overwrite the slice that it returns.
func (d *draft) readWords(text string) ([]string, error) {
	if d.splitPlain(text) {
		return d.fields, nil
	}
	fields := splitWords(text, MaxMoves+1)
	if len(fields) > MaxMoves {
		return nil, ErrTooManyMoves
	}
	for _, word := range fields {
		if len(word) > maxWordBytes || strings.ContainsFunc(word, unprintable) {
			return nil, errors.New(words.RecordBadWord(word))
		}
	}
	return fields, nil
}

// splitPlain takes only a short line of printable ASCII with nothing but spaces between its words.
// Nearly every line is like that, and the statistics read each line of each game.
func (d *draft) splitPlain(text string) bool {
	text = strings.TrimSuffix(text, "\n")
	if len(text) > maxWordBytes {
		return false
	}
	d.fields = d.fields[:0]
	start := 0
	for i := 0; i <= len(text); i++ {
		if i == len(text) || text[i] == ' ' {
			if i > start {
				d.fields = append(d.fields, text[start:i])
			}
			start = i + 1
		} else if c := text[i]; c < ' ' || c > '~' || c == ',' || c == ';' || c == '"' {
			return false
		}
	}
	return true
}

func (d *draft) set(key, rest string) error {
	if d.isBoardAfterRedeal(key, rest) {
		return nil
	}
	if key[0] <= '9' && moveNumber.MatchString(key) {
		key, rest = "moves", key+rest
	}
	numbered := key == "moves" && mayHoldNumbers(rest)
	if numbered {
		rest = withoutDescription(rest)
	}
	fields, err := d.readWords(rest)
	if err != nil {
		return err
	}
	switch key {
	case "moves":
		if !numbered {
			if d.Moves == nil && len(fields) == movesPerLine {
				d.Moves = make([]string, 0, usualMoves)
			}
			d.Moves = append(d.Moves, fields...)
		} else if err := d.addMoves(fields); err != nil {
			return err
		}
	case "undone":
		d.Undone = append(d.Undone, fields...)
	case "plan":
		d.Plan = append(d.Plan, fields...)
	case "win", "lost", "open", "key":
		return d.Proofs.read(key, slices.Clone(fields))
	case "dropped":
		return d.addBranch(fields)
	case "start":
		return d.addRow(fields)
	default:
		if slices.Contains(d.seen, key) {
			return errors.New(words.RecordRepeatedKey(key))
		}
		d.seen = append(d.seen, key)
		// A copy lets whoever keeps the value let go of the text.
		return d.setOnce(key, strings.Clone(strings.ToLower(strings.Join(fields, " "))))
	}
	if len(d.Moves)+len(d.Undone) > MaxMoves || len(d.Plan) > MaxMoves {
		return ErrTooManyMoves
	}
	return nil
}

func (d *draft) setOnce(key, value string) error {
	// require refuses the value unless it is what the key wants.
	require := func(ok bool, want string) error {
		if ok {
			return nil
		}
		return errors.New(words.RecordWrongValue(key, want, value))
	}
	switch key {
	case "game":
		d.Game = value
		return require(value != "", words.WantGameName)
	case "rules":
		d.Rules = value
		return require(value != "", words.WantRuleSet)
	case "deal":
		number, err := strconv.ParseUint(value, 10, 32)
		d.Deal = uint32(number)
		return require(err == nil, words.WantDealNumber)
	case "cards":
		d.Real = true
		return require(value == "real", "real")
	case "pysol":
		d.PySol = value
		return require(value != "", words.WantPySolNumber)
	case "redeals-left":
		d.RedealsLeft = new(int)
		return require(readCount(value, d.RedealsLeft), words.WantNumber)
	case "pack":
		pack, err := parseCards(splitWords(value, maxLayoutCards))
		d.Pack = pack
		return require(err == nil, words.WantCards)
	case "ranks":
		return require(readCount(value, &d.Ranks) && d.Ranks > 0, words.WantRanks)
	case "restarted":
		return require(readCount(value, &d.Restarted), words.WantMoveCount)
	case "puzzle":
		return require(d.Puzzle.read(value), words.WantPuzzle)
	case "misses":
		return require(readCount(value, &d.Puzzle.Misses), words.WantNumber)
	case "revision":
		return require(readCount(value, &d.Revision), words.WantNumber)
	case "id":
		d.ID = value
		return require(ValidID(value), words.WantID)
	case "daily":
		_, err := time.Parse(time.DateOnly, value)
		d.Daily = value
		return require(err == nil, words.WantDate)
	case "difficulty":
		grade, err := game.ParseDifficulty(value)
		d.Difficulty = grade
		return require(err == nil, words.WantDifficulty)
	case "verdict":
		d.Verdict = search.Verdict(value)
		return require(proved(d.Verdict), words.WantProvedVerdict)
	case "help":
		kinds := splitWords(value, maxHelpKinds+1)
		for _, kind := range kinds {
			d.Help = withHelp(d.Help, Help(kind))
		}
		return require(len(kinds) <= maxHelpKinds, words.WantHelpKinds)
	case "time":
		return require(readDuration(value, &d.Played), words.WantDuration)
	case "result":
		return require(readResult(value, &d.Result), words.WantResult)
	case "started":
		return require(readInstant(value, &d.Started), words.WantInstant)
	case "updated":
		return require(readInstant(value, &d.Updated), words.WantInstant)
	}
	return errors.New(words.RecordUnknownKey(key))
}

func (d *draft) addRow(fields []string) error {
	d.cards += len(fields)
	if len(fields) == 0 || d.cards > maxLayoutCards {
		return errors.New(words.RecordBadStartLine)
	}
	row, err := parseCards(fields)
	d.Layout = append(d.Layout, row)
	return err
}

func parseCards(fields []string) (cards []card.Card, err error) {
	cards = make([]card.Card, len(fields))
	for i := 0; i < len(fields) && err == nil; i++ {
		cards[i], err = card.Parse(fields[i])
	}
	return cards, err
}

func (d *draft) addBranch(fields []string) error {
	var branch Branch
	if len(fields) < 2 || !readCount(fields[0], &branch.After) {
		return errors.New(words.RecordBadDroppedLine)
	}
	branch.Moves = slices.Clone(fields[1:])
	d.dropped += len(branch.Moves)
	if d.dropped > MaxMoves {
		return ErrTooManyMoves
	}
	d.Dropped = append(d.Dropped, branch)
	return nil
}

// finish gives errors that follow the words "the record".
func (d *draft) finish() error {
	switch {
	case d.Game == "":
		return errors.New(words.RecordLacksGame)
	case d.Rules == "":
		return errors.New(words.RecordLacksRules)
	case d.Layout == nil && d.Real && d.PySol == "":
		return errors.New(words.RecordLacksStart)
	case d.Layout == nil && d.PySol == "" && !slices.Contains(d.seen, "deal"):
		return errors.New(words.RecordLacksDeal)
	case d.Puzzle.After > len(d.Moves):
		return errors.New(words.RecordLacksMoves)
	case d.Layout == nil && d.PySol == "" && d.Deal == 0:
		return errors.New(words.RecordHasDealZero)
	}
	return nil
}

func unprintable(c rune) bool { return c < ' ' || c > '~' && !unicode.IsGraphic(c) }

func proved(v search.Verdict) bool { return v == search.Winnable || v == search.Unwinnable }

func readCount(text string, n *int) bool {
	value, err := strconv.Atoi(text)
	*n = value
	return err == nil && 0 <= value && value <= MaxCount
}

func readDuration(text string, d *time.Duration) bool {
	value, err := time.ParseDuration(text)
	*d = value.Truncate(time.Millisecond)
	return err == nil && value >= 0
}

func readInstant(text string, t *time.Time) bool {
	value, err := time.Parse(time.RFC3339, strings.ToUpper(text))
	*t = value.UTC()
	return err == nil && 0 < t.Year() && t.Year() <= 9999
}

func readResult(text string, r *Result) bool {
	fields := splitWords(text, 5)
	if len(fields) != 4 {
		return false
	}
	r.Outcome, r.Aided = game.Outcome(fields[0]), fields[3] == "aided"
	return (r.Outcome == game.Won || r.Outcome == game.Lost) && (r.Aided || fields[3] == "unaided") &&
		readCount(fields[1], &r.Moves) && readDuration(fields[2], &r.Played)
}
