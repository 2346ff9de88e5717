// Package method is a way of playing Gaps that a person can learn: follow each gap for
// a few moves, score what that leaves, and begin the best line. The strategy page of the
// manual gives it in full. It is handed only tableaux, so it cannot know a coming redeal.
package method

import (
	"math/bits"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// Rule is the part of the method that settles a move.
type Rule int

// The rules.
const (
	Redeal    Rule = iota // no card can move
	OnlyMove              // the method allows one move, so there is nothing to compare
	Wins                  // the line wins the game
	BestScore             // the line scores more than any that begins with another move
	Tie                   // another move's line scores the same, and this one comes first
)

// Line is some moves that follow one gap, with the score of the tableau that they leave.
type Line struct {
	Moves  []gaps.Move
	Counts Counts
	Score  int
}

// Choice is the method's move, with all that went into it.
type Choice struct {
	Move   gaps.Move
	Rule   Rule
	Line   Line // the best line, which begins with Move; empty for a redeal
	Rival  Line // the best line that begins with another move; empty if there is none
	Looked int  // how many positions were scored

	// Edge is what puts Line ahead of Rival, when the Rule is BestScore.
	Edge Edge
}

// Edge is the term on which one line gains most over another.
type Edge struct {
	Term Term
	// Gained says that the line also does better on this term than the tableau does now.
	// Otherwise it only gives up less than the other line.
	Gained bool
	// Places is where the difference shows: on the tableau that the line leaves for a term
	// that earns points, and where the fault is avoided for one that costs them. The line's
	// own moves have no place. Any place past the end of a row is given as its last.
	Places []gaps.Place
	// Cards is the cards in those places or, for a gap, the card that fits it.
	Cards []card.Card
}

// Choose returns the method's move, or false if the game is over. It depends on the tableau alone.
func Choose(t gaps.Tableau) (Choice, bool) { return Printed().Choose(t) }

// Choose returns the move that the method makes with these points, or false if the game is over.
func (p Points) Choose(t gaps.Tableau) (Choice, bool) { return p.ChooseOver(t, 0) }

// ChooseOver is Choose, with the best line that begins with another move as the Rival, to show why
// the method prefers its own. If the method would make that move, or never would, it is just Choose.
func (p Points) ChooseOver(t gaps.Tableau, other gaps.Move) (Choice, bool) {
	if len(t.Moves()) == 0 {
		return Choice{}, false
	}
	l := lookout{points: p, board: board.Pack(t)}
	if !l.compare() {
		return Choice{Move: gaps.Redeal, Rule: Redeal}, true
	}
	for _, step := range firstSteps(nil, &l.board) {
		if step.Move() == other && step != l.best.steps[0] {
			l.against, l.looked = step, 0
			l.compare()
		}
	}
	choice := Choice{Move: l.best.steps[0].Move(), Line: l.unpack(l.best), Rival: l.unpack(l.rival), Looked: l.looked}
	switch {
	case l.rival.length == 0:
		choice.Rule = OnlyMove
	case l.best.score == winningScore:
		choice.Rule = Wins
	case l.best.score == l.rival.score:
		choice.Rule = Tie
	default:
		choice.Rule = BestScore
		choice.Edge = l.edge(choice.Line.Counts, choice.Rival.Counts)
	}
	return choice, true
}

// Moves returns the card moves that the method chooses among: all but those of a 2 that heads a run.
func Moves(t gaps.Tableau) []gaps.Move {
	if t.Ranks() == 0 {
		return nil
	}
	b := board.Pack(t)
	return board.Moves(firstSteps(nil, &b))
}

// PlayTableau returns the method's moves until no card can move, and how many positions it scored.
func (p Points) PlayTableau(t gaps.Tableau) (moves []gaps.Move, looked int) {
	if t.Ranks() == 0 {
		return nil, 0
	}
	l := lookout{points: p, board: board.Pack(t)}
	steps := l.playOut()
	return board.Moves(steps), l.looked
}

// after returns the board that a line leaves.
func (l *lookout) after(played line) *board.Board {
	b := l.board
	for _, step := range played.steps[:played.length] {
		b.Play(step)
	}
	return &b
}

func (l *lookout) unpack(packed line) Line {
	if packed.length == 0 {
		return Line{}
	}
	found := survey(l.after(packed))
	counts := found.counts(packed.length)
	return Line{Moves: board.Moves(packed.steps[:packed.length]), Counts: counts, Score: l.points.Score(counts)}
}

// edge names the term that does most to put the best line ahead. The number of moves
// teaches least, so it is named only when no other term favours the line.
func (l *lookout) edge(best, rival Counts) Edge {
	edge := Edge{Term: MoveMade}
	widest := 0
	for term := range MoveMade {
		if lead := l.points[term] * (best[term] - rival[term]); lead > widest {
			edge.Term, widest = term, lead
		}
	}
	term := edge.Term
	now := survey(&l.board)
	edge.Gained = l.points[term]*(best[term]-now.counts(0)[term]) > 0

	with, without := l.after(l.best), l.after(l.rival)
	if edge.Gained {
		without = &l.board
	}
	if l.points[term] < 0 {
		with, without = without, with
	}
	for cells := survey(with)[term] &^ survey(without)[term]; cells != 0; cells &= cells - 1 {
		edge.add(with, uint8(bits.TrailingZeros64(cells)))
	}
	return edge
}

func (e *Edge) add(b *board.Board, cell uint8) {
	if cell%board.Stride > b.Length+1 {
		cell--
	}
	e.Places = append(e.Places, board.PlaceOf(cell))
	c := b.At[cell]
	if slices.Contains(b.Gaps[:], cell) {
		c = b.Follower(cell)
	}
	if c != 0 {
		e.Cards = append(e.Cards, board.UnpackCard(c))
	}
}
