package think

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/timeline"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Solve may spend this much. The memory is what a phone's browser will grant.
const (
	solveTime   = 20 * time.Second
	solveMemory = 256 << 20
)

// watch shows a win from the last position that is known to have one.
func (r Request) watch(ctx context.Context) (Result, error) {
	back, err := analysis.WayBack(ctx, r.coach(), r.Table)
	if err != nil {
		return Result{}, err
	}
	caveat := r.coach().Scope(r.Table.PositionAt(back.At)).Caveat
	return r.solution(ctx, back.At, back.Solution, caveat), nil
}

// solution lays a win on the timeline. The caveat owns up to any hidden cards that it rests on.
func (r Request) solution(ctx context.Context, at int, moves []string, caveat string) Result {
	moves, decisions := analysis.Simplify(ctx, r.coach(), r.Table, at, moves)
	beforeMove := 0
	if at < r.Table.MoveCount() {
		beforeMove = r.Table.MoveNumber(at + 1)
	}
	return Result{Timeline: &timeline.Timeline{
		Title:     words.HeadingSolution,
		Text:      words.Paragraph(words.HelpSolution(beforeMove, len(moves), len(decisions)), caveat),
		At:        at,
		Step:      at,
		Line:      moves,
		Decisions: decisions,
		Peeked:    caveat != "",
		Actions:   []protocol.Action{joinOffer()},
	}}
}

func joinOffer() protocol.Action { return protocol.Offer(words.LabelPlayFromHere, protocol.Join) }

// solve searches the position in hand with every card in view.
func (r Request) solve(ctx context.Context) (Result, error) {
	t, now := r.Table, r.Table.Position()
	limits := search.Limits{Time: solveTime, Memory: solveMemory, Threads: runtime.GOMAXPROCS(0)}
	solved := t.Game().NewSolver().Solve(ctx, now, limits)
	scope := r.coach().Scope(now)

	// Real cards might be redealt more kindly than a shuffle that was made up for them.
	if solved.Verdict == search.Unwinnable && t.MoveCount() == 0 && now.MadeUp() == "" {
		t.SetVerdict(search.Unwinnable)
	}
	lostForGood := solved.Verdict == search.Unwinnable && scope.Final
	ender, hasEndings := t.Game().(game.Ender)
	switch {
	case solved.Stopped == game.NeedsPack:
		hint := protocol.Offer(words.LabelHint, protocol.Hint).AsPrimary()
		return saying(words.HeadingNotKnown, words.Paragraph(scope.Caveat, words.HelpHintsDoWithout), hint), nil
	case hasEndings && t.Setup().Layout != nil && (lostForGood || solved.Stopped == game.NeedsRedeal):
		return r.bestEnding(ender.BestEnding(ctx, now), lostForGood), nil
	case solved.Verdict == search.Unwinnable:
		return saying(words.HeadingCannotBeWon, words.Paragraph(words.HelpSolverTriedAll, now.MadeUp())), nil
	case solved.Verdict == search.Unknown:
		return saying(words.HeadingNotKnown, words.HelpSolverGaveUp), nil
	}
	var caveat string
	if scope.Hidden || slices.Contains(solved.Moves, now.View(game.Aids{}).Dealer) {
		caveat = words.Paragraph(words.HelpSolverSawAll, now.MadeUp())
	}
	analysis.NoteWin(t, t.MoveCount(), solved.Moves, caveat != "")
	return r.solution(ctx, t.MoveCount(), solved.Moves, caveat), nil
}

// bestEnding shows the best way through typed-in or real cards that cannot be won as they lie.
func (r Request) bestEnding(ending game.Ending, lostForGood bool) Result {
	heading := words.HeadingCannotBeWon
	var offers []protocol.Action
	if !lostForGood {
		heading = words.HeadingNeedsRedeal
		offers = append(offers, protocol.Offer(words.LabelEnterRedeal, protocol.ToRedeal).Typed("enter").AsPrimary())
	}
	if len(ending.Moves) == 0 {
		return saying(heading, ending.String(), offers...)
	}
	return Result{Timeline: &timeline.Timeline{
		Title:   heading,
		Text:    ending.String(),
		At:      r.Table.MoveCount(),
		Step:    r.Table.MoveCount(),
		Line:    ending.Moves,
		Actions: append(offers, joinOffer()),
	}}
}

func saying(heading, text string, offers ...protocol.Action) Result {
	return Result{Say: &protocol.Speech{Title: heading, Text: text, Actions: offers}}
}
