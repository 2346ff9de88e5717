package think

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/explain"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/timeline"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Solve may spend this much. The memory is what a phone's browser will grant.
const (
	solveTime   = 20 * time.Second
	solveMemory = 256 << 20
	endingNodes = 2_000_000 // to find the longest runs of a lost tableau
)

// watch shows a win from the last position that is known to have one.
func (r Request) watch(ctx context.Context) (Result, error) {
	back, err := analysis.WayBack(ctx, r.coach(), r.Table)
	if err != nil {
		return Result{}, err
	}
	return r.solution(ctx, back.At, back.Solution, back.Caveat != "", words.Caveat(back.Caveat)), nil
}

// solution lays a win on the timeline. If it peeked at hidden cards, the caveat owns up to that.
func (r Request) solution(ctx context.Context, at int, moves []string, peeked bool, caveat string) Result {
	moves, decisions := analysis.Simplify(ctx, r.coach(), r.Table, at, moves)
	beforeMove := 0
	if at < r.Table.MoveCount() {
		beforeMove = r.Table.MoveNumber(at + 1)
	}
	line := timeline.Timeline{
		Title:   words.HeadingSolution,
		Text:    words.Paragraph(words.HelpSolution(beforeMove, len(moves), len(decisions)), caveat),
		At:      at,
		Step:    at,
		Line:    moves,
		Peeked:  peeked,
		Actions: []protocol.Action{joinOffer()},
	}
	for _, decision := range decisions {
		shown, err := line.Seek(r.Table, decision.At).Show(r.Table)
		if err != nil {
			break
		}
		note := explain.Hint(shown.Position(), decision.Why, moves[decision.At-at:])
		line.Decisions = append(line.Decisions, timeline.Decision{At: decision.At, Note: note})
	}
	return Result{Timeline: &line}
}

func joinOffer() protocol.Action { return protocol.Offer(words.LabelPlayFromHere, protocol.Join) }

// solve searches the position in hand with every card in view.
func (r Request) solve(ctx context.Context) (Result, error) {
	t, now := r.Table, r.Table.Position()
	limits := search.Limits{Time: solveTime, Memory: solveMemory, Threads: runtime.GOMAXPROCS(0)}
	solved := t.Game().NewSolver().Solve(ctx, now, limits)
	scope := r.coach().Scope(now)
	shuffle := game.ShuffleOf(now)

	// Real cards might be redealt more kindly than a shuffle that was made up for them.
	if solved.Verdict == search.Unwinnable && t.MoveCount() == 0 && !shuffle.Invented {
		t.SetVerdict(search.Unwinnable)
	}
	lostForGood := solved.Verdict == search.Unwinnable && scope.Final
	ender, hasEndings := t.Game().(game.Ender)
	switch {
	case solved.Stopped == game.NeedsPack:
		hint := protocol.Offer(words.LabelHint, protocol.Hint).AsPrimary()
		return saying(words.HeadingNotKnown, words.Paragraph(words.Caveat(scope.Caveat), words.HelpHintsDoWithout), hint), nil
	case hasEndings && t.Setup().Layout != nil && (lostForGood || solved.Stopped == game.NeedsRedeal):
		ending := ender.BestEnding(ctx, now, r.Aim, search.Limits{Nodes: endingNodes, Memory: solveMemory})
		return r.bestEnding(ending, lostForGood), nil
	case solved.Verdict == search.Unwinnable:
		return saying(words.HeadingCannotBeWon, words.Paragraph(words.HelpSolverTriedAll, words.Shuffle(shuffle))), nil
	case solved.Verdict == search.Unknown:
		return saying(words.HeadingNotKnown, words.HelpSolverGaveUp), nil
	}
	peeked := scope.Hidden || slices.Contains(solved.Moves, now.View(game.Aids{}).DealMove)
	var caveat string
	if peeked {
		caveat = words.Paragraph(words.HelpSolverSawAll, words.Shuffle(shuffle))
	}
	analysis.NoteWin(t, t.MoveCount(), solved.Moves, peeked)
	return r.solution(ctx, t.MoveCount(), solved.Moves, peeked, caveat), nil
}

// bestEnding shows the best way through typed-in or real cards that cannot be won as they lie.
func (r Request) bestEnding(ending finding.Ending, lostForGood bool) Result {
	heading := words.HeadingCannotBeWon
	var offers []protocol.Action
	if !lostForGood {
		heading = words.HeadingNeedsRedeal
		offers = append(offers, protocol.Offer(words.LabelEnterRedeal, protocol.ToRedeal).Typed("enter").AsPrimary())
	}
	if len(ending.Moves) == 0 {
		return saying(heading, words.Ending(ending), offers...)
	}
	return Result{Timeline: &timeline.Timeline{
		Title:   heading,
		Text:    words.Ending(ending),
		At:      r.Table.MoveCount(),
		Step:    r.Table.MoveCount(),
		Line:    ending.Moves,
		Actions: append(offers, joinOffer()),
	}}
}

func saying(heading, text string, offers ...protocol.Action) Result {
	return Result{Say: &protocol.Speech{Title: heading, Text: text, Actions: offers}}
}
