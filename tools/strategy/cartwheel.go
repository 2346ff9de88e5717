package main

import (
	"fmt"
	"image"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/method"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

const (
	rowHeight   = headingHeight + cellHeight + 6
	scoreColumn = 10
)

// drawScore lays a puzzle's wheel out in rows, with the score of the rim's build.
func drawScore(puzzle game.Puzzle) string {
	start := cartwheel.Deal(puzzle.Setup.Deal, must(cartwheel.ParseRules(puzzle.Setup.Rules)))
	wheel := must(start.Replay(parseMoves(puzzle.Moves, cartwheel.ParseMove))).Wheel
	choice, _ := method.Choose(wheel)
	var spokes []card.Card
	for _, suit := range []card.Suit{card.Clubs, card.Hearts, card.Diamonds} {
		top := card.None
		if rank := wheel.Spoke(suit); rank > 0 {
			top = card.New(rank, suit)
		}
		spokes = append(spokes, top)
	}
	hub := wheel.Hub()

	var p picture
	p.row(0, 0, "Hub", hub[len(hub)-1])
	p.row(0, 2, "Spokes", spokes...)
	p.row(0, 6, "Heap", choice.HeapTop)
	p.row(1, 0, "Rim", wheel.Rim()...)
	p.box(rowCorner(1, int(choice.Build.Source())-1).Add(image.Pt(0, headingHeight)), "mark")
	p.write(rowCorner(2, 0), fmt.Sprintf("Puzzle %d, with %s in the pack", puzzle.Number, words.Count(wheel.PackLeft(), "card")), words.PuzzleReserved(method.Reserved(wheel)))

	var terms []string
	for term, points := range method.Printed() {
		if worth := points * choice.Counts[term]; worth != 0 {
			terms = append(terms, fmt.Sprintf("%s %v", signed(worth), method.Term(term)))
		}
	}
	verdict := "so build " + choice.Card.Symbol()
	if choice.Rule == method.HoldBack {
		verdict = "so turn"
	}
	p.write(rowCorner(0, scoreColumn), fmt.Sprintf("The score is %s, %s", signed(choice.Score), verdict), terms...)
	return p.svg(2*margin+cartwheel.RimSize*cellWidth, 2*margin+2*rowHeight+2*lineHeight)
}

func rowCorner(row, column int) image.Point {
	return image.Pt(margin+column*cellWidth, margin+row*rowHeight)
}

func (p *picture) row(row, column int, heading string, cards ...card.Card) {
	p.write(rowCorner(row, column), heading)
	for i, c := range cards {
		p.card(rowCorner(row, column+i).Add(image.Pt(0, headingHeight)), c, false)
	}
}
