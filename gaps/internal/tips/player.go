package main

import (
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// habit adds to the appeal of a step, on a scale in which one card more in a run is worth 2.
type habit func(b *board.Board, s board.Step) int

// play is coach.Book on a packed board, with some habits added. It returns the last position.
func play(p gaps.Position, habits []habit) gaps.Position {
	for {
		p, _ = p.Replay(board.Moves(playTableau(board.Pack(p.Tableau), habits)))
		redealt, err := p.Play(gaps.Redeal)
		if err != nil {
			return p
		}
		p = redealt
	}
}

func playTableau(b board.Board, habits []habit) (line []board.Step) {
	var buffer [board.MaxLegal]board.Step
	hashes := []uint64{0}
	after := func(s board.Step) uint64 {
		return hashes[len(hashes)-1] ^ board.Hash(s.Card(), b.Cell[s.Card()]) ^ board.Hash(s.Card(), s.To())
	}
	for {
		steps := b.Legal(buffer[:0])
		slices.SortStableFunc(steps, func(x, y board.Step) int { return int(x.To()) - int(y.To()) })
		var best board.Step
		most := 0
		for _, s := range steps {
			if board.IsTwo(s.Card()) && slices.Contains(hashes, after(s)) {
				continue
			}
			worth := appeal(&b, s)
			for _, h := range habits {
				worth += h(&b, s)
			}
			if best == 0 || worth > most {
				best, most = s, worth
			}
		}
		if best == 0 {
			return line
		}
		line, hashes = append(line, best), append(hashes, after(best))
		b.Play(best)
	}
}

// appeal is the plain player's: it lengthens runs, and avoids opening a gap behind a king.
func appeal(b *board.Board, s board.Step) int {
	next := *b
	next.Play(s)
	worth := 2 * (inRuns(&next) - inRuns(b))
	if isKing(next.At[b.Cell[s.Card()]-1]) {
		worth--
	}
	return worth
}

func inRuns(b *board.Board) int {
	return int(runLength(b, 1) + runLength(b, 1+board.Stride) + runLength(b, 1+2*board.Stride) + runLength(b, 1+3*board.Stride))
}

func runLength(b *board.Board, two uint8) (length uint8) {
	for b.Leads(two) && length < b.Length && b.Cell[two+length] == b.Cell[two]+length {
		length++
	}
	return length
}

func isKing(c uint8) bool { return c%board.Stride == gaps.MaxRanks-1 }
