package play

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// What Solve may spend. The memory is what a phone's browser will grant.
const (
	solveTime   = 20 * time.Second
	solveMemory = 256 << 20
)

// AboutHelp tells a player what the help does, and what it costs.
const AboutHelp = "A hint comes from a coach that sees only what you have seen. The lamp says whether the game can still be won, " +
	"and the review finds the move that lost it; each says so when it looks at hidden cards. " +
	"A game with any help, or an undo past a card that was hidden, is counted as aided."

func (s *Session) coach() game.Coach { return s.Table.Game().NewCoach() }

// settle finds out whether a deal that has just been lost could ever be won. That is no help, as it tells of no move.
func settle(ctx context.Context, s *Session, _ Command) (found Finding, _ error) {
	if analysis.Settle(ctx, s.coach(), s.Table); s.Table.Notes().Verdict == search.Unwinnable {
		found.Say = new(s.ending(s.View()))
	}
	return found, nil
}

func light(ctx context.Context, s *Session, _ Command) (Finding, error) {
	lamp := analysis.LightLamp(ctx, s.coach(), s.onShow())
	if s.shown != nil {
		s.Table.Learn(s.shown.Record())
	}
	lamp.Solution = nil
	return Finding{Lit: &litLamp{fingerprint(s.onShow()), lamp}}, nil
}

func explainLamp(ctx context.Context, s *Session, c Command) (found Finding, err error) {
	lamp := s.lamp()
	if lamp == nil || lamp.Light == Looking {
		found, err = light(ctx, s, c)
		lamp = &found.Lit.Lamp
	}
	found.Say = &Speech{Text: lamp.Text, Actions: s.takeBackOffer(*lamp)}
	if s.shown != nil {
		found.Say.Actions = s.timelineSpeech().Actions
	} else if lamp.Light == analysis.CanBeWon && s.Table.Position().Outcome() == game.Playing {
		found.Say.Actions = []Action{watchOffer()}
	}
	return found, err
}

func watchOffer() Action { return offer("Watch the solution", Watch).typed("solution") }

func review(ctx context.Context, s *Session, _ Command) (Finding, error) {
	found, err := analysis.ReviewGame(ctx, s.coach(), s.Table)
	if err != nil {
		return Finding{}, err
	}
	played := s.Table.MoveCount()
	line := Timeline{Title: "Review", Text: found.Summary, Paragraphs: found.Paragraphs(), At: played, Step: played}
	for _, stage := range found.Stages {
		stretch := Stretch{Text: stage.Text, From: stage.From, To: stage.To, Back: stage.Back, Losing: stage.LosingMove, Certain: stage.Certain, Why: stage.Why}
		if stage.Better != nil {
			stretch.Better = *stage.Better
		}
		line.Stretches = append(line.Stretches, stretch)
		// It opens in the stage that the summary tells of.
		if stage.LosingMove != nil && (found.Back == nil || stage.Back != nil && *stage.Back == *found.Back) {
			line.Step = *stage.LosingMove - 1
		}
	}
	if found.Back != nil && s.Table.Position().Outcome() != game.Won {
		if *found.Back < played {
			line.Actions = append(line.Actions, offer("Take me back", TakeBack).typed("back").primary())
		}
		line.Actions = append(line.Actions, watchOffer())
	}
	return Finding{Timeline: &line}, nil
}

// takeBack leaves the move that keeps the win on show.
func takeBack(ctx context.Context, s *Session, _ Command) (Finding, error) {
	back, err := analysis.WayBack(ctx, s.coach(), s.Table)
	switch {
	case err != nil:
		return Finding{}, err
	case back.At == s.Table.MoveCount():
		return Finding{Say: &Speech{Text: back.Text}}, nil
	}
	there := s.Table.PositionAt(back.At)
	speech := advise(there, back.Solution[0], sentences(back.Text, back.Why.Text, "This keeps the win: "+there.Describe(back.Solution[0])+"."))
	speech.point(back.Why)
	return Finding{Back: &back.At, Say: speech}, nil
}

func watch(ctx context.Context, s *Session, _ Command) (Finding, error) {
	back, err := analysis.WayBack(ctx, s.coach(), s.Table)
	if err != nil {
		return Finding{}, err
	}
	return s.solution(ctx, back.At, back.Solution, s.coach().Scope(s.Table.PositionAt(back.At)).Caveat), nil
}

// solution lays a win on the timeline. The caveat owns up to any hidden cards that it rests on.
func (s *Session) solution(ctx context.Context, at int, moves []string, caveat string) Finding {
	moves, decisions := analysis.Simplify(ctx, s.coach(), s.Table, at, moves)
	from := "From your position" // it stays on show at every step, where "here" would mislead
	if at < s.Table.MoveCount() {
		from = fmt.Sprintf("From before move %d", s.Table.MoveNumber(at+1))
	}
	text := fmt.Sprintf("%s, the win takes %s", from, Count(len(moves), "move"))
	if len(decisions) > 0 {
		text += ", with " + Count(len(decisions), "decision")
	}
	return Finding{Timeline: &Timeline{
		Title: "Solution", Text: sentences(text+".", caveat), At: at, Step: at, Line: moves, Decisions: decisions, Peeked: caveat != "",
		Actions: []Action{offer("Play from here", Join)},
	}}
}

func solve(ctx context.Context, s *Session, _ Command) (Finding, error) {
	t := s.Table
	limits := search.Limits{Time: solveTime, Memory: solveMemory, Threads: runtime.GOMAXPROCS(0)}
	result := t.Game().NewSolver().Solve(ctx, t.Position(), limits)
	if found, lost := s.bestOfALoss(ctx, result); lost {
		return found, nil
	}
	switch result.Verdict {
	case search.Winnable:
		var caveat string
		if s.coach().Scope(t.Position()).Hidden || slices.Contains(result.Moves, s.View().Dealer) {
			caveat = sentences("The solver saw every card, even those to come.", t.Position().MadeUp())
		}
		analysis.NoteWin(t, t.MoveCount(), result.Moves, caveat != "")
		return s.solution(ctx, t.MoveCount(), result.Moves, caveat), nil
	case search.Unwinnable:
		// Real cards might be redealt more kindly.
		if t.MoveCount() == 0 && t.Position().MadeUp() == "" {
			t.SetVerdict(search.Unwinnable)
		}
		return Finding{Say: &Speech{Title: "Cannot be won", Text: sentences("The solver tried every way, with every card in view.", t.Position().MadeUp())}}, nil
	}
	return Finding{Say: &Speech{
		Title: "Not known", Text: "The solver reached its limit with neither a win nor a proof. The patience solve command can search for longer.",
	}}, nil
}
