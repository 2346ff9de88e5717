package games_test

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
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

// smallGames are random games of Gaps on boards so small that every position can be decided.
func smallGames(t *testing.T, visit func(game *record.Table, coach game.Coach, winnable []bool)) {
	coach := must(games.Find("gaps")).NewCoach()
	for _, rules := range []string{"book", "one-deal", "basic", "montana", "aisleriot", "addiction"} {
		for deal := uint32(1); deal <= 25; deal++ {
			game := playedOut(t, game.Setup{Game: "gaps", Rules: rules, Ranks: 5, Deal: deal}, "random")
			var winnable []bool
			for _, p := range game.Positions() {
				winnable = append(winnable, coach.Probe(t.Context(), p, 0).Verdict == search.Winnable)
			}
			visit(game, coach, winnable)
		}
	}
}

func winsFrom(table *record.Table, played int, moves []string) bool {
	end, err := games.Open(record.Record{Setup: table.Setup(), Moves: slices.Concat(table.Moves()[:played], moves)})
	return err == nil && end.Position().Outcome() == game.Won && !slices.Contains(moves, "redeal")
}

func TestTheLampSpeaksOfTheTableauInView(t *testing.T) {
	seen := map[finding.Light]bool{}
	smallGames(t, func(game *record.Table, coach game.Coach, winnable []bool) {
		moves, opening := game.Moves(), 0
		for played := range winnable {
			if played > 0 && moves[played-1] == "redeal" {
				opening = played
			}
			want := map[bool]finding.Light{true: finding.NoLonger, false: finding.Never}[winnable[opening]]
			if winnable[played] {
				want = finding.CanBeWon
			}
			table := open(game.Setup(), moves[:played]...)
			lamp := analysis.LightLamp(t.Context(), coach, table)
			seen[want] = true
			if lamp.Light != want || winnable[played] != winsFrom(game, played, lamp.Solution) {
				t.Fatalf("%v after %d moves: the lamp is %+v, not %q", game.Setup(), played, lamp, want)
			}
			oneDeal := game.Setup().Rules == "one-deal" || game.Setup().Rules == "basic"
			if (table.Record().Verdict == search.Unwinnable) != (want == finding.Never && oneDeal) {
				t.Fatalf("%v: the lamp %q claims that the deal is %q", game.Setup(), want, table.Record().Verdict)
			}
		}
	})
	if len(seen) != 3 {
		t.Errorf("the games showed only %v", seen)
	}
}

// doubter is a coach whose searches stop short on a third of all positions.
type doubter struct{ game.Coach }

func (d doubter) Probe(ctx context.Context, p game.Position, nodes int64) search.Result[string] {
	if crc32.ChecksumIEEE(fmt.Append(nil, p.Cards(true)))%3 == 0 {
		return search.Result[string]{Verdict: search.Unknown, Stopped: search.NodeLimit, Nodes: nodes}
	}
	return d.Coach.Probe(ctx, p, nodes)
}

func TestAReviewAgreesWithSolvingEveryPosition(t *testing.T) {
	uncertain := 0
	smallGames(t, func(table *record.Table, coach game.Coach, winnable []bool) {
		for _, reviewer := range []game.Coach{coach, doubter{coach}} {
			review := must(analysis.ReviewGame(t.Context(), reviewer, table.Clone()))
			if len(review.Stages) != 1+strings.Count(fmt.Sprint(table.Moves()), "redeal") || review.LosingMove != review.Stages[len(review.Stages)-1].LosingMove {
				t.Fatalf("%v: the stages are %+v", table.Setup(), review.Stages)
			}
			for _, stage := range review.Stages {
				if err := checkStage(table, stage, winnable); err != nil || !stage.Certain && reviewer == coach {
					t.Fatalf("%v: %v in %+v", table.Setup(), err, stage)
				}
				if !stage.Certain {
					uncertain++
				}
			}
		}
	})
	if uncertain == 0 {
		t.Error("no review was left in doubt")
	}
}

func checkStage(game *record.Table, stage finding.Stage, winnable []bool) error {
	redealt := stage.To < len(game.Moves())
	// The losing move is the first to leave no win in this tableau, which a redeal also does.
	want := stage.From + slices.Index(append(slices.Clone(winnable[stage.From:stage.To+1]), false), false)
	hasOne := want > stage.From && (want <= stage.To || redealt)
	switch losing := stage.LosingMove; {
	case (stage.Chances != nil) != redealt:
		return errors.New("only a redeal has a chance")
	case stage.Back != nil && !winsFrom(game, *stage.Back, stage.Solution):
		return errors.New("the solution does not win")
	case losing != nil && *losing < want:
		return errors.New("the game could be won after the losing move")
	case !stage.Certain:
		return nil
	case (losing != nil) != hasOne || hasOne && *losing != want:
		return fmt.Errorf("the game was lost after %d moves", want)
	case hasOne && (*stage.Back != want-1 || *stage.Better != stage.Solution[0]):
		return errors.New("the better move does not replace the losing one")
	}
	return nil
}

func TestACartwheelReviewNamesTheDoubledCard(t *testing.T) {
	game := open(stackedWheel(trapRim, 1), strings.Fields(trapMoves+" 14@hub turn turn")...)
	coach := game.Game().NewCoach()
	review := must(analysis.ReviewGame(t.Context(), coach, game))
	const want = "Both copies of K♦ went to the Hub, at moves 1 and 14, so the Spoke of diamonds cannot get past Q♦."
	if !review.Certain || *review.LosingMove != 14 || !strings.Contains(words.ReviewSummary(review), want) || !winsFrom(game, 13, review.Solution) {
		t.Errorf("the review is %+v", review)
	}
	if lamp := analysis.LightLamp(t.Context(), coach, game); lamp.Light != finding.NoLonger || !strings.Contains(words.Lamp(lamp), "face-down pack") {
		t.Errorf("the lamp is %+v", lamp)
	}
}

func TestCancelledHelpClaimsNothingAndIsNotRemembered(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	game := open(game.Setup{Game: "cartwheel", Deal: 1})
	coach := game.Game().NewCoach()
	_, reviewErr := analysis.ReviewGame(cancelled, coach, game)
	_, dealErr := analysis.FindDeal(cancelled, game.Game(), game.Setup(), analysis.DealRequest{Winnable: true})
	if lamp := analysis.LightLamp(cancelled, coach, game); lamp.Light != finding.NotKnown || reviewErr == nil || dealErr == nil {
		t.Errorf("got %+v, %v and %v", lamp, reviewErr, dealErr)
	}
	if lamp := analysis.LightLamp(t.Context(), coach, game); lamp.Light != finding.CanBeWon {
		t.Errorf("afterwards the lamp is %+v", lamp)
	}
}

// Each hint comes from a new coach and a record read afresh, as it would in a new process.
func TestFollowingHintsEndsTheGameAndKeepsToASureWin(t *testing.T) {
	setups := []game.Setup{{Game: "cartwheel", Deal: 1}}
	for i, rules := range []string{"book", "one-deal", "basic", "montana", "aisleriot", "addiction"} {
		for deal := range uint32(3) {
			setups = append(setups, game.Setup{Game: "gaps", Rules: rules, Ranks: 5, Deal: 3*uint32(i) + deal + 1})
		}
	}
	for _, setup := range setups {
		table, sure := open(setup), false
		for table.Position().Outcome() == game.Playing {
			hint := must(analysis.Advise(t.Context(), table.Game().NewCoach(), table))
			table.SetPlan(hint.Line())
			if err := table.Play(hint.Move); err != nil || words.Clause(hint.Why.Fact) == "" || sure && !hint.Sure || len(table.Moves()) > 500 {
				t.Fatalf("%v: after %d moves, %+v: %v", setup, len(table.Moves()), hint, err)
			}
			table, sure = must(games.Open(must(record.ParseOwn(table.Record().String())))), hint.Sure
		}
		if _, err := analysis.Advise(t.Context(), table.Game().NewCoach(), table); err == nil || sure && table.Position().Outcome() != game.Won {
			t.Errorf("%v ended %s, sure %t, and a further hint gave %v", setup, table.Position().Outcome(), sure, err)
		}
	}
}

func TestEveryPlayerPlaysToTheEndAndTheSameEachTime(t *testing.T) {
	for _, setup := range []game.Setup{{Game: "gaps", Ranks: 6, Deal: 2}, {Game: "cartwheel", Deal: 2}} {
		for _, player := range []string{"fair", "book", "random"} {
			if first, second := playedOut(t, setup, player).Moves(), playedOut(t, setup, player).Moves(); !slices.Equal(first, second) {
				t.Errorf("%s played %v and then %v", player, first, second)
			}
		}
	}
}
