package record

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/words"
)

// People number their moves, as in "1. 7H 2. 4C", and paste the list that solve prints,
// which has a move and its description on each line, and the board after each redeal.
var (
	moveNumber    = regexp.MustCompile(`^(\d{1,6})[.)](.*)$`)
	describedMove = regexp.MustCompile(`^(\s*\d+[.)]\s*\S+)(?:\s\s|\t)(.*)`)
	plainWord     = regexp.MustCompile(`^\pL{3,}$`)
	boardLine     = regexp.MustCompile(`^[0-4](\s+[\w-]{1,2}){4,14}\s*$`)
)

// mayHoldNumbers spares the patterns nearly every line of moves, of which a history holds a great many.
func mayHoldNumbers(line string) bool {
	return strings.Contains(line, ".") || strings.Contains(line, ")")
}

func (d *draft) isBoardAfterRedeal(key, rest string) bool {
	return d.lastNumber > 0 && len(d.Moves) > 0 && d.Moves[len(d.Moves)-1] == "redeal" && boardLine.MatchString(key+rest)
}

// addMoves takes the moves of one line. Their numbers must follow on, so that a line which was lost or moved is noticed.
// They may begin again from 1, or from the number of moves so far.
func (d *draft) addMoves(fields []string) error {
	for _, word := range fields {
		if parts := moveNumber.FindStringSubmatch(word); parts != nil {
			number, _ := strconv.Atoi(parts[1]) // it is a few digits
			if number != d.lastNumber+1 && number != 1 && number != len(d.Moves)+1 {
				return errors.New(words.RecordMovesOutOfOrder(number, d.lastNumber))
			}
			d.lastNumber = number
			word = parts[2]
		}
		if word != "" {
			d.Moves = append(d.Moves, word)
		}
	}
	return nil
}

// withoutDescription drops the prose that stands apart after a numbered move. More moves are never
// taken for prose, since a game has only one move that is a plain word: "turn" or "redeal".
func withoutDescription(line string) string {
	parts := describedMove.FindStringSubmatch(line)
	if parts == nil {
		return line
	}
	prose := slices.DeleteFunc(splitWords(strings.ToLower(parts[2]), MaxMoves), func(word string) bool { return !plainWord.MatchString(word) })
	if len(slices.Compact(prose)) < 2 {
		return line
	}
	return parts[1]
}
