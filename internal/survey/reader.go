package survey

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/patience/patience/internal/fileerr"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/textfile"
	"github.com/patience/patience/internal/words"
)

const (
	// MaxLineBytes leaves room for the longest game that a record can hold.
	MaxLineBytes = 2 << 20

	maxRulesName = 200
	// How many spellings of a series a reader remembers.
	maxSpellings = 1000
	// A power cut can leave NULs at the end of a file.
	padding = " \t\r\n\x00"
)

// Read hands use each result of a survey file, with its line number. It passes
// over a last line that was cut short, and returns that line's number as torn.
// An error, whether its own or from use, is given the name and the line.
func Read(ctx context.Context, name string, file io.Reader, use func(line int, r *Result) error) (torn int, err error) {
	lines := scan(file)
	known := spellings{}
	var result Result
	var tornErr error
	number, results := 1, 0
	for ; lines.Scan() && ctx.Err() == nil; number++ {
		if lines.Err() != nil {
			break // what a failed read left is not a line
		}
		line := strings.Trim(lines.Text(), padding)
		if line == "" {
			continue
		}
		if torn > 0 {
			return 0, words.SurveyFaultAt(name, torn, tornErr)
		}
		if result, err = parse(line); err != nil && cutShort(line, results > 0) {
			torn, tornErr = number, err
			continue
		}
		if err == nil {
			result.Series, err = known.canonical(result.Series)
		}
		if err == nil {
			err = use(number, &result)
		}
		if err != nil {
			return 0, words.SurveyFaultAt(name, number, err)
		}
		results++
	}
	if err = lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return 0, words.SurveyFaultAt(name, number, errors.New(words.SurveyLineTooLong(MaxLineBytes>>20)))
	} else if err != nil {
		return 0, words.SurveyCannotRead(name, fileerr.Cause(err))
	}
	return torn, ctx.Err()
}

func scan(file io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(textfile.NewReader(file))
	lines.Buffer(make([]byte, 64<<10), MaxLineBytes+1)
	lines.Split(scanLines)
	return lines
}

// scanLines drops the mark that stands for part of a character, where a cut falls inside one of UTF-16.
func scanLines(text []byte, atEOF bool) (advance int, line []byte, err error) {
	advance, line, err = bufio.ScanLines(text, atEOF)
	if unended := advance > 0 && text[advance-1] != '\n'; unended {
		line = bytes.TrimSuffix(line, []byte(string(utf8.RuneError)))
	}
	return advance, line, err
}

// cutShort reports whether a line is the beginning of a result. With no whole result
// before it, it must begin as ours do: a resumed survey removes it.
func cutShort(line string, followsResults bool) bool {
	const opening = `{"game":"`
	ours := strings.HasPrefix(line, opening) || strings.HasPrefix(opening, line)
	if line[0] != '{' || !ours && !followsResults {
		return false
	}
	return errors.Is(json.NewDecoder(strings.NewReader(line)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
}

// spellings remembers the canonical form of each series met, since finding it takes a deal.
type spellings map[Series]Series

func (known spellings) canonical(spelled Series) (Series, error) {
	if series, found := known[spelled]; found {
		return series, nil
	}
	if len(spelled.Rules) > maxRulesName {
		return Series{}, errors.New(words.SurveyUnknownRules(spelled.Rules))
	}
	// The copies let go of the line, which may be long.
	spelled = Series{strings.Clone(spelled.Game), strings.Clone(spelled.Rules), spelled.Ranks, strings.Clone(spelled.Player)}
	start, err := spelled.Start(1)
	if err != nil {
		return Series{}, err
	}
	if len(known) == maxSpellings {
		clear(known)
	}
	setup := start.Setup()
	known[spelled] = Series{setup.Game, setup.Rules, setup.Ranks, spelled.Player}
	return known[spelled], nil
}

// Start lays out one deal of the series.
func (s Series) Start(deal uint32) (game.Position, error) {
	g, err := games.Find(s.Game)
	if err != nil {
		return nil, err
	}
	return g.Start(game.Setup{Game: g.About().Name, Rules: s.Rules, Ranks: s.Ranks, Deal: deal})
}
