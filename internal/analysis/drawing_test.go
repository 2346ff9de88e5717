package analysis_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// checkDrawing requires that a face could draw a finding on a position: its marks are places
// of the table, its arrow is a legal move, and both of its lines can be played.
func checkDrawing(t *testing.T, p game.Position, found finding.Finding) {
	t.Helper()
	view := p.View(game.Aids{})
	for _, id := range finding.IDs(slices.Concat(found.Waits, found.Awaited)) {
		if view.Place(id).ID == "" {
			t.Errorf("%v: %+v marks %q", p.Setup(), found, id)
		}
	}
	isArrow := func(m game.Move) bool {
		return m.Move == found.Move.Spelling && m.From == found.Move.From.ID() && m.To == found.Move.To.ID()
	}
	if !slices.ContainsFunc(view.Moves, isArrow) {
		t.Errorf("%v: the arrow of %+v is no legal move", p.Setup(), found)
	}
	playLine(t, p, found.Wrong)
	playLine(t, p, found.Right)
}

func playLine(t *testing.T, p game.Position, moves []string) game.Position {
	t.Helper()
	for _, move := range moves {
		step, err := p.Play(move)
		if err != nil {
			t.Fatalf("%v: the line %v: %v", p.Setup(), moves, err)
		}
		p = step.After
	}
	return p
}

var smallSetups = []game.Setup{{Game: "gaps", Rules: "montana", Ranks: 7}, {Game: "cartwheel"}}

func TestEveryHintAndChoiceCanBeDrawn(t *testing.T) {
	for _, setup := range smallSetups {
		withLines := 0
		for setup.Deal = 1; setup.Deal <= 4; setup.Deal++ {
			coach := thrifty{open(setup, "").Game().NewCoach(), 2000}
			wander(setup, func(table *record.Table) {
				if table.MoveCount() > 15 {
					return
				}
				hint := must(analysis.HintFromKnownWin(t.Context(), coach, table))
				checkDrawing(t, table.Position(), hint.Why)
				if hint.Why.Wrong != nil && hint.Why.Right != nil {
					withLines++
				}
				for _, choice := range must(analysis.Choices(t.Context(), coach, table)) {
					checkDrawing(t, table.Position(), choice.Why)
				}
			})
		}
		if withLines == 0 {
			t.Errorf("no hint of %s had a wrong line and a right one", setup.Game)
		}
	}
}

func TestALosingMoveAlwaysHasItsReasonAndARightLineThatKeepsTheWin(t *testing.T) {
	for _, setup := range smallSetups {
		explained := 0
		for setup.Deal = 1; setup.Deal <= 12; setup.Deal++ {
			coach := thrifty{open(setup, "").Game().NewCoach(), 20_000}
			table := wander(setup, func(table *record.Table) {
				if table.MoveCount() < 20 {
					analysis.LightLamp(t.Context(), coach, table)
				}
			})
			for _, stage := range must(analysis.ReviewGame(t.Context(), coach, table)).Stages {
				if stage.Fate != finding.LostByMove {
					continue
				}
				explained++
				before := table.Positions()[*stage.Back]
				checkDrawing(t, before, stage.Why)
				if words.Say(stage.Why.Fact) == "" || len(stage.Why.Right) == 0 || !slices.Equal(stage.Why.Wrong, []string{stage.Played.Spelling}) {
					t.Fatalf("%v: %+v", setup, stage)
				}
				if coach.Probe(t.Context(), playLine(t, before, stage.Why.Right), 20_000).Verdict == search.Unwinnable {
					t.Errorf("%v: the right line %v loses", setup, stage.Why.Right)
				}
			}
		}
		if explained < 3 {
			t.Errorf("%s: only %d losses were explained", setup.Game, explained)
		}
	}
}

func TestAReviewTellsItsStagesInTheOrderOfPlay(t *testing.T) {
	laterLeads := 0
	for deal := range uint32(30) {
		table := wander(game.Setup{Game: "gaps", Rules: "aisleriot", Ranks: 6, Deal: deal + 1}, func(*record.Table) {})
		review := must(analysis.ReviewGame(t.Context(), table.Game().NewCoach(), table))
		if review.Lead == 0 {
			continue
		}
		laterLeads++
		paragraphs := words.ReviewParagraphs(review)
		for i, text := range paragraphs[len(paragraphs)-len(review.Stages):] {
			if !strings.HasPrefix(text, words.Capital(layoutAfter(i))) {
				t.Errorf("deal %d: %q", deal+1, paragraphs)
			}
		}
	}
	if laterLeads == 0 {
		t.Error("every review led with its first stage")
	}
}

func TestAHintForbidsAMoveThatWinsOnlyInItsOwnWin(t *testing.T) {
	table := open(game.Setup{Game: "gaps", Deal: 1}, "3C 5H")
	hint := must(analysis.HintFromSimplestWin(t.Context(), table.Game().NewCoach(), table))
	if reason := words.Clause(hint.Why.Fact); !strings.Contains(reason, "in this win K♦ still waits") {
		t.Errorf("K♦ wins too, but the hint says %q", reason)
	}
}

// The win that the lamp found at the deal has no key by the time that it has been carried through these moves.
func TestAReviewAfterTheLampStillHasItsReason(t *testing.T) {
	table := open(game.Setup{Game: "gaps", Deal: 4}, "")
	coach := table.Game().NewCoach()
	analysis.LightLamp(t.Context(), coach, table)
	for move := range strings.FieldsSeq("TS 3D 8S KS 2C@1 4H JC KH 4C") {
		must(table, table.Play(move))
	}
	review := must(analysis.ReviewGame(t.Context(), coach, table))
	if summary := words.ReviewSummary(review); !strings.Contains(summary, "until 5♣ can move in on its right, to make room for 7♣") {
		t.Errorf("the review is %q", summary)
	}
}
