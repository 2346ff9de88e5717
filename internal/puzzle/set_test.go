package puzzle_test

import (
	"reflect"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/puzzle"
)

func TestWhatIsAppendedIsReadBack(t *testing.T) {
	for _, g := range games.All() {
		var data []byte
		var want []game.Puzzle
		for number := 1; number <= 10; number++ {
			p, err := g.Puzzles().Get(g.Puzzles().MethodCourse().First - number)
			if err == nil {
				data, err = puzzle.Append(data, g, p)
			}
			if err != nil {
				t.Fatal(err)
			}
			p.Number = number
			want = append(want, p)
		}
		set := &puzzle.Set{Game: g, Rules: want[0].Setup.Rules, Data: string(data)}
		for _, p := range want {
			if got, err := set.Get(p.Number); err != nil || !reflect.DeepEqual(got, p) || set.Level(p.Number) != p.Level {
				t.Errorf("got %v (%v), want %v", got, err, p)
			}
		}
		for _, number := range []int{-1, 0, len(want) + 1} {
			if _, err := set.Get(number); err == nil || set.Level(number) != 0 {
				t.Errorf("there is a puzzle %d among %d", number, set.Count())
			}
		}
	}
}
