package analysis

import (
	"context"
	"fmt"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// LightLamp says whether the stage in view can be won, in two searches at most. If ctx is cancelled, it may say NotKnown.
func LightLamp(ctx context.Context, coach game.Coach, t *record.Table) Lamp {
	now := t.Position()
	if now.Outcome() == game.Won {
		return Lamp{Light: CanBeWon, Text: "The game is won.", Proved: search.Winnable}
	}
	scope := coach.Scope(now)
	result := search.Result[string]{Verdict: search.Winnable, Moves: t.Plan()}
	if !winsStage(coach, now, result.Moves) {
		result = coach.Probe(ctx, now, coach.Budget())
	}
	var lamp Lamp
	switch result.Verdict {
	case search.Winnable:
		lamp = Lamp{Light: CanBeWon, Text: "This " + scope.Noun + " can be won.", Solution: result.Moves, Proved: search.Winnable}
		if !scope.Final {
			lamp.Text = "This " + scope.Noun + " can be won without a redeal."
		}
	case search.Unwinnable:
		lamp = lampOfLoss(ctx, coach, t, scope)
	default:
		lamp = Lamp{Light: NotKnown, Text: "Whether this " + scope.Noun + " can be won is not known."}
	}
	lamp.Text = sentences(lamp.Text, scope.Caveat)
	return lamp
}

// lampOfLoss tells a stage that was thrown away from one that never had a win.
func lampOfLoss(ctx context.Context, coach game.Coach, t *record.Table, scope game.Scope) Lamp {
	game, record := t.Positions(), t.Record()
	opening := search.Winnable
	if chosen := record.Daily != "" || record.Difficulty != ""; !chosen || scope.Stage > 0 {
		spans := stageSpans(coach, game)
		opening = coach.Probe(ctx, game[spans[len(spans)-1].from], coach.Budget()).Verdict
	}
	lamp := Lamp{Light: NoLonger, Proved: provedOfDeal(scope, opening)}
	switch opening {
	case search.Winnable:
		lamp.Text = fmt.Sprintf("This %s can no longer be won.", scope.Noun)
	case search.Unwinnable:
		lamp.Light, lamp.Text = Never, fmt.Sprintf("This %s could never be won.", scope.Noun)
	default:
		lamp.Text = fmt.Sprintf("This %s cannot be won from here; whether it ever could is not known.", scope.Noun)
	}
	if !scope.Final {
		lamp.Text = sentences(lamp.Text, redealRemains)
	}
	return lamp
}

const redealRemains = "A redeal may still save the game."

// provedOfDeal says what the verdict on a stage's first position proves of the whole deal.
func provedOfDeal(scope game.Scope, opening search.Verdict) search.Verdict {
	if opening == search.Winnable || opening == search.Unwinnable && scope.Stage == 0 && scope.Final {
		return opening
	}
	return ""
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(strings.Fields(strings.Join(all, " ")), " ")
}
