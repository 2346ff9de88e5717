// Command puzzles makes numbered puzzles, and proves those that are built in.
//
//	go run ./tools/puzzles -game gaps -check
//	go run ./tools/puzzles -game gaps -add 100 >> internal/games/gaps/puzzles.bin
//
// A puzzle's number must never change its meaning, so new ones only go after the old.
// They come from later deals, and take the levels in turn. The method's course was added once,
// by -course 20000 for Gaps and -course 8000 for the Cartwheel. More puzzles at a level would change the
// puzzle of the day, and a test refuses that.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/puzzle"
	"github.com/patience/patience/internal/record"
)

// maker knows what makes a puzzle of one game.
type maker interface {
	// find lists puzzles from a deal, of the levels that are wanted.
	find(deal uint32, wanted func(level int) bool) []candidate
	// level proves a puzzle's level from its moves and its solution.
	level(game.Puzzle) (int, error)
	// luck returns the share of so many random games that win from a puzzle.
	luck(p game.Puzzle, games int) float64
}

// candidate is a puzzle that has no number yet.
type candidate struct {
	game.Puzzle
	shows      int  // the number of the course's puzzle that it could be, or 0
	courseOnly bool // it is too plain for any other place
}

func makerFor(g game.Game) maker {
	if g.About().Name == "gaps" {
		return new(gapsMaker)
	}
	return new(wheelMaker)
}

func randomFor(deal uint32) *rand.Rand { return rand.New(rand.NewPCG(uint64(deal), 1)) }

// levelCycle gives the levels after the course. The high ones are scarce, and take longer to play.
var levelCycle = [...]int{1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 1, 2}

// mostLuck is the highest share of random games that may win a new puzzle, by level.
var mostLuck = [record.MaxLevel + 1]float64{1: 0.55, 0.33, 0.2, 0.12, 0.06}

func main() {
	log.SetFlags(0)
	name := flag.String("game", "gaps", "the game")
	count := flag.Int("add", 0, "print the data of this many more puzzles")
	number := flag.Int("number", 0, "the first new number, to make a set in parts (default: after the last)")
	deal := flag.Uint("deal", 0, "the first deal to search (default: after the last)")
	course := flag.Uint("course", 0, "print the data of the method's course, from this many deals")
	checking := flag.Bool("check", false, "prove every puzzle again, and print a table of the levels")
	flag.Parse()
	g, err := games.Find(*name)
	switch {
	case err != nil:
	case *checking:
		err = check(os.Stdout, g, 1)
	case *course > 0:
		err = addCourse(os.Stdout, g, uint32(*course))
	case *count > 0:
		err = add(g, *count, cmp.Or(*number, g.Puzzles().Count()+1), uint32(*deal))
	default:
		flag.Usage()
		os.Exit(2)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func add(g game.Game, count, first int, from uint32) error {
	set := g.Puzzles()
	deal := max(from, puzzle.FirstDeal)
	for number := 1; number <= set.Count() && from == 0; number++ {
		p, err := set.Get(number)
		if err != nil {
			return err
		}
		deal = max(deal, p.Setup.Deal+1)
	}
	slots := newSlots(set.Course(), first, count)
	for m := makerFor(g); slots.open > 0; deal++ {
		if deal-puzzle.FirstDeal >= puzzle.Deals {
			return fmt.Errorf("the deals ran out with %d puzzles still to find", slots.open)
		}
		// One puzzle from a deal is enough: two would end alike.
		for _, c := range m.find(deal, slots.wants) {
			if slot := slots.free(c); slot != nil && m.luck(c.Puzzle, 300) <= mostLuck[c.Level] {
				c.Number = slot.Number
				*slot = c.Puzzle
				slots.open--
				log.Printf("puzzle %d: deal %d, level %d, %d moves; %d to go", c.Number, deal, c.Level, len(c.Solution), slots.open)
				break
			}
		}
	}
	var data []byte
	for _, p := range slots.puzzles {
		var err error
		if data, err = puzzle.Append(data, g, p); err != nil {
			return err
		}
	}
	_, err := os.Stdout.Write(data)
	return err
}

// slots are the new puzzles. One that is still to be found has only its number and level.
type slots struct {
	puzzles      []game.Puzzle
	course, open int
}

func newSlots(course, first, count int) *slots {
	s := &slots{course: course, open: count}
	for i := range count {
		number := first + i
		s.puzzles = append(s.puzzles, game.Puzzle{Number: number, Level: levelCycle[max(0, number-1-s.course)%len(levelCycle)]})
	}
	return s
}

func (s *slots) wants(level int) bool {
	return slices.ContainsFunc(s.puzzles, func(p game.Puzzle) bool { return p.Solution == nil && p.Level == level })
}

// free returns the first slot that a candidate could fill, or nil.
func (s *slots) free(c candidate) *game.Puzzle {
	for i, p := range s.puzzles {
		if p.Solution == nil && p.Level == c.Level && (p.Number > s.course && !c.courseOnly || p.Number == c.shows) {
			return &s.puzzles[i]
		}
	}
	return nil
}
