package keyreason

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
)

// playedMove is a move, with the places between which it took its card.
type playedMove struct {
	gaps.Move
	from, to gaps.Place
}

// playedWin is one order of play that obeys a key. The key's reasons are read off it.
type playedWin []playedMove

func (k *tableauKey) playOut() playedWin {
	moves, _ := k.key.Win(k.now)
	return playLine(k.now, moves)
}

func playLine(t gaps.Tableau, moves []gaps.Move) playedWin {
	win := make(playedWin, len(moves))
	for i, m := range moves {
		from, to, _ := t.Path(m)
		win[i] = playedMove{m, from, to}
		t = After(t, m)
	}
	return win
}

// arrival returns the index of the first move of a card to a place, or -1.
func (w playedWin) arrival(c card.Card, place gaps.Place) int {
	return slices.IndexFunc(w, func(m playedMove) bool { return m.Card() == c && m.to == place })
}

// nextUse says which card first comes to a place, unless that is the one excepted.
func (w playedWin) nextUse(place gaps.Place, except card.Card) finding.WantedGap {
	i := slices.IndexFunc(w, func(m playedMove) bool { return m.to == place })
	if i < 0 || w[i].Card() == except {
		return finding.WantedGap{}
	}
	return finding.WantedGap{Gap: finding.CellOf(place), For: w[i].Card()}
}

// freedBy says which other card takes the place that the move of some index leaves.
func (w playedWin) freedBy(index int) finding.WantedGap {
	if index < 0 {
		return finding.WantedGap{}
	}
	return w[index:].nextUse(w[index].from, w[index].Card())
}

// lineTo returns the moves of the win that lead to the one of some index, which ends the line.
// It leaves out each move that the later ones do not need. The line obeys the key, so it keeps the win.
func (k *tableauKey) lineTo(win playedWin, index int) []string {
	var needed playedWin
	for i := index; i >= 0; i-- {
		if i == index || k.isNeeded(win[i], needed) {
			needed = append(needed, win[i])
		}
	}
	var line []string
	for _, m := range slices.Backward(needed) {
		line = append(line, m.String())
	}
	return line
}

// isNeeded reports whether one of some later moves rests on an earlier one.
func (k *tableauKey) isNeeded(earlier playedMove, later playedWin) bool {
	return slices.ContainsFunc(later, func(m playedMove) bool {
		sameCard := earlier.Card() == m.Card()
		opensItsGap := earlier.from == m.to
		bringsItsLower := earlier.to == gaps.Place{Row: m.to.Row, Column: m.to.Column - 1}
		twosInOrder := isTwo(earlier.Move) && isTwo(m.Move)
		return sameCard || opensItsGap || bringsItsLower || twosInOrder || k.releases(earlier, m)
	})
}

// releases reports whether a hold makes one move wait for another.
func (k *tableauKey) releases(earlier, waiting playedMove) bool {
	for _, h := range k.key.Holds {
		if h.Card == waiting.Card() && h.At == waiting.from && h.Until == earlier.Card() && h.Reaches == earlier.to {
			return true
		}
	}
	return false
}

// beginWith puts a move at the head of a line, so that the line starts as the arrow shows. It leaves the line alone if that would break the key.
func (k *tableauKey) beginWith(move string, line []string) []string {
	rest := slices.Clone(line)
	if i := slices.Index(rest, move); i >= 0 {
		rest = slices.Delete(rest, i, i+1)
	}
	begun := slices.Insert(rest, 0, move)
	if len(line) == 0 || !game.Obeys(begun, k) {
		return line
	}
	return begun
}

// Trace says which card a move takes, and where. A move with no path has only its spelling.
func Trace(t gaps.Tableau, move gaps.Move) finding.Move {
	from, to, err := t.Path(move)
	if err != nil {
		return finding.Move{Spelling: move.String()}
	}
	return finding.Move{Spelling: move.String(), Card: move.Card(), From: finding.CellOf(from), To: finding.CellOf(to)}
}

// After returns the tableau that a legal move leaves. A redeal is only imagined.
func After(t gaps.Tableau, m gaps.Move) gaps.Tableau {
	next, _ := t.Imagine(0).Play(m) // Only legal moves come here.
	return next.Tableau
}
