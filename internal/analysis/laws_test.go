package analysis_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

func open(setup game.Setup, moves string) *record.Table {
	return must(games.Open(record.Record{Setup: setup, Moves: strings.Fields(moves)}))
}

// reopen is the table as another process would read it.
func reopen(t *record.Table) *record.Table {
	return must(games.Open(must(record.ParseOwn(t.Record().String()))))
}

// thrifty is a coach with so small a budget that small boards are often left unknown.
type thrifty struct {
	game.Coach
	budget int64
}

func (c thrifty) Budget() int64 { return c.budget }

// session is a game with mixed moves, undo and help, and all that the player has been told of it.
type session struct {
	table *record.Table
	coach game.Coach
	green map[string]bool // the lines of play that were shown to end in a winnable position
}

func (s *session) stageStart(moves []string) int {
	for i := len(moves); i > 0; i-- {
		if moves[i-1] == "redeal" {
			return i
		}
	}
	return 0
}

// shown notes that the moves were said to lead to a winnable position, and checks the win that came with them.
func (s *session) shown(t *rapid.T, moves, win []string) {
	end, err := games.Open(record.Record{Setup: s.table.Setup(), Moves: slices.Concat(moves, win)})
	if err != nil || end.Position().Outcome() != game.Won || slices.Contains(win, "redeal") {
		t.Fatalf("%v does not win after %v: %v", win, moves, err)
	}
	for n := s.stageStart(moves); n <= len(moves); n++ {
		s.green[fmt.Sprint(moves[:n])] = true
	}
}

func (s *session) lastGreen() int {
	moves := s.table.Moves()
	for n := len(moves); n >= 0; n-- {
		if s.green[fmt.Sprint(moves[:n])] {
			return n
		}
	}
	return -1
}

func (s *session) checkLamp(t *rapid.T, lamp finding.Lamp) {
	if lamp.Light == finding.CanBeWon {
		s.shown(t, s.table.Moves(), lamp.Solution)
	} else if s.lastGreen() == s.table.MoveCount() {
		t.Fatalf("a position that was shown winnable now has %q", words.Lamp(lamp))
	}
	if lamp.Light == finding.NoLonger || lamp.Light == finding.Never {
		if s.coach.Probe(t.Context(), s.table.Position(), 0).Verdict != search.Unwinnable {
			t.Fatalf("a position that can be won has %q", words.Lamp(lamp))
		}
		if greenHere := s.lastGreen() >= s.stageStart(s.table.Moves()); greenHere && !strings.Contains(words.Lamp(lamp), "can no longer be won") {
			t.Fatalf("a tableau that was shown winnable now has %q", words.Lamp(lamp))
		}
	}
}

func (s *session) move(t *rapid.T) {
	for range rapid.IntRange(1, 4).Draw(t, "moves") {
		if legal := s.table.Position().Legal(); len(legal) > 0 {
			must(s, s.table.Play(rapid.SampledFrom(legal).Draw(t, "move")))
		}
	}
}

func (s *session) hint(t *rapid.T) {
	lamp := analysis.LightLamp(t.Context(), s.coach, s.table.Clone())
	hint, err := analysis.Advise(t.Context(), s.coach, s.table)
	if over := s.table.Position().Outcome() != game.Playing; over != (err != nil) {
		t.Fatalf("the game is over: %t, and the hint's error is %v", over, err)
	}
	if err != nil {
		return
	}
	if lamp.Light == finding.CanBeWon && (!hint.Sure || strings.Contains(words.Clause(hint.Why.Fact), "in sight")) {
		t.Fatalf("the lamp knows a win, and the hint is %+v", hint)
	}
	if hint.Sure {
		s.shown(t, append(s.table.Moves(), hint.Move), hint.Plan)
	}
	if rapid.Bool().Draw(t, "follow") {
		must(s, s.table.Play(hint.Move))
	}
}

func (s *session) takeBack(t *rapid.T) {
	back, err := analysis.WayBack(t.Context(), s.coach, s.table)
	if err != nil {
		if s.lastGreen() >= 0 && s.table.Position().Outcome() != game.Won {
			t.Fatalf("move %d was shown winnable, but %v", s.lastGreen(), err)
		}
		return
	}
	moves := s.table.Moves()
	distance, crosses := len(moves)-back.At, slices.Contains(moves[back.At:], "redeal")
	if back.At < s.lastGreen() || distance > 0 && !strings.Contains(words.WayBack(back), fmt.Sprintf("Back %d move", distance)) || crosses != strings.Contains(words.WayBack(back), "into the ") {
		t.Fatalf("move %d was shown winnable, and the way back is %+v", s.lastGreen(), back)
	}
	s.shown(t, moves[:back.At], back.Solution)
	s.table.GoTo(back.At)
}

// layoutAfter is what a review calls the stage after so many redeals.
func layoutAfter(redeals int) string {
	if redeals < 2 {
		return [...]string{"the first layout", "the layout after the redeal"}[redeals]
	}
	return fmt.Sprintf("the layout after %d redeals", redeals)
}

func (s *session) review(t *rapid.T) {
	review := must(analysis.ReviewGame(t.Context(), s.coach, s.table))
	first, _, _ := strings.Cut(words.ReviewSummary(review), ". ")
	denies := strings.Contains(first, "never") || strings.HasPrefix(first, "No win") || strings.HasPrefix(first, "No layout")
	if review.Back == nil {
		if s.lastGreen() >= 0 {
			t.Fatalf("move %d was shown winnable, and the review is %q", s.lastGreen(), words.ReviewSummary(review))
		}
		return
	}
	moves := s.table.Moves()[:*review.Back]
	name := layoutAfter(strings.Count(fmt.Sprint(moves), "redeal"))
	if *review.Back < s.lastGreen() || denies || len(review.Stages) > 1 && !strings.Contains(strings.ToLower(first), name) {
		t.Fatalf("there is a win after move %d, and the review begins %q", *review.Back, first)
	}
	s.shown(t, moves, review.Solution)
}

func TestHelpNeverContradictsItself(t *testing.T) {
	coach := games.All()[0].NewCoach()
	rapid.Check(t, func(t *rapid.T) {
		s := &session{green: map[string]bool{}, coach: thrifty{coach, rapid.SampledFrom([]int64{8, 40, 600}).Draw(t, "budget")}}
		s.table = open(game.Setup{
			Game: "gaps", Rules: rapid.SampledFrom([]string{"book", "one-deal", "montana", "addiction"}).Draw(t, "rules"),
			Ranks: rapid.IntRange(5, 7).Draw(t, "ranks"), Deal: rapid.Uint32Range(1, 1000).Draw(t, "deal"),
		}, "")
		t.Repeat(map[string]func(*rapid.T){
			"move": s.move, "move again": s.move, "hint": s.hint, "take back": s.takeBack, "review": s.review,
			"undo":    func(*rapid.T) { s.table.Undo() },
			"restart": func(*rapid.T) { s.table.Restart() },
			"scrub":   func(t *rapid.T) { s.table.GoTo(rapid.IntRange(0, 30).Draw(t, "to")) },
			"reopen":  func(*rapid.T) { s.table = reopen(s.table) },
			"lamp": func(t *rapid.T) {
				searched := s.table.Clone()
				lamp := analysis.LightLamp(t.Context(), s.coach, searched)
				s.table.Learn(searched.Record())
				if again, known := analysis.Recall(s.table); !known || words.Lamp(again) != words.Lamp(lamp) {
					t.Fatalf("the lamp said %q, and recalls %q", words.Lamp(lamp), words.Lamp(again))
				}
				s.checkLamp(t, lamp)
			},
			"": func(t *rapid.T) {
				if lamp, known := analysis.Recall(s.table); known {
					s.checkLamp(t, lamp)
				} else if s.lastGreen() == s.table.MoveCount() {
					t.Fatal("a position that was shown winnable needs a search")
				}
			},
		})
	})
}
