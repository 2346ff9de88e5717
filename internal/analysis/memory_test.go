package analysis_test

import (
	"os"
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

// playLit makes moves with the lamp on, reading the record afresh each time, and returns the last lamp.
func playLit(t *testing.T, table **record.Table, moves string) (lamp finding.Lamp) {
	coach := (*table).Game().NewCoach()
	for move := range strings.FieldsSeq(moves) {
		must(table, (*table).Play(move))
		lamp = analysis.LightLamp(t.Context(), coach, *table)
		*table = reopen(*table)
	}
	return lamp
}

func TestTakeBackGoesToTheLastGreenLamp(t *testing.T) {
	for _, c := range []struct {
		deal               uint32
		before, green, red string
	}{
		{15, "KC 6D TD 3H 8S KD TH 8D 5D 5H JC JS 8C KH", "2S@4", "3D"},
		{4, "TS 3D 8S KS 2C@1 4H JC", "KH", "4C"},
	} {
		table := open(game.Setup{Game: "gaps", Deal: c.deal}, c.before)
		if lamp := playLit(t, &table, c.green); lamp.Light != finding.CanBeWon {
			t.Fatalf("deal %d: %s", c.deal, words.Lamp(lamp))
		}
		last := table.MoveCount()
		if lamp := playLit(t, &table, c.red); !strings.HasPrefix(words.Lamp(lamp), "This layout can no longer be won.") {
			t.Errorf("deal %d: %s", c.deal, words.Lamp(lamp))
		}
		if back := must(analysis.WayBack(t.Context(), table.Game().NewCoach(), table)); back.At != last || !strings.HasPrefix(words.WayBack(back), "Back 1 move, to just before move") {
			t.Errorf("deal %d: back to %d, not %d: %s", c.deal, back.At, last, words.WayBack(back))
		}
		for at := range last {
			table.GoTo(at)
			if lamp, _ := analysis.Recall(table); lamp.Light != finding.CanBeWon {
				t.Errorf("deal %d, undone to move %d: %q", c.deal, at, words.Lamp(lamp))
			}
		}
	}
}

func TestAHintSearchesAsFarAsTheLamp(t *testing.T) {
	dithered := must(games.Open(must(record.ParseOwn(string(must(os.ReadFile("testdata/dithering.txt")))))))
	for _, table := range []*record.Table{open(game.Setup{Game: "gaps", Deal: 4}, "TS"), dithered} {
		lamp := analysis.LightLamp(t.Context(), table.Game().NewCoach(), table.Clone())
		if hint := must(analysis.Advise(t.Context(), table.Game().NewCoach(), table)); hint.Sure != (lamp.Light == finding.CanBeWon) {
			t.Errorf("deal %d: %q beside %q", table.Setup().Deal, words.Clause(hint.Why.Fact), words.Lamp(lamp))
		}
	}
	// A script may keep nothing but the moves.
	for coach := dithered.Game().NewCoach(); dithered.Position().Outcome() != game.Won; {
		hint := must(analysis.Advise(t.Context(), coach, open(dithered.Setup(), strings.Join(dithered.Moves(), " "))))
		if !hint.Sure || dithered.Play(hint.Move) != nil || dithered.MoveCount() > 400 {
			t.Fatalf("after %d moves: %+v", dithered.MoveCount(), hint)
		}
	}
}

func TestAHopelessSecondTableauDoesNotSpeakForTheGame(t *testing.T) {
	found := 0
	for deal := range uint32(60) {
		start := open(game.Setup{Game: "gaps", Ranks: 6, Deal: deal + 1}, "")
		moves, _, err := must(start.Game().NewPlayer("random")).PlayOut(t.Context(), start.Position())
		table, coach := open(start.Setup(), strings.Join(must(moves, err), " ")), start.Game().NewCoach()
		review := must(analysis.ReviewGame(t.Context(), coach, table))
		if len(review.Stages) < 2 || review.Back == nil || review.Stages[1].Back != nil {
			continue
		}
		found++
		paragraphs, back := words.ReviewParagraphs(review), must(analysis.WayBack(t.Context(), coach, table))
		if paragraphs[0] != "The last known chance to win was in the first layout." ||
			!strings.HasPrefix(paragraphs[1], "The first layout could be won until move") ||
			!strings.HasPrefix(paragraphs[2], "The layout after the redeal could never be won") ||
			!strings.Contains(words.WayBack(back), "into the first layout, because there was never a win in the layout after the redeal") {
			t.Errorf("deal %d: %q, %q", deal+1, paragraphs, words.WayBack(back))
		}
	}
	if found == 0 {
		t.Error("no second tableau was hopeless")
	}
}

func TestTheLampFollowsTheTimeline(t *testing.T) {
	for _, setup := range []game.Setup{{Game: "gaps", Rules: "one-deal", Ranks: 7, Deal: 15}, {Game: "cartwheel", Deal: 1}} {
		start := open(setup, "")
		coach := start.Game().NewCoach()
		moves, _, err := must(start.Game().NewPlayer("random")).PlayOut(t.Context(), start.Position())
		table := open(setup, strings.Join(must(moves, err), " "))
		review := must(analysis.ReviewGame(t.Context(), coach, table))
		timeline := reopen(table)
		for at := range len(moves) + 1 {
			timeline.GoTo(at)
			if lamp, known := analysis.Recall(timeline); (lamp.Light == finding.CanBeWon) != (at <= *review.Back) || review.Certain && !known {
				t.Fatalf("%s, lost after move %d, has at move %d: %q", setup.Game, *review.Back, at, words.Lamp(lamp))
			}
		}
		timeline.GoTo(*review.Back)
		for _, move := range review.Solution {
			must(t, timeline.Play(move))
			if lamp, _ := analysis.Recall(timeline); lamp.Light != finding.CanBeWon {
				t.Fatalf("%s, along its solution: %q", setup.Game, words.Lamp(lamp))
			}
		}
	}
}

func TestABlindHintTakesNoWinThatRestsOnThePack(t *testing.T) {
	for deal := range uint32(5) {
		table := open(game.Setup{Game: "cartwheel", Deal: deal + 1}, "")
		coach := table.Game().NewCoach()
		blind := must(analysis.Advise(t.Context(), coach, table.Clone()))
		lamp := analysis.LightLamp(t.Context(), coach, table)
		analysis.NoteWin(table, 0, lamp.Solution, false)
		if !lamp.Hidden || len(lamp.Solution) == 0 || table.Plan() != nil {
			t.Fatalf("deal %d: %+v left the plan %v", deal+1, lamp, table.Plan())
		}
		if hint := must(analysis.Advise(t.Context(), coach, table)); hint.Sure || hint.Move != blind.Move || words.Clause(hint.Why.Fact) != words.Clause(blind.Why.Fact) {
			t.Errorf("deal %d: after the lamp the hint is %+v, not %+v", deal+1, hint, blind)
		}
	}
}

func TestMemoryFromAFileIsChecked(t *testing.T) {
	table := open(game.Setup{Game: "gaps", Ranks: 7, Deal: 15}, "")
	win := analysis.LightLamp(t.Context(), table.Game().NewCoach(), table).Solution
	text := table.Record().String()
	for edited, want := range map[string]bool{
		text: true,
		strings.Replace(text, " "+win[len(win)-1]+"\n", "\n", 1):      false,
		strings.Replace(text, "rules book", "rules montana", 1):       false,
		text + "lost " + table.Proofs().Wins[0].Start.String() + "\n": true,
	} {
		lamp, known := analysis.Recall(must(games.Open(must(record.ParseOwn(edited)))))
		if known != want || known && lamp.Light != finding.CanBeWon {
			t.Errorf("%s\nrecalls %q", edited, words.Lamp(lamp))
		}
	}
}

func TestAWinThatRedealsIsRememberedForItsLastTableau(t *testing.T) {
	for deal := range uint32(40) {
		table := open(game.Setup{Game: "gaps", Ranks: 5, Deal: deal + 1}, "")
		win := table.Game().NewSolver().Solve(t.Context(), table.Position(), search.Limits{}).Moves
		if redeal := slices.Index(win, "redeal"); redeal >= 0 {
			analysis.NoteWin(table, 0, win, true)
			if _, known := analysis.Recall(table); known || table.Record().Verdict != search.Winnable {
				t.Fatalf("deal %d: %s", deal+1, table.Record())
			}
			for _, move := range win[:redeal+1] {
				must(t, table.Play(move))
			}
			if lamp, _ := analysis.Recall(table); lamp.Light != finding.CanBeWon {
				t.Errorf("deal %d: after the redeal, %q", deal+1, words.Lamp(lamp))
			}
			return
		}
	}
	t.Error("no win redealt")
}

func TestSettlingFindsAnImpossibleDealWithoutHelp(t *testing.T) {
	table := open(game.Setup{Game: "gaps", Rules: "one-deal", Deal: 3248}, "")
	analysis.Settle(t.Context(), table.Game().NewCoach(), table)
	if r := table.Record(); r.ProvedVerdict() != search.Unwinnable || table.Aided() {
		t.Errorf("the record is\n%s", r)
	}
}
