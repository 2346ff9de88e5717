package games

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// These links name their cards, where those of package record spell them:
//
//	2.gaps.puzzle.17              a numbered puzzle
//	2.gaps.book.20260131.daily    a day's deal
//	LINK.puzzle                   the position before the last move of a game's link
const (
	puzzleField = "puzzle"
	dailyField  = "daily"
	linkDate    = "20060102"
)

// BeginPuzzle begins an attempt at a numbered puzzle.
func BeginPuzzle(g game.Game, number int) (*record.Table, error) {
	p, t, err := OpenPuzzle(g, number)
	if err != nil {
		return nil, err
	}
	t = t.AsPuzzle(record.Puzzle{Number: p.Number, Level: p.Level, After: len(p.Moves)})
	analysis.NoteWin(t, len(p.Moves), p.Solution, true)
	return t, nil
}

// StartLink is the link to a table's puzzle, daily deal or deal, as it was before the player moved.
func StartLink(t *record.Table) string {
	switch r := t.Metadata(); {
	case r.Puzzle.Mistake != "":
		lost := t.AsPuzzle(r.Puzzle)
		_ = lost.Play(r.Puzzle.Mistake) // a real card that it showed is not kept, and the link then opens one move sooner
		return lost.GameLink() + "." + puzzleField
	case r.Puzzle.Is():
		return fmt.Sprintf("2.%s.%s.%d", r.Game, puzzleField, r.Puzzle.Number)
	case r.Daily != "":
		rules := strings.Split(t.DealLink(), ".")[2]
		return fmt.Sprintf("2.%s.%s.%s.%s", r.Game, rules, strings.ReplaceAll(r.Daily, "-", ""), dailyField)
	}
	return t.DealLink()
}

// OpenLink lays out any link.
func OpenLink(link string) (*record.Table, error) {
	link = strings.TrimSpace(link)
	fields := strings.SplitN(link, ".", 6)
	switch spelled, isMistake := strings.CutSuffix(link, "."+puzzleField); {
	case len(fields) == 4 && fields[0] == "2" && fields[2] == puzzleField:
		g, err := Find(fields[1])
		if err != nil {
			return nil, err
		}
		number, err := strconv.Atoi(fields[3])
		if err != nil {
			return nil, errors.New(words.LinkLacksPuzzleNumber(fields[3]))
		}
		return BeginPuzzle(g, number)
	case len(fields) == 5 && fields[0] == "2" && fields[4] == dailyField:
		day, err := time.Parse(linkDate, fields[3])
		if err != nil {
			return nil, errors.New(words.LinkLacksDate(fields[3]))
		}
		t, err := record.OpenLink("1."+fields[1]+"."+fields[2]+".1", Open)
		if err != nil {
			return nil, err
		}
		return analysis.FindDeal(context.Background(), t.Game(), t.Setup(), analysis.DealRequest{Daily: day.Format(time.DateOnly)})
	case isMistake:
		t, err := record.OpenLink(spelled, Open)
		if err != nil || t.MoveCount() == 0 {
			return t, err
		}
		return t.Mistake(t.MoveCount()), nil
	}
	return record.OpenLink(link, Open)
}
