package main

import "github.com/patience/patience/gaps/internal/board"

// lookAhead is how many moves a person is asked to trace.
const lookAhead = 4

var players = []struct {
	name   string
	habits []habit
}{
	{"none", nil},
	{"digs out the place behind a run", []habit{dig}},
	{"follows each gap", []habit{followGap}},
	{"keeps gaps alive", []habit{keepGapsAlive}},
	{"all three", []habit{dig, followGap, keepGapsAlive}},
	{"always lets the higher card come first", []habit{higherFirst}},
	{"puts off every king", []habit{kingsLast}},
}

// dig traces back from the card behind each run to the one in its way, and so on, and moves the last.
func dig(b *board.Board, s board.Step) int {
	for two := uint8(1); two < 64; two += board.Stride {
		if !b.Leads(two) {
			continue
		}
		wanted := b.Cell[two] + runLength(b, two)
		for range lookAhead {
			c := b.At[wanted]
			if c == s.Card() {
				return 3
			} else if c == 0 || c == board.Gap || board.IsTwo(c) {
				break
			}
			wanted = b.Cell[c-1] + 1
		}
	}
	return 0
}

// followGap counts the moves that the gap would go on to give. One in the first column is as good as any.
func followGap(b *board.Board, s board.Step) int {
	next, gap := *b, b.GapAt(s.To())
	next.Fill(gap, s.Card())
	for moves := 0; moves < lookAhead && !board.IsHead(next.Gaps[gap]); moves++ {
		c := next.Follower(next.Gaps[gap])
		if c == 0 {
			return moves
		}
		next.Fill(gap, c)
	}
	return lookAhead
}

// keepGapsAlive counts the gaps that something would fit.
func keepGapsAlive(b *board.Board, s board.Step) (worth int) {
	next := *b
	next.Play(s)
	for _, gap := range next.Gaps {
		if board.IsHead(gap) || next.Follower(gap) != 0 {
			worth += 2
		}
	}
	return worth
}

// higherFirst puts off a card that has a gap behind it.
func higherFirst(b *board.Board, s board.Step) int {
	if c := s.Card(); !isKing(c) && b.At[b.Cell[c]+1] == board.Gap {
		return -9
	}
	return 0
}

func kingsLast(_ *board.Board, s board.Step) int {
	if isKing(s.Card()) {
		return -9
	}
	return 0
}
