package play_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

const teachable = "1.gaps.book.1.r9"

func TestAHintAtADecisionComesInSteps(t *testing.T) {
	p := opening(t, teachable, "")
	alert := *p.send(protocol.PlayOn).Say
	if again := p.send(protocol.Hint).Say; alert.Marks != nil || !strings.HasSuffix(alert.Text, again.Text) || !strings.Contains(again.Text, "decision") {
		t.Fatalf("playing on stopped with %+v, and the hint there is %+v", alert, again)
	}
	clue := *p.take(alert, "Where?").Say
	if len(clue.Marks[protocol.Awaited]) == 0 || clue.Marks[protocol.Advised] != nil {
		t.Fatalf("the clue is %+v", clue)
	}
	answer := *p.take(clue, "Show the move").Say
	if !strings.Contains(answer.Text, "In this win") || len(answer.Marks[protocol.Advised]) != 2 {
		t.Fatalf("the answer is %+v", answer)
	}
	p.Scripted = true
	if p.send(protocol.Hint).Say.Text != answer.Text {
		t.Error("a script was kept waiting for the answer")
	}
	all := p.take(answer, "All moves").Say
	for _, move := range p.View().Moves {
		if !strings.Contains(all.Text, move.Label) {
			t.Errorf("%s is missing from %q", move.Label, all.Text)
		}
	}
}

func TestPlayingOnWinsAndIsHelp(t *testing.T) {
	p := opening(t, teachable, "")
	for stops := 0; !p.send(protocol.PlayOn).Won; stops++ {
		if stops > 20 {
			t.Fatalf("%d moves are played", p.Table.MoveCount())
		}
	}
	if !p.Table.Metadata().Result.Aided {
		t.Error("the win is unaided")
	}
}

func TestFinishingIsNotHelp(t *testing.T) {
	p := opening(t, teachable, "")
	if _, err := p.Do(protocol.Command{Do: protocol.Finish}); err == nil || p.Table.MoveCount() > 0 {
		t.Fatal("a game was finished from its deal")
	}
	p.do(protocol.Command{Do: protocol.Open, Sure: true, Setup: game.Setup{Game: "gaps"}, Text: "2C 3C -- 4C 5C\n2H 3H 4H -- 5H\n2S 3S 4S 5S --\n2D -- 3D 4D 5D"})
	if reply := p.take(p.Scene().Prompt, "Finish"); !reply.Won || p.Table.Metadata().Result != (record.Result{Outcome: game.Won, Moves: 6}) {
		t.Errorf("%+v left\n%s", reply, p.Table.Record())
	}
}

func TestTheKeyStaysOnShowWhileItIsObeyed(t *testing.T) {
	p := opening(t, teachable, "")
	first := *p.send(protocol.Key).Say
	second, whole := p.take(first, "Next line").Say, p.take(first, "Whole key").Say
	if lines := strings.Split(whole.Text, "\n"); !strings.HasPrefix(first.Text, lines[0]) || second.Text != lines[1] || !p.Table.Aided() {
		t.Fatalf("%q and %q begin %q", first.Text, second.Text, whole.Text)
	}
	p.send(protocol.PlayOn)
	if rest := p.Scene().Prompt; rest.Title != "Key" || rest.Marks == nil || !strings.Contains(strings.ReplaceAll(whole.Text, "\n", " "), strings.SplitAfter(rest.Text, ".")[0]) {
		t.Fatalf("the table says %+v", rest)
	}
	left := slices.ContainsFunc(p.Table.Position().Legal(), func(move string) bool {
		p.do(protocol.Command{Do: protocol.Play, Move: move, Sure: true})
		defer p.send(protocol.Undo)
		return strings.Contains(p.Scene().Prompt.Text, "not in the key")
	})
	p.take(p.Scene().Prompt, "Put it away")
	if !left || p.Scene().Prompt.Title != "" {
		t.Errorf("a move left the key: %t; and once it is hidden, the table says %+v", left, p.Scene().Prompt)
	}
}

func TestHearingThatThereIsNoKeyIsHelp(t *testing.T) {
	for _, command := range []protocol.Verb{protocol.Key, protocol.PlayOn} {
		p := opening(t, "1.gaps.book.1.r5", "4C 2S@3")
		if said := p.send(command).Say; !strings.Contains(said.Text, "key") || !p.Table.Aided() {
			t.Errorf("%s said %+v", command, said)
		}
	}
}

func TestASolutionIsSplitAtItsDecisions(t *testing.T) {
	p := opening(t, teachable, "")
	p.send(protocol.Watch)
	decisions := p.Scene().Track.Decisions
	for _, at := range slices.DeleteFunc(slices.Clone(decisions), func(at int) bool { return at == 0 }) {
		said := p.take(p.Scene().Prompt, "Next decision").Said
		if scene := p.Scene(); scene.Track.Step != at || !strings.HasPrefix(scene.Prompt.Text, "In this win") || !strings.HasSuffix(said, scene.Prompt.Text) {
			t.Fatalf("at step %d of %v: %+v", scene.Track.Step, decisions, scene.Prompt)
		}
	}
	p.take(p.Scene().Prompt, "Play from here")
	if len(decisions) < 2 || !strings.Contains(p.send(protocol.Hint).Say.Text, "decision") {
		t.Errorf("hints do not see the last of the decisions %v", decisions)
	}
}

func TestAReviewAndItsWayBackSayWhy(t *testing.T) {
	p := opening(t, "1.gaps.one-deal.1.r5", "4C 2S@3")
	p.send(protocol.Review)
	review := p.Scene().Prompt
	back := p.take(review, "Take me back").Say
	if !strings.Contains(review.Text, "After it, no card can move.") || !strings.Contains(back.Text, "In the win, ") || p.Table.MoveCount() != 1 {
		t.Errorf("%q, and then %q", review.Text, back.Text)
	}
}

func TestARedealsChanceSaysWhoseItIs(t *testing.T) {
	if text := opening(t, "1.gaps.montana.4.r6", "").send(protocol.Choices).Say.Text; !strings.Contains(text, "% for you alone, by the method, and ") {
		t.Error(text)
	}
}
