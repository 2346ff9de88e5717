package analysis

import (
	"context"
	"fmt"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// ReviewGame finds, stage by stage, the move after which no win was left. It
// takes any game, finished or not, and fails only when ctx is cancelled.
func ReviewGame(ctx context.Context, coach game.Coach, t *record.Table) (Review, error) {
	positions, moves := t.Positions(), t.Moves()
	review := Review{Flaw: coach.Flaw(positions)}
	spans := stageSpans(coach, positions)
	for _, span := range spans {
		q := holdInquest(ctx, coach, positions, moves, span)
		if !q.redealt() && t.Position().Outcome() == game.Playing {
			q.askAsTheLamp(ctx, t.Plan())
		}
		if err := ctx.Err(); err != nil {
			return Review{}, err
		}
		stage := q.report(len(spans) > 1)
		review.Stages = append(review.Stages, stage)
		earlier := review.Finding
		if review.Finding = stage.Finding; review.Back == nil {
			review.Back, review.Solution = earlier.Back, earlier.Solution
		}
		if proved := provedOfDeal(coach.Scope(positions[span.from]), q.opening()); proved != "" {
			review.Proved = proved
		}
	}
	last := &review.Stages[len(spans)-1]
	if review.Flaw != nil {
		last.Text = sentences(last.Text, review.Flaw.Text)
	}
	review.Summary = sentences(last.Text, coach.Scope(t.Position()).Caveat)
	return review, nil
}

// opening is the verdict on the stage's first position.
func (q *inquest) opening() search.Verdict {
	switch {
	case q.won >= q.from:
		return search.Winnable
	case q.lost == q.from:
		return search.Unwinnable
	}
	return search.Unknown
}

func (q *inquest) report(numbered bool) Stage {
	scope := q.coach.Scope(q.game[q.from])
	stage := Stage{Title: "The " + scope.Noun, From: q.from, To: q.to, Finding: q.finding()}
	if numbered {
		stage.Title = fmt.Sprintf("%s%s %d", strings.ToUpper(scope.Noun[:1]), scope.Noun[1:], scope.Stage+1)
	}
	stage.Text = q.narrate(scope.Noun)
	switch {
	case q.redealt():
		stage.Chance = new(q.coach.Chance(q.game[q.to]))
		stage.Text = sentences(stage.Text, fmt.Sprintf("The redeal was left with a chance of %s.", roughly(*stage.Chance)))
	case !scope.Final && q.lost <= q.to:
		stage.Text = sentences(stage.Text, redealRemains)
	}
	return stage
}

// redealt reports whether another stage follows this one.
func (q *inquest) redealt() bool { return q.to < len(q.moves) }

func (q *inquest) finding() Finding {
	finding := Finding{Certain: q.certain()}
	// A redeal made while a win was still there is the move that gave it up.
	if q.from < q.lost && q.lost <= q.to || q.won == q.to && q.redealt() {
		finding.LosingMove = new(q.lost)
	}
	if q.won >= q.from {
		finding.Back, finding.Solution = new(q.won), q.solution
	}
	// A move from further back would not be one to play instead of the losing move.
	if finding.LosingMove != nil && finding.Certain {
		finding.Better = new(q.solution[0])
	}
	return finding
}

func (q *inquest) narrate(noun string) string {
	switch {
	case q.game[q.to].Outcome() == game.Won:
		return fmt.Sprintf("The %s was won, and no move lost it.", noun)
	case q.won == q.to && q.redealt():
		return fmt.Sprintf("The %s could still be won when move %d redealt it. This kept the win: %s.", noun, q.lost, q.better())
	case q.won == q.to:
		return fmt.Sprintf("The %s can still be won: no move so far has lost it.", noun)
	case q.lost == q.from:
		return fmt.Sprintf("The %s could never be won, whatever was played.", noun)
	case q.certain():
		return fmt.Sprintf("The %s was lost at move %d: %s. This kept the win: %s.", noun, q.lost, q.played(), q.better())
	}
	return sentences(q.narrateDoubt(noun), q.narrateLastWin())
}

func (q *inquest) narrateDoubt(noun string) string {
	if q.lost > q.to {
		return fmt.Sprintf("No move is proved to have lost the %s.", noun)
	}
	return fmt.Sprintf("The %s was lost by move %d at the latest, but the search could not settle exactly when.", noun, q.lost)
}

func (q *inquest) narrateLastWin() string {
	if q.won < q.from {
		return "Whether it could ever be won is not known."
	}
	return fmt.Sprintf("It could still be won before move %d, which was %s. This kept the win: %s.", q.won+1, q.played(), q.better())
}

// played and better describe the move made at the last position known to be winnable, and one that wins there.
func (q *inquest) played() string { return q.game[q.won].Describe(q.moves[q.won]) }
func (q *inquest) better() string { return q.game[q.won].Describe(q.solution[0]) }

// roughly words an estimate, which is never a certainty.
func roughly(chance float64) string {
	switch {
	case chance < 0.01:
		return "under 1%"
	case chance > 0.99:
		return "over 99%"
	}
	return fmt.Sprintf("about %.0f%%", 100*chance)
}
