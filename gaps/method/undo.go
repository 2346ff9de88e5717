package method

import (
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// Tries is the most times that the method with undo plays one tableau: once plainly, and once for each suit.
const Tries = 1 + gaps.Rows

// PutOffPoints is what a line loses for each card that it moves of the suit that a try puts off.
const PutOffPoints = 4

// PlayWithUndo plays a tableau to a block up to Tries times, and returns the moves of the first
// try that wins or else brings most cards into runs. It also counts the positions scored in all the tries.
// The redeal is left to the caller.
func (p Points) PlayWithUndo(t gaps.Tableau) (moves []gaps.Move, looked int) {
	if t.Ranks() == 0 {
		return nil, 0
	}
	start := board.Pack(t)
	most := -1
	for try := range Tries {
		l := lookout{points: p, board: start}
		if try > 0 {
			l.toll[try-1] = PutOffPoints
		}
		steps := l.playOut()
		looked += l.looked
		found := survey(&l.board)
		if inRuns := found.counts(0)[InRun]; inRuns > most {
			moves, most = board.Moves(steps), inRuns
		}
		if l.board.Won() {
			break
		}
	}
	return moves, looked
}
