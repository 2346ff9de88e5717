package analysis_test

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

func winsAfter(table *record.Table, moves ...string) bool {
	end, err := games.Open(record.Record{Setup: table.Setup(), Moves: slices.Concat(table.Moves(), moves)})
	return err == nil && end.Position().Outcome() == game.Won
}

// wander visits the positions of a random game.
func wander(setup game.Setup, visit func(*record.Table)) *record.Table {
	table, dice := open(setup, ""), rand.New(rand.NewPCG(uint64(setup.Deal), 1))
	for table.Position().Outcome() == game.Playing && table.MoveCount() < 200 {
		visit(table)
		legal := table.Position().Legal()
		must(table, table.Play(legal[dice.IntN(len(legal))]))
	}
	return table
}

func TestEveryChoiceAgreesWithAFullSearch(t *testing.T) {
	coach, seen := games.All()[0].NewCoach(), map[search.Verdict]int{}
	for deal := range uint32(10) {
		wander(game.Setup{Game: "gaps", Rules: []string{"one-deal", "montana"}[deal%2], Ranks: 6, Deal: deal + 1}, func(table *record.Table) {
			choices := must(analysis.Choices(t.Context(), coach, table))
			for i, move := range table.Position().Legal() {
				c, want := choices[i], coach.Probe(t.Context(), must(table.Position().Play(move)).After, 0).Verdict
				if move == "redeal" {
					want = search.Unknown
				}
				seen[c.Verdict]++
				if c.Move != move || c.Verdict != want || strings.HasSuffix(words.Clause(c.Why.Fact), " ") || c.Why.Move.Spelling != move || (want == search.Winnable) != winsAfter(table, append([]string{move}, c.Plan...)...) {
					t.Fatalf("%s%+v should be %s", table.Record(), c, want)
				}
			}
		})
	}
	if len(seen) != 3 {
		t.Errorf("the games showed only %v", seen)
	}
}

func TestCartwheelChoicesRestOnlyOnWhatIsSeen(t *testing.T) {
	coach, doubled := games.All()[1].NewCoach(), 0
	for deal := range uint32(4) {
		wander(game.Setup{Game: "cartwheel", Deal: deal + 1}, func(table *record.Table) {
			if !coach.Scope(table.Position()).Hidden {
				return
			}
			analysis.LightLamp(t.Context(), thrifty{coach, 2000}, table)
			for _, c := range must(analysis.Choices(t.Context(), coach, table)) {
				want := search.Unknown
				if table.Game().(game.FlawFinder).FindFlaw(append(table.Positions(), must(table.Position().Play(c.Move)).After)) != nil {
					want, doubled = search.Unwinnable, doubled+1
				}
				if c.Verdict != want {
					t.Fatalf("%s%+v should be %s", table.Record(), c, want)
				}
			}
		})
	}
	if doubled == 0 {
		t.Error("no card could be doubled")
	}
}

func TestAKeyStaysWhileItIsObeyedAndNeedsNoSearch(t *testing.T) {
	table := open(game.Setup{Game: "gaps", Ranks: 9, Deal: 1}, "")
	coach, dice := table.Game().NewCoach(), rand.New(rand.NewPCG(1, 1))
	key := must(analysis.FindKey(t.Context(), coach, table))
	if len(key.Lines()) == 0 {
		t.Fatal("the key is empty")
	}
	for table.Position().Outcome() == game.Playing {
		lamp, _ := analysis.Recall(table)
		advice := must(analysis.HintFromSimplestWin(t.Context(), coach, table))
		if again := must(analysis.FindKey(t.Context(), coach, table)); lamp.Light != finding.CanBeWon || !slices.Equal(again.Spell(), key.Spell()) {
			t.Fatalf("after %v the key is %v, not %v, beside %q", table.Moves(), again.Spell(), key.Spell(), words.Lamp(lamp))
		}
		move := advice.Safe[dice.IntN(len(advice.Safe))]
		must(table, table.Play(move))
		table, key = reopen(table), key.After(move)
	}
	if table.Position().Outcome() != game.Won {
		t.Error("the safe moves lost")
	}
}

func TestPlayingOnStopsWhereHintsSeeADecision(t *testing.T) {
	table := open(game.Setup{Game: "gaps", Deal: 1}, "")
	coach := table.Game().NewCoach()
	win, decisions := analysis.Simplify(t.Context(), coach, table, 0, analysis.LightLamp(t.Context(), coach, table).Solution)
	if !winsAfter(table, win...) || len(decisions) == 0 || len(decisions) > len(win)/4 {
		t.Fatalf("%d decisions in %v", len(decisions), win)
	}
	table.SetPlan(win)
	for table.Position().Outcome() == game.Playing {
		for i, move := range must(analysis.ToDecision(t.Context(), coach, table)) {
			listed := slices.ContainsFunc(decisions, func(d analysis.Decision) bool { return d.At == table.MoveCount() })
			advice := must(analysis.HintFromSimplestWin(t.Context(), coach, table))
			if advice.Move != move || listed != (advice.Clue.Found()) || table.MoveCount() > 0 && listed != (i == 0) {
				t.Fatalf("at move %d of %v, the hint is %+v", table.MoveCount(), decisions, advice)
			}
			must(table, table.Play(move))
		}
	}
}

func TestFinishIsOfferedOnlyWhenEveryOrderWins(t *testing.T) {
	rows := must(games.All()[0].ReadLayout(string(must(os.ReadFile("testdata/finish.txt")))))
	if table := open(game.Setup{Game: "gaps", Layout: rows}, ""); !winsAfter(table, analysis.Finish(table)...) {
		t.Errorf("finish.txt is finished by %v", analysis.Finish(table))
	}
	dice := rand.New(rand.NewPCG(2, 2))
	for _, g := range games.All() {
		offered, coach := 0, g.NewCoach()
		for deal := range uint32(8) {
			table := open(game.Setup{Game: g.About().Name, Deal: deal + 1}, "")
			for _, move := range coach.Probe(t.Context(), table.Position(), 30_000).Moves {
				if rest := analysis.Finish(table); rest != nil {
					other := table.Clone()
					for other.Position().Outcome() == game.Playing {
						moves := slices.DeleteFunc(other.Position().View(game.Aids{Warning: true}).Moves, func(m game.Move) bool { return m.Confirm != "" })
						must(other, other.Play(moves[dice.IntN(len(moves))].Move))
					}
					offered++
					if !winsAfter(table, rest...) || !winsAfter(other) || len(other.Moves()) > table.MoveCount()+60 {
						t.Fatalf("%sis finished by %v, but not by %v", table.Record(), rest, other.Moves()[table.MoveCount():])
					}
				}
				must(table, table.Play(move))
			}
		}
		if offered < 20 {
			t.Errorf("%s could be finished only %d times", g.About().Name, offered)
		}
	}
}

func TestAReviewSaysWhyTheLosingMoveLost(t *testing.T) {
	cards := regexp.MustCompile(`(?:\d+|[AJQK])[♣♥♠♦]`)
	for _, setup := range []game.Setup{{Game: "gaps", Rules: "one-deal", Ranks: 7}, {Game: "cartwheel"}} {
		explained := 0
		for deal := range uint32(20) {
			setup.Deal = deal + 1
			table := wander(setup, func(*record.Table) {})
			review := must(analysis.ReviewGame(t.Context(), thrifty{table.Game().NewCoach(), 20_000}, table))
			if review.Better == nil {
				continue
			}
			why, before := review.Stages[0].Why, table.Positions()[*review.Back]
			text := words.Say(why.Fact)
			reason := words.SlipReason(why)
			if reason == "" || !strings.Contains(words.ReviewSummary(review), reason) || !cards.MatchString(text) {
				t.Fatalf("%v: %s", setup, words.ReviewSummary(review))
			}
			explained++
			// Whatever is marked is named.
			for _, id := range finding.IDs(slices.Concat(why.Waits, why.Awaited)) {
				place := before.View(game.Aids{}).Place(id)
				if place.ID == "" || place.Count == 1 && !place.IsFoundation() && place.Kind != game.Pack && !strings.Contains(text, place.Card.Symbol()) {
					t.Errorf("%v: %q marks %+v", setup, text, place)
				}
			}
		}
		if explained < 5 {
			t.Errorf("%s: only %d losses were explained", setup.Game, explained)
		}
	}
}

func TestAHintGivesATemptingMoveItsTrueVerdict(t *testing.T) {
	coach, said := games.All()[0].NewCoach(), map[search.Verdict]bool{}
	for deal := range uint32(20) {
		wander(game.Setup{Game: "gaps", Rules: "one-deal", Ranks: 7, Deal: deal + 1}, func(table *record.Table) {
			reason := words.Clause(must(analysis.HintFromKnownWin(t.Context(), coach, table)).Why.Fact)
			for _, move := range table.Position().View(game.Aids{}).Moves {
				for phrase, verdict := range map[string]search.Verdict{" loses": search.Unwinnable, " wins another way": search.Winnable} {
					if !strings.HasSuffix(reason, "; "+move.Label+phrase) {
						continue
					}
					said[verdict] = true
					if coach.Probe(t.Context(), must(table.Position().Play(move.Move)).After, 0).Verdict != verdict {
						t.Errorf("%s%s", table.Record(), reason)
					}
				}
			}
		})
	}
	if len(said) != 2 {
		t.Errorf("the hints said only %v", said)
	}
}
