package play_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
)

// maxCaptionWords is the most that a sentence of a caption may have. Most have about fifteen.
const maxCaptionWords = 21

var jargon = regexp.MustCompile(`(?i)\b(tableau|holds?|key|decisions?|aided|(row|column|place) \d+)\b`)

// checkCaption requires one or two short sentences in plain words. They name every card that is marked as waiting or awaited, and no unmarked card of a grid.
func (p *player) checkCaption(speech protocol.Speech) {
	p.Helper()
	caption, view := speech.Caption, p.Scene().View
	sentences := strings.Split(caption, ". ")
	isIllSized := func(sentence string) bool {
		count := len(strings.Fields(sentence))
		return count < 3 || count > maxCaptionWords
	}
	if len(sentences) > 2 || slices.ContainsFunc(sentences, isIllSized) || jargon.MatchString(caption+" "+speech.Footnote) {
		p.Errorf("%v: the caption is %q, with the footnote %q", p.Scene().Title, caption, speech.Footnote)
	}
	caption += " " + speech.Footnote
	for _, id := range slices.Concat(speech.Marks[protocol.Waits], speech.Marks[protocol.Awaited]) {
		place := view.Place(id)
		if place.Card != card.None && !strings.Contains(caption, place.Card.Symbol()) {
			p.Errorf("%v: %q does not name the marked %v", p.Scene().Title, caption, place.Card)
		}
	}
	marked := slices.Concat(slices.Collect(maps.Values(speech.Marks))...)
	for _, place := range view.Places {
		isNamed := place.Card != card.None && strings.Contains(caption, place.Card.Symbol())
		if place.Kind == game.Cell && isNamed && !slices.Contains(marked, place.ID) {
			p.Errorf("%v: %q names the unmarked %v", p.Scene().Title, caption, place.Card)
		}
	}
}

// checkChain requires that the cards which a caption numbers can move in that order. It stops at a 2 that has a choice of rows.
func (p *player) checkChain(speech protocol.Speech) {
	p.Helper()
	now := p.Table.Position()
	for _, from := range speech.Order {
		moves, err := now.Attempt(from, "")
		if err != nil {
			p.Fatalf("%v: in %q, %s cannot move: %v", p.Scene().Title, speech.Caption, from, err)
		}
		if len(moves) > 1 {
			return
		}
		now = must(now.Play(moves[0].Move)).After
	}
}

// watchWhy takes a speech's "Why?", and returns its scenes and the reply that ends it. The game must be as it was.
func (p *player) watchWhy(speech protocol.Speech) (scenes []protocol.Scene, end protocol.Reply) {
	p.Helper()
	record, cards := p.Table.Record().String(), p.Scene().View.Places
	p.take(speech, "Why?")
	for scene := p.Scene(); scene.Next != nil; scene = p.Scene() {
		scenes = append(scenes, scene)
		end = p.do(scene.Next.Command)
	}
	if p.Table.Record().String() != record || !slices.Equal(p.Scene().View.Places, cards) {
		p.Fatalf("the game has changed from\n%s\nto\n%s", record, p.Table.Record())
	}
	return scenes, end
}

func (p *player) hint() protocol.Speech {
	p.Helper()
	return *p.do(protocol.Command{Do: protocol.Hint, At: protocol.HintAnswer}).Say
}

func arrowsOf(speech protocol.Speech, kind protocol.ArrowKind) []protocol.Arrow {
	return slices.DeleteFunc(slices.Clone(speech.Arrows), func(a protocol.Arrow) bool { return a.Kind != kind })
}

func TestEveryHintIsDrawnAndCaptionedAndItsWhyShowsNoHiddenCard(t *testing.T) {
	for _, link := range []string{teachable, "1.gaps.book.2.r7", "1.gaps.montana.4.r6", "1.cartwheel.book.1"} {
		p, answered := opening(t, link, ""), 0
		for p.Table.MoveCount() < 15 && p.Table.Position().Outcome() == game.Playing {
			hint, view := p.hint(), p.Scene().View
			p.checkCaption(hint)
			p.checkChain(hint)
			move := view.Offered(hint.Actions[0].Command.Move)
			if move.From != "" && !slices.Equal(hint.Arrows, []protocol.Arrow{{From: move.From, To: move.To, Kind: protocol.RightMove}}) {
				t.Errorf("%s: the arrows of %s are %v", link, move.Move, hint.Arrows)
			}
			if protocol.Offers(hint.Actions, protocol.Why) {
				answered++
				scenes, end := p.watchWhy(hint)
				for _, scene := range scenes {
					if scene.View.Place("pack").Count != view.Place("pack").Count || !slices.Equal(redealsLeft(scene.View), redealsLeft(view)) {
						t.Fatalf("%s: %q shows a hidden card", link, scene.Prompt.Text)
					}
				}
				if fmt.Sprint(*end.Say) != fmt.Sprint(hint) {
					t.Errorf("%s: the hint %+v came back as %+v", link, hint, end.Say)
				}
			}
			p.take(hint, "Play it")
		}
		if answered < 3 {
			t.Errorf("%s: only %d hints had a Why", link, answered)
		}
	}
}

func redealsLeft(view game.View) []game.Counter {
	return slices.DeleteFunc(slices.Clone(view.Counters), func(c game.Counter) bool { return c.Label != "Redeals left" })
}

func TestWhyPlaysTheWrongWayAndThenTheRightWay(t *testing.T) {
	p := opening(t, "1.gaps.one-deal.1.r5", "4C")
	hint, start := p.hint(), p.Scene().View.Places
	scenes, _ := p.watchWhy(hint)
	right := slices.IndexFunc(scenes, func(s protocol.Scene) bool { return s.Prompt.Title == "Like this" })
	if right != 2 || scenes[0].Prompt.Title != "Not like this" || len(arrowsOf(scenes[0].Prompt, protocol.WrongMove)) != 1 {
		t.Fatalf("the right way begins at scene %d, after %+v", right, scenes[0].Prompt)
	}
	if slices.Equal(scenes[1].View.Places, start) || !slices.Equal(scenes[right].View.Places, start) {
		t.Error("the wrong move was not made, or not taken back")
	}
	if !slices.Equal(scenes[right].Prompt.Arrows, hint.Arrows) {
		t.Errorf("the right way begins with %v, and the hint with %v", scenes[right].Prompt.Arrows, hint.Arrows)
	}
}

func TestAnyCommandPutsTheCardsBack(t *testing.T) {
	p := opening(t, teachable, "")
	p.send(protocol.PlayOn)
	hint, played := p.hint(), p.Table.MoveCount()
	p.take(hint, "Why?")
	p.send(protocol.Advance)
	if said := p.do(protocol.Command{Do: protocol.Tap, From: hint.Arrows[0].From}).Say; p.Scene().Next != nil || p.Table.MoveCount() != played || said.Caption != hint.Caption {
		t.Fatalf("a tap left %d moves, and %+v", p.Table.MoveCount(), said)
	}
	p.take(hint, "Why?")
	p.send(protocol.Undo)
	if p.Scene().Next != nil || p.Table.MoveCount() != played-1 {
		t.Fatalf("an undo left %d moves", p.Table.MoveCount())
	}
	if _, err := p.Do(hint.Actions[1].Command); err == nil {
		t.Error("the Why of another position was played")
	}
}

func TestTheKeyWarnsBeforeItIsBrokenAndOffersTheWayBack(t *testing.T) {
	p := opening(t, teachable, "")
	p.send(protocol.PlayOn)
	p.send(protocol.Key)
	moves, played := p.Scene().View.Moves, p.Table.MoveCount()
	breaking := moves[slices.IndexFunc(moves, func(m game.Move) bool { return m.Confirm != "" })]
	warning := *p.moves(breaking.Move).Say
	p.checkCaption(warning)
	if p.Table.MoveCount() != played || warning.Tone != protocol.Question || arrowsOf(warning, protocol.WrongMove)[0].From != breaking.From {
		t.Fatalf("%s was met with %+v", breaking.Move, warning)
	}
	if _, end := p.watchWhy(warning); end.Say.Tone != protocol.Question {
		t.Errorf("the question came back as %+v", end.Say)
	}
	p.take(warning, "Play anyway")
	if next := p.Scene().View.Moves[0]; next.From != "" {
		p.moves(next.Move)
	}
	if p.Table.MoveCount() != played+2 {
		t.Fatalf("%d moves are played", p.Table.MoveCount())
	}
	p.take(p.Scene().Prompt, "Back to the key")
	if p.Table.MoveCount() != played || p.Scene().Prompt.Title != "Key" {
		t.Errorf("the way back led to move %d, and %+v", p.Table.MoveCount(), p.Scene().Prompt)
	}
	p.send(protocol.HideKey)
	if p.moves(breaking.Move).Move == nil {
		t.Error("a key that was put away still warns")
	}
}

func TestAReviewOpensOnTheTurningPointWithItsReason(t *testing.T) {
	for _, lamp := range []bool{false, true} {
		p := opening(t, "1.gaps.book.4", "")
		if lamp {
			p.toggle("lamp")
		}
		p.moves("TS 3D 8S KS 2C@1 4H JC KH 4C")
		p.send(protocol.Review)
		scene := p.Scene()
		p.checkCaption(scene.Prompt)
		const want = "4♣ was the mistake: it moves away before 5♣ can follow it. Play 5♣ instead."
		if !scene.Track.Blunder || len(scene.Prompt.Arrows) != 2 || scene.Prompt.Caption != want {
			t.Fatalf("with the lamp %t: %+v", lamp, scene.Prompt)
		}
		p.watchWhy(scene.Prompt)
		p.do(protocol.Command{Do: protocol.Step, At: 0})
		p.take(p.Scene().Prompt, "Turning point")
		if p.Scene().Prompt.Caption != scene.Prompt.Caption {
			t.Errorf("the turning point now says %+v", p.Scene().Prompt)
		}
	}
}

func TestAReviewReadsInTheOrderOfPlay(t *testing.T) {
	p := opening(t, "1.gaps.book.4.r6", "4S 2H@4 4C 3D 2C@3 5C 6S 6D 2S@1 5S 5D 3S 3H 6C 2H@2 2S@4 2D@1 3H 3S 3D redeal 6S 4D 5H 5C 3C")
	p.send(protocol.Review)
	stages := len(p.Scene().Track.Stretches)
	if text := p.Scene().Prompt.Text; stages < 2 || !regexp.MustCompile("The first layout .*The layout after the redeal ").MatchString(text) {
		t.Fatalf("%d stages: %s", stages, text)
	}
	p.do(protocol.Command{Do: protocol.Step, At: 0})
	for stage := 1; stage <= stages; stage++ {
		if p.Scene().Prompt.Actions[0].Label == "Turning point" {
			p.take(p.Scene().Prompt, "Turning point")
		}
		prompt := p.Scene().Prompt
		p.checkCaption(prompt)
		if want := fmt.Sprintf("Review, %d of %d", stage, stages); prompt.Title != want {
			t.Fatalf("%q is not %q", prompt.Title, want)
		}
		p.take(prompt, "Next finding")
	}
}
