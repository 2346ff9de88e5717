// Package puzzle stores a game's numbered puzzles in about a bit a move.
//
// A puzzle is a byte of length and then one number in mixed radix, the low byte first. From the lowest,
// its digits are the level, the deal less FirstDeal, the count of the moves to the position, and then
// each move up to the win, as its index among the legal moves in alphabetical order.
package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// Puzzles come from the Deals that begin at FirstDeal.
const (
	FirstDeal = 2_000_000_001
	Deals     = 1 << 16
)

const (
	levels    = 8 // divides 256, so that the level can be read from the first byte
	mostMoves = 256
)

// Set is the puzzles of one game. It reads nothing until it is asked.
type Set struct {
	Game  game.Game
	Rules string
	Data  string
	Ideas []string // of the first puzzles

	// The method's course begins at the number MethodFrom, and has a puzzle for each of MethodIdeas.
	MethodFrom  int
	MethodIdeas []string
	// Ranks has, by number, the puzzles that are dealt with fewer ranks than usual.
	Ranks map[int]int

	once    sync.Once
	entries []string
}

func (s *Set) index() []string {
	s.once.Do(func() {
		for rest := s.Data; rest != ""; rest = rest[1+int(rest[0]):] {
			s.entries = append(s.entries, rest[1:1+int(rest[0])])
		}
	})
	return s.entries
}

func (s *Set) Count() int  { return len(s.index()) }
func (s *Set) Course() int { return len(s.Ideas) }

func (s *Set) MethodCourse() game.Course {
	return game.Course{First: s.MethodFrom, Count: len(s.MethodIdeas)}
}

func (s *Set) Level(number int) int {
	if number < 1 || number > s.Count() {
		return 0
	}
	return int(s.index()[number-1][0] % levels)
}

func (s *Set) Get(number int) (game.Puzzle, error) {
	if s.Level(number) == 0 {
		return game.Puzzle{}, errors.New(words.NoSuchPuzzle(s.Game.About().Title, number, s.Count()))
	}
	digits := bigNumber(s.index()[number-1])
	p := game.Puzzle{Number: number, Level: digits.pop(levels)}
	if number <= len(s.Ideas) {
		p.Idea = s.Ideas[number-1]
	} else if s.MethodCourse().Has(number) {
		p.Idea = s.MethodIdeas[number-s.MethodFrom]
	}
	now, err := s.Game.Start(game.Setup{Rules: s.Rules, Ranks: s.Ranks[number], Deal: FirstDeal + uint32(digits.pop(Deals))})
	if err != nil {
		return game.Puzzle{}, err
	}
	p.Setup = now.Setup()
	var moves []string
	after := digits.pop(mostMoves)
	for legal := sortedMoves(now); len(legal) > 0 && len(moves) < mostMoves; legal = sortedMoves(now) {
		step, err := now.Play(legal[digits.pop(len(legal))])
		if err != nil {
			return game.Puzzle{}, err
		}
		now, moves = step.After, append(moves, step.Move)
	}
	if now.Outcome() != game.Won || after >= len(moves) {
		return game.Puzzle{}, fmt.Errorf("puzzle %d is damaged", number)
	}
	p.Moves, p.Solution = moves[:after:after], moves[after:]
	return p, nil
}

// Append adds a puzzle to the Data of a Set.
func Append(data []byte, g game.Game, p game.Puzzle) ([]byte, error) {
	now, err := g.Start(p.Setup)
	if err != nil {
		return nil, err
	}
	moves := slices.Concat(p.Moves, p.Solution)
	if p.Setup.Deal-FirstDeal >= Deals || len(moves) >= mostMoves {
		return nil, fmt.Errorf("deal %d with %d moves is out of range", p.Setup.Deal, len(moves))
	}
	digits := [][2]int{{p.Level, levels}, {int(p.Setup.Deal - FirstDeal), Deals}, {len(p.Moves), mostMoves}}
	for _, move := range moves {
		legal := sortedMoves(now)
		step, err := now.Play(move)
		if err != nil {
			return nil, err
		}
		now, digits = step.After, append(digits, [2]int{slices.Index(legal, step.Move), len(legal)})
	}
	var number bigNumber
	for _, digit := range slices.Backward(digits) {
		number.push(digit[0], digit[1])
	}
	return append(append(data, byte(len(number))), number...), nil
}

func sortedMoves(p game.Position) []string {
	moves := p.Legal()
	slices.Sort(moves)
	return moves
}

// bigNumber stands in for math/big, which would add far more to the page than the puzzles do.
type bigNumber []byte

// push makes room for a lowest digit, and sets it.
func (n *bigNumber) push(digit, radix int) {
	for i, b := range *n {
		digit += int(b) * radix
		(*n)[i], digit = byte(digit), digit>>8
	}
	for ; digit > 0; digit >>= 8 {
		*n = append(*n, byte(digit))
	}
}

// pop undoes push.
func (n bigNumber) pop(radix int) (digit int) {
	for i, b := range slices.Backward(n) {
		digit = digit<<8 | int(b)
		n[i], digit = byte(digit/radix), digit%radix
	}
	return digit
}
