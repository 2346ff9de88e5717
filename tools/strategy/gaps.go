package main

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/method"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/words"
)

// A tableau is drawn under its heading.
const (
	headingHeight = 24
	tableauHeight = headingHeight + gaps.Rows*cellHeight
)

func tableauAfter(setup game.Setup, moves []string) gaps.Position {
	start := must(gaps.Deal(setup.Deal, must(gaps.ParseRules(setup.Rules)), cmp.Or(setup.Ranks, gaps.MaxRanks)))
	return must(start.Replay(parseMoves(moves, gaps.ParseMove)))
}

func cellAt(corner image.Point, place gaps.Place) image.Point {
	return corner.Add(image.Pt(place.Column*cellWidth, headingHeight+place.Row*cellHeight))
}

// tableau numbers the cards of a line, each where it first lies.
func (p *picture) tableau(corner image.Point, heading string, t gaps.Tableau, line []gaps.Move) {
	p.write(corner, heading)
	for row, cards := range t.Cards() {
		for column, c := range cards {
			p.card(cellAt(corner, gaps.Place{Row: row, Column: column}), c, column < t.Runs()[row])
		}
	}
	for i, move := range line {
		place, _ := t.Find(move.Card())
		p.number(cellAt(corner, place).Add(image.Pt(timesMoved(line[:i], move)*17, 0)), i+1)
	}
}

func timesMoved(earlier []gaps.Move, move gaps.Move) (times int) {
	for _, other := range earlier {
		if other.Card() == move.Card() {
			times++
		}
	}
	return times
}

// drawLines sets a puzzle's position beside what its best line leaves, and what the best with another first move does.
func drawLines(puzzle game.Puzzle) string {
	start := tableauAfter(puzzle.Setup, puzzle.Moves)
	choice, _ := method.Choose(start.Tableau)
	panelWidth := start.Ranks()*cellWidth + 2*margin
	var p picture
	p.tableau(image.Pt(margin, margin), fmt.Sprintf("Puzzle %d, with its best line", puzzle.Number), start.Tableau, choice.Line.Moves)
	mostLines := 0
	for i, line := range []method.Line{choice.Line, choice.Rival} {
		corner := image.Pt(margin+(i+1)*panelWidth, margin)
		p.tableau(corner, "After "+cardsOf(line.Moves), must(start.Replay(line.Moves)).Tableau, nil)
		total, changes := changesOf(method.Count(start.Tableau), line.Counts)
		p.write(corner.Add(image.Pt(0, tableauHeight+4)), "The line scores "+signed(total), changes...)
		mostLines = max(mostLines, 1+len(changes))
	}
	return p.svg(3*panelWidth, 2*margin+tableauHeight+mostLines*lineHeight)
}

func cardsOf(line []gaps.Move) string {
	var symbols []string
	for _, move := range line {
		symbols = append(symbols, move.Card().Symbol())
	}
	return strings.Join(symbols, " ")
}

// changesOf scores a line from 0, and says what each term adds.
func changesOf(before, after method.Counts) (total int, changes []string) {
	for term, points := range method.Printed() {
		if gain := points * (after[term] - before[term]); gain != 0 {
			total += gain
			changes = append(changes, fmt.Sprintf("%s %v (%d → %d)", signed(gain), method.Term(term), before[term], after[term]))
		}
	}
	return total, changes
}

// drawRedeal shows the moment that is too early for a redeal, over the one at which the method makes it.
func drawRedeal() string {
	setup, before, after := must(games.Find("gaps")).(game.RedealTeacher).RedealExample()
	early := tableauAfter(setup, before)
	line := parseMoves(after, gaps.ParseMove)
	late := must(early.Replay(line))
	inRuns := func(p gaps.Position) string {
		return words.Count(method.Count(p.Tableau)[method.InRun], "card") + " in runs"
	}
	var p picture
	p.tableau(image.Pt(margin, margin), "Too soon: "+inRuns(early), early.Tableau, line)
	p.tableau(image.Pt(margin, 2*margin+tableauHeight), "After "+cardsOf(line)+" no card can move: "+inRuns(late), late.Tableau, nil)
	return p.svg(2*margin+early.Ranks()*cellWidth, 3*margin+2*tableauHeight)
}
