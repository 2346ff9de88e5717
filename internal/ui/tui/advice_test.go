package tui

import (
	"fmt"
	"slices"
	"testing"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

func (p *player) usedHelp(kinds ...record.Help) {
	p.Helper()
	if got := p.saved().Help; !slices.Equal(got, kinds) {
		p.Fatalf("the help saved is %v, want %v", got, kinds)
	}
}

// thrownAway returns a small game that could have been won, and has been lost.
func thrownAway(t *testing.T) *record.Table {
	t.Helper()
	for deal := range uint32(100) {
		dealt := tableOf(t, "gaps", "basic", 6, deal+1)
		playUntil(t, dealt, func(view game.View) bool { return view.Outcome != game.Playing })
		if lamp := analysis.LightLamp(t.Context(), dealt.Game().NewCoach(), dealt); lamp.Light == finding.NoLonger {
			return dealt
		}
	}
	t.Fatal("no deal was thrown away")
	return nil
}

func TestFollowingHintsWins(t *testing.T) {
	dealt, _ := winnable(t, "gaps", 6)
	p := sit(t, dealt)
	p.keys("h")
	p.sees("Not every move here", "h where?")
	p.keys("h h")
	p.sees("Hint: ", "h play it", "aided")
	p.usedHelp(record.HelpHint)
	p.hasPlayed()
	for range 400 {
		if !p.won() {
			p.keys("h")
		}
	}
	p.sees("You have won", "with help")
}

func TestAStaleAnswerIsDroppedAndCostsNothing(t *testing.T) {
	dealt, moves := winnable(t, "gaps", 6)
	p := sit(t, dealt)
	p.slow = true
	p.keys("l h")
	p.sees("Thinking", "looking")
	answers := []later{p.jobs[0]().(later), p.jobs[1]().(later)}
	p.do(protocol.Command{Do: protocol.Play, Move: moves[0]})
	for _, answer := range answers {
		p.send(answer)
	}
	p.hasPlayed(moves[0])
	p.seesNo("Hint")
	p.seesNo("can be won")
	p.usedHelp()
}

func TestAMoveCancelsTheLamp(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.slow = true
	p.keys("l")
	cancelled, job := false, p.lampSearch
	job.cancel = func() { cancelled = true }
	p.keys("1")
	p.hasPlayed("7H")
	if !cancelled || p.lampSearch == nil || p.lampSearch == job {
		t.Error("the lamp did not start again for the new position")
	}
}

func TestLampDoesNotGiveUpAGameWithARedealLeft(t *testing.T) {
	p := sit(t, tableOf(t, "gaps", "book", 13, 79))
	p.keys("l")
	p.sees("× lost without a redeal")
	p = sit(t, tableOf(t, "gaps", "one-deal", 13, 79))
	p.keys("l")
	p.sees("× could never be won")
}

func TestLampReviewAndTakeMeBack(t *testing.T) {
	p := sit(t, thrownAway(t))
	lost := p.session.Table.Moves()
	p.keys("l")
	p.sees("× can no longer be won")
	p.keys("v")
	p.sees("Review", "loses:", "W why?", "w watch the solution", "esc close")
	p.clickText("take me back")
	p.sees("● can be won", "You are back")
	p.usedHelp(record.HelpLamp, record.HelpReview)
	if back := p.saved(); len(back.Moves) >= len(lost) || !slices.Equal(append(back.Moves, back.Undone...), lost) {
		t.Errorf("after going back the game is %v, then %v", back.Moves, back.Undone)
	}
}

func TestWatchingLeavesTheGameAloneUntilThePlayerJoins(t *testing.T) {
	p := sit(t, thrownAway(t))
	lost := p.session.Table.Moves()
	p.keys("w")
	p.wait(2)
	first := p.scene.Track.First
	p.sees("Solution", fmt.Sprintf("Move %d of", first+1), "space run")
	p.keys("space")
	p.wait(2)
	p.keys("left")
	p.wait(2)
	p.sees(fmt.Sprintf("Move %d of", first+2), "space run")
	p.keys("space")
	p.wait(200)
	if !p.won() {
		t.Fatalf("the solution did not win:\n%s", p.screen())
	}
	p.keys("esc")
	p.sees("No moves left")
	p.hasPlayed(lost...)
	p.usedHelp(record.HelpSolution)

	p.keys("w right enter")
	joined := p.saved()
	if end := tableOf(t, "gaps", "basic", 6, joined.Deal, append(joined.Moves, joined.Plan...)...); end.Position().Outcome() != game.Won {
		t.Errorf("the plan %v does not win after %v", joined.Plan, joined.Moves)
	}
}

func TestTheWarningStopsASecondCopyOnlyIfAskedFor(t *testing.T) {
	ruinous := func(m game.Move) bool { return m.Confirm != "" }
	dealt := playUntil(t, wheelDeal(t), func(view game.View) bool { return slices.ContainsFunc(view.Moves, ruinous) })
	before, moves := dealt.Moves(), dealt.Position().View(game.Aids{Warning: true}).Moves
	move := moves[slices.IndexFunc(moves, ruinous)]

	p := sit(t, dealt.Clone())
	p.drag(p.at(move.From), p.at(move.To))
	p.hasPlayed(append(before, move.Move)...)
	p.usedHelp()

	p = sit(t, dealt)
	p.keys("o up space esc")
	p.drag(p.at(move.From), p.at(move.To))
	p.sees("already on the Hub", "y yes")
	p.hasPlayed(before...)
	p.usedHelp(record.HelpWarning)
}

func TestAHintPointsAtItsMoveAndPlaysOnRequest(t *testing.T) {
	dealt, _ := winnable(t, "gaps", 6)
	p := sit(t, dealt)
	p.keys("h h h right")
	move := p.offer(p.speech().Actions[0].Command.Move)
	if looks := p.looks(); looks[move.From].mark != markHint || looks[move.To].mark != markHint {
		t.Errorf("%s is not marked:\n%s", move.Move, p.screen())
	}
	p.clickText("play it")
	p.hasPlayed(move.Move)
	p.seesNo("Hint")
}
