package board

import "github.com/patience/patience/gaps"

// Step is a card going to a cell. The zero Step is none.
type Step uint16

const (
	// StepCount bounds the values of a Step.
	StepCount = 64 * 64
	// MaxLegal is the most steps that can be open at once: four 2s for each gap.
	MaxLegal = 16
)

// NewStep returns the step of a card to a cell.
func NewStep(c, to uint8) Step { return Step(c)<<6 | Step(to) }

// Card returns the card that moves.
func (s Step) Card() uint8 { return uint8(s>>6) & 63 }

// To returns the cell that the card fills.
func (s Step) To() uint8 { return uint8(s) & 63 }

// Move returns the step as the plain rules know it.
func (s Step) Move() gaps.Move {
	c := UnpackCard(s.Card())
	if IsTwo(s.Card()) {
		return gaps.Lead(c.Suit(), PlaceOf(s.To()).Row)
	}
	return gaps.Follow(c)
}

// Moves unpacks a line.
func Moves(line []Step) []gaps.Move {
	moves := make([]gaps.Move, len(line))
	for i, s := range line {
		moves[i] = s.Move()
	}
	return moves
}

// PackWin packs moves, and reports whether they win the tableau without a redeal.
func PackWin(t gaps.Tableau, moves []gaps.Move) ([]Step, bool) {
	line := make([]Step, len(moves))
	p := t.Imagine(0)
	for i, m := range moves {
		_, to, err := p.Path(m)
		if err != nil {
			return nil, false
		}
		line[i] = NewStep(PackCard(m.Card()), CellOf(to))
		p, _ = p.Play(m)
	}
	return line, p.Won()
}
