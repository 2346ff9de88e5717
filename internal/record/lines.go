package record

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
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
	words          []string // of the line being read
	cards, dropped int
	lastNumber     int // of a numbered move
}

// readWords splits what follows a line's key, and refuses whatever no record holds.
// The next line may overwrite the slice that it returns.
func (d *draft) readWords(text string) ([]string, error) {
	if d.splitPlain(text) {
		return d.words, nil
	}
	words := splitWords(text, MaxMoves+1)
	if len(words) > MaxMoves {
		return nil, ErrTooManyMoves
	}
	for _, word := range words {
		if len(word) > maxWordBytes || strings.ContainsFunc(word, unprintable) {
			return nil, fmt.Errorf("%.20q cannot be part of a record", word)
		}
	}
	return words, nil
}

// splitPlain takes only a short line of printable ASCII with nothing but spaces between its words.
// Nearly every line is like that, and the statistics read each line of each game.
func (d *draft) splitPlain(text string) bool {
	text = strings.TrimSuffix(text, "\n")
	if len(text) > maxWordBytes {
		return false
	}
	d.words = d.words[:0]
	start := 0
	for i := 0; i <= len(text); i++ {
		if i == len(text) || text[i] == ' ' {
			if i > start {
				d.words = append(d.words, text[start:i])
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
	words, err := d.readWords(rest)
	if err != nil {
		return err
	}
	switch key {
	case "moves":
		if !numbered {
			if d.Moves == nil && len(words) == movesPerLine {
				d.Moves = make([]string, 0, usualMoves)
			}
			d.Moves = append(d.Moves, words...)
		} else if err := d.addMoves(words); err != nil {
			return err
		}
	case "undone":
		d.Undone = append(d.Undone, words...)
	case "plan":
		d.Plan = append(d.Plan, words...)
	case "win", "lost", "open", "key":
		return d.Proofs.read(key, slices.Clone(words))
	case "dropped":
		return d.addBranch(words)
	case "start":
		return d.addRow(words)
	default:
		if slices.Contains(d.seen, key) {
			return fmt.Errorf("the record has a second %q line", key)
		}
		d.seen = append(d.seen, key)
		// A copy lets whoever keeps the value let go of the text.
		return d.setOnce(key, strings.Clone(strings.ToLower(strings.Join(words, " "))))
	}
	if len(d.Moves)+len(d.Undone) > MaxMoves || len(d.Plan) > MaxMoves {
		return ErrTooManyMoves
	}
	return nil
}

func (d *draft) setOnce(key, value string) error {
	var ok bool
	var want string
	switch key {
	case "game":
		d.Game, ok, want = value, value != "", "a game's name"
	case "rules":
		d.Rules, ok, want = value, value != "", "a rule set, such as book"
	case "deal":
		number, err := strconv.ParseUint(value, 10, 32)
		d.Deal, ok, want = uint32(number), err == nil, "a number from 1 to 4294967295"
	case "cards":
		d.Real, ok, want = true, value == "real", "real"
	case "pysol":
		d.PySol, ok, want = value, value != "", "a game number of PySolFC"
	case "redeals-left":
		d.RedealsLeft = new(int)
		ok, want = readCount(value, d.RedealsLeft), "a number"
	case "pack":
		var err error
		d.Pack, err = parseCards(splitWords(value, maxLayoutCards))
		ok, want = err == nil, "cards"
	case "ranks":
		ok, want = readCount(value, &d.Ranks) && d.Ranks > 0, "a number of ranks"
	case "restarted":
		ok, want = readCount(value, &d.Restarted), "a number of moves"
	case "puzzle":
		ok, want = d.Puzzle.read(value), `like "17 level 2 after 40" or "mistake 4C after 40"`
	case "misses":
		ok, want = readCount(value, &d.Puzzle.Misses), "a number"
	case "revision":
		ok, want = readCount(value, &d.Revision), "a number"
	case "id":
		d.ID, ok, want = value, ValidID(value), "8 to 64 letters, digits and hyphens"
	case "daily":
		_, err := time.Parse(time.DateOnly, value)
		d.Daily, ok, want = value, err == nil, "a date such as 2027-01-31"
	case "difficulty":
		grade, err := game.ParseDifficulty(value)
		d.Difficulty, ok, want = grade, err == nil, "easy, medium or hard"
	case "verdict":
		d.Verdict, want = search.Verdict(value), "winnable or unwinnable"
		ok = proved(d.Verdict)
	case "help":
		kinds := splitWords(value, maxHelpKinds+1)
		for _, kind := range kinds {
			d.Help = withHelp(d.Help, Help(kind))
		}
		ok, want = len(kinds) <= maxHelpKinds, "the kinds of help that were used"
	case "time":
		ok, want = readDuration(value, &d.Played), "a duration such as 4m30s"
	case "result":
		ok, want = readResult(value, &d.Result), `like "won 83 4m30s unaided"`
	case "started":
		ok, want = readInstant(value, &d.Started), "a time such as 2027-01-31T18:30:00Z"
	case "updated":
		ok, want = readInstant(value, &d.Updated), "a time such as 2027-01-31T18:30:00Z"
	default:
		return fmt.Errorf(`no line of a record begins with %.20q; a line of moves begins with "moves"`, key)
	}
	if !ok {
		return fmt.Errorf("%s must be %s, not %.40q", key, want, value)
	}
	return nil
}

func (d *draft) addRow(words []string) error {
	d.cards += len(words)
	if len(words) == 0 || d.cards > maxLayoutCards {
		return errors.New("each start line holds one row of the layout")
	}
	row, err := parseCards(words)
	d.Layout = append(d.Layout, row)
	return err
}

func parseCards(words []string) (cards []card.Card, err error) {
	cards = make([]card.Card, len(words))
	for i := 0; i < len(words) && err == nil; i++ {
		cards[i], err = card.Parse(words[i])
	}
	return cards, err
}

func (d *draft) addBranch(words []string) error {
	var branch Branch
	if len(words) < 2 || !readCount(words[0], &branch.After) {
		return errors.New("dropped must be a number followed by moves")
	}
	branch.Moves = slices.Clone(words[1:])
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
		return errors.New(`has no "game" line`)
	case d.Rules == "":
		return errors.New(`has no "rules" line, such as "rules book"`)
	case d.Layout == nil && d.Real && d.PySol == "":
		return errors.New(`is of real cards, but has no "start" line`)
	case d.Layout == nil && d.PySol == "" && !slices.Contains(d.seen, "deal"):
		return errors.New(`has no "deal" line`)
	case d.Puzzle.After > len(d.Moves):
		return errors.New("has fewer moves than lead to its puzzle")
	case d.Layout == nil && d.PySol == "" && d.Deal == 0:
		return errors.New("has deal 0 and no layout; deals run from 1 to 4294967295")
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
	words := splitWords(text, 5)
	if len(words) != 4 {
		return false
	}
	r.Outcome, r.Aided = game.Outcome(words[0]), words[3] == "aided"
	return (r.Outcome == game.Won || r.Outcome == game.Lost) && (r.Aided || words[3] == "unaided") &&
		readCount(words[1], &r.Moves) && readDuration(words[2], &r.Played)
}
