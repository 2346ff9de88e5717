package coach

import (
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/games/gaps/keyreason"
)

// history is the positions of one tableau, from its deal until now.
type history []gaps.Tableau

func sinceRedeal(game []gaps.Tableau) history {
	left := game[len(game)-1].RedealsLeft()
	return game[slices.IndexFunc(game, func(t gaps.Tableau) bool { return t.RedealsLeft() == left }):]
}

func (h history) now() gaps.Tableau { return h[len(h)-1] }

// kept counts the moves for which play has kept to a line that begins at an earlier position.
func (h history) kept(from int, line []gaps.Move) (moves int) {
	for moves < len(line) && from+moves+1 < len(h) && keyreason.After(h[from+moves], line[moves]) == h[from+moves+1] {
		moves++
	}
	return moves
}

// remainingLine returns what is left of such a line, if play is still on it.
func (h history) remainingLine(from int, line []gaps.Move) []gaps.Move {
	if played := len(h) - 1 - from; h.kept(from, line) == played {
		return line[played:]
	}
	return nil
}

// visits counts the times that the game has been where a move leads.
func (h history) visits(m gaps.Move) (count int) {
	next := keyreason.After(h.now(), m)
	for _, t := range h {
		if t == next {
			count++
		}
	}
	return count
}

// avoids reports whether a hint's whole line keeps to new positions.
func (h history) avoids(hint Hint) bool {
	t := h.now()
	for _, m := range append([]gaps.Move{hint.Move}, hint.Plan...) {
		if t = keyreason.After(t, m); slices.Contains(h, t) {
			return false
		}
	}
	return true
}

// adopt makes a hint of a line that replays to a win, a redeal or a block. Only
// a win may go back to a position, as when the player has moved a 2 off the row
// that needs it, and only once; so hints cannot go round for ever.
func (h history) adopt(line []gaps.Move) (Hint, bool) { return h.adoptReturning(line, 1) }

// A player who moves a 2 to and fro must not cost the coach its win. So the only win in
// sight may go back to a position that has come up this often. A stored plan always may.
const mostReturns = 20

func (h history) adoptReturning(line []gaps.Move, mostVisits int) (Hint, bool) {
	if len(line) == 0 || slices.Contains(line[:len(line)-1], gaps.Redeal) {
		return Hint{}, false
	}
	redeals := line[len(line)-1] == gaps.Redeal
	cardMoves := line
	if redeals {
		cardMoves = line[:len(line)-1]
	}
	end, err := h.now().Imagine(0).Replay(cardMoves)
	if err != nil || redeals && !slices.Contains(end.Moves(), gaps.Redeal) || !redeals && len(end.Moves()) > 0 {
		return Hint{}, false
	}
	if visits := h.visits(line[0]); visits > mostVisits || visits > 0 && !end.Won() {
		return Hint{}, false
	}
	return lineHint(end.Tableau, line), true
}
