package play_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/record"
)

const teachable = "1.gaps.book.1.r9"

func TestAHintAtADecisionComesInSteps(t *testing.T) {
	p := opening(t, teachable, "")
	alert := *p.send(play.PlayOn).Say
	if again := p.send(play.Hint).Say; alert.Marks != nil || !strings.HasSuffix(alert.Text, again.Text) || !strings.Contains(again.Text, "decision") {
		t.Fatalf("playing on stopped with %+v, and the hint there is %+v", alert, again)
	}
	clue := *p.take(alert, "Where?").Say
	if len(clue.Marks[play.Awaited]) == 0 || clue.Marks[play.Advised] != nil {
		t.Fatalf("the clue is %+v", clue)
	}
	answer := *p.take(clue, "Show the move").Say
	if !strings.Contains(answer.Text, "In this win") || len(answer.Marks[play.Advised]) != 2 {
		t.Fatalf("the answer is %+v", answer)
	}
	if p.Scripted = true; p.send(play.Hint).Say.Text != answer.Text {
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
	for stops := 0; !p.send(play.PlayOn).Won; stops++ {
		if stops > 20 {
			t.Fatalf("%d moves are played", p.Table.MoveCount())
		}
	}
	if !p.Table.Notes().Result.Aided {
		t.Error("the win is unaided")
	}
}

func TestFinishingIsNotHelp(t *testing.T) {
	p := opening(t, teachable, "")
	if _, err := p.Do(play.Command{Do: play.Finish}); err == nil || p.Table.MoveCount() > 0 {
		t.Fatal("a game was finished from its deal")
	}
	p.do(play.Command{Do: play.Open, Sure: true, Setup: game.Setup{Game: "gaps"}, Text: "2C 3C -- 4C 5C\n2H 3H 4H -- 5H\n2S 3S 4S 5S --\n2D -- 3D 4D 5D"})
	if reply := p.take(p.Scene().Rest, "Finish"); !reply.Won || p.Table.Notes().Result != (record.Result{Outcome: game.Won, Moves: 6}) {
		t.Errorf("%+v left\n%s", reply, p.Table.Record())
	}
}

func TestTheKeyStaysOnShowWhileItIsObeyed(t *testing.T) {
	p := opening(t, teachable, "")
	first := *p.send(play.Key).Say
	second, whole := p.take(first, "Next line").Say, p.take(first, "Whole key").Say
	if lines := strings.Split(whole.Text, "\n"); !strings.HasPrefix(first.Text, lines[0]) || second.Text != lines[1] || !p.Table.Aided() {
		t.Fatalf("%q and %q begin %q", first.Text, second.Text, whole.Text)
	}
	p.send(play.PlayOn)
	if rest := p.Scene().Rest; rest.Title != "Key" || rest.Marks == nil || !strings.Contains(strings.ReplaceAll(whole.Text, "\n", " "), strings.SplitAfter(rest.Text, ".")[0]) {
		t.Fatalf("the table says %+v", rest)
	}
	left := slices.ContainsFunc(p.Table.Position().Legal(), func(move string) bool {
		p.moves(move)
		defer p.send(play.Undo)
		return strings.Contains(p.Scene().Rest.Text, "not in the key")
	})
	if p.take(p.Scene().Rest, "Put it away"); !left || p.Scene().Rest.Title != "" {
		t.Errorf("a move left the key: %t; and once it is hidden, the table says %+v", left, p.Scene().Rest)
	}
}

func TestHearingThatThereIsNoKeyIsHelp(t *testing.T) {
	for _, command := range []string{play.Key, play.PlayOn} {
		p := opening(t, "1.gaps.book.1.r5", "4C 2S@3")
		if said := p.send(command).Say; !strings.Contains(said.Text, "key") || !p.Table.Aided() {
			t.Errorf("%s said %+v", command, said)
		}
	}
}

func TestASolutionIsSplitAtItsDecisions(t *testing.T) {
	p := opening(t, teachable, "")
	p.send(play.Watch)
	decisions := p.Scene().Track.Decisions
	for _, at := range slices.DeleteFunc(slices.Clone(decisions), func(at int) bool { return at == 0 }) {
		said := p.take(p.Scene().Rest, "Next decision").Said
		if scene := p.Scene(); scene.Track.Step != at || !strings.HasPrefix(scene.Rest.Text, "In this win") || !strings.HasSuffix(said, scene.Rest.Text) {
			t.Fatalf("at step %d of %v: %+v", scene.Track.Step, decisions, scene.Rest)
		}
	}
	if p.take(p.Scene().Rest, "Play from here"); len(decisions) < 2 || !strings.Contains(p.send(play.Hint).Say.Text, "decision") {
		t.Errorf("hints do not see the last of the decisions %v", decisions)
	}
}

func TestAReviewAndItsWayBackSayWhy(t *testing.T) {
	p := opening(t, "1.gaps.one-deal.1.r5", "4C 2S@3")
	p.send(play.Review)
	review := p.Scene().Rest
	back := p.take(review, "Take me back").Say
	if !strings.Contains(review.Text, "In the win, ") || !strings.Contains(back.Text, "In the win, ") || p.Table.MoveCount() != 1 {
		t.Errorf("%q, and then %q", review.Text, back.Text)
	}
}

// A hint gives the chance of the next tableau alone, so a higher figure must say what it counts.
func TestARedealsChanceSaysWhenItCountsLaterOnes(t *testing.T) {
	if text := opening(t, "1.gaps.montana.4.r6", "").send(play.Choices).Say.Text; !strings.Contains(text, "% over the 2 redeals left") {
		t.Error(text)
	}
}
