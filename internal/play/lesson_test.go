package play_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/ui/local"
	"github.com/patience/patience/internal/words"
)

func newcomer(t *testing.T, name string) *player {
	p := newPlayer(t)
	p.Preferences.Taught = ""
	p.do(protocol.Command{Do: protocol.Resume, Setup: game.Setup{Game: name}})
	return p
}

// followLesson takes the lesson's advice until the game is won, and returns all that was said.
func (p *player) followLesson() (said string) {
	p.Helper()
	for range 60 {
		prompt := p.Scene().Prompt
		said += prompt.Captioned().String() + "\n"
		switch {
		case p.View().Outcome == game.Won:
			return said
		case prompt.Arrows != nil:
			p.do(protocol.Command{Do: protocol.Tap, From: prompt.Arrows[0].From, To: prompt.Arrows[0].To})
		default:
			p.do(prompt.Actions[0].Command)
		}
	}
	p.Fatalf("the lesson does not end:\n%s", said)
	return said
}

func TestALessonIsSoonWonAndExplainsOurWords(t *testing.T) {
	for name, terms := range map[string][]string{
		"gaps":      {"gap takes", "any 2", "is a run", "dead", "A redeal", "decision", "the key", "Undo", "aided"},
		"cartwheel": {"The Hub", "the rim", "The Spokes", "The heap", "has a twin", "a king follows", "Spades", "ledger", "aided"},
	} {
		p := newcomer(t, name)
		said := p.followLesson()
		for _, term := range terms {
			if !strings.Contains(said, term) {
				t.Errorf("%q is not explained in\n%s", term, said)
			}
		}
		if scene := p.Scene(); scene.Moves > 22 || scene.Aided || p.Preferences.Taught != name+" " {
			t.Errorf("%s took %d moves; aided: %t; taught: %q", name, scene.Moves, scene.Aided, p.Preferences.Taught)
		}
		if stats := must(p.History.Statistics()); len(stats) > 0 || p.History.InHand("") != nil {
			t.Errorf("the lesson of %s is in the history: %+v", name, stats)
		}
		if p.take(p.Scene().Prompt, words.LabelMethod).Method == nil {
			t.Errorf("the lesson of %s does not lead to the method", name)
		}
		p.take(p.Scene().Prompt, words.LabelEasyDeal)
		if easy := p.Table.Game().Lesson().EasyDeal; p.Table.Setup().Identity() != easy.Identity() || p.History.InHand(name) == nil {
			t.Errorf("the lesson of %s leads to %+v", name, p.Table.Setup())
		}
	}
}

func TestALessonIsWonFromWhereverCarelessMovesLead(t *testing.T) {
	for _, name := range games.Names() {
		for stride := range 12 {
			p := newcomer(t, name)
			for i := 0; i < 2*stride && p.View().Outcome == game.Playing; i++ {
				legal := p.Table.Position().Legal()
				p.moves(legal[i*stride%len(legal)])
			}
			p.followLesson()
		}
	}
}

func TestALessonFollowsUndoAndKeepsItsAdviceAfterAWrongTap(t *testing.T) {
	p := newcomer(t, "cartwheel")
	first := p.Scene().Prompt
	if _, err := p.Do(protocol.Command{Do: protocol.Undo}); err == nil || p.Scene().CanUndo {
		t.Error("the opening can be undone")
	}
	refused, _ := p.Do(protocol.Command{Do: protocol.Tap, From: "rim1"})
	if refused.Say.Tone != protocol.Refusal || !slices.Equal(refused.Say.Arrows, first.Arrows) {
		t.Errorf("a wrong tap says %+v", refused.Say)
	}
	for _, back := range []protocol.Verb{protocol.Undo, protocol.Restart} {
		p.moves("turn")
		if p.Scene().Prompt.Title == first.Title {
			t.Error("the lesson stays on its first step")
		}
		if reply := p.send(back); reply.Say != nil || p.Scene().Prompt.Text != first.Text {
			t.Errorf("after %s it says %+v and %q", back, reply.Say, p.Scene().Prompt)
		}
	}
}

func TestALessonSaysAtOnceThatTheHubHasBothTwins(t *testing.T) {
	p := newcomer(t, "cartwheel")
	p.moves("3@hub turn turn heap@hub")
	if prompt := p.Scene().Prompt; !strings.Contains(prompt.Text, "both copies of 8♥") {
		t.Fatalf("it says %q", prompt)
	}
	p.take(p.Scene().Prompt, words.LabelTakeBack)
	if moves := p.Scene().Moves; moves != 3 {
		t.Errorf("it went back to move %d", moves)
	}
}

func TestALinkOpensItsDealAndALessonLeavesThatInHand(t *testing.T) {
	p := newPlayer(t)
	p.Preferences.Taught = ""
	p.do(protocol.Command{Do: protocol.Link, Text: "1.gaps.book.1"})
	offer := p.Scene().Prompt
	p.moves("7H")
	before := p.Table.Fingerprint()

	p.take(offer, words.LabelLesson)
	p.take(p.Scene().Prompt, words.LabelLessonSkip)
	p.send(protocol.Lesson)
	p.followLesson()
	if p.Table.Fingerprint() == before || p.History.InHand("").Fingerprint() != before {
		t.Fatal("the lesson has replaced the game in hand")
	}
	p.take(p.Scene().Prompt, words.LabelBackToGame)
	if p.Table.Fingerprint() != before || p.Table.Setup().Deal != 1 || p.Table.Aided() {
		t.Errorf("the game is now\n%s", p.Table.Record())
	}
}

// BenchmarkLateMove compares a late move of each lesson, which has many steps to go through, with the same move in a plain game.
func BenchmarkLateMove(b *testing.B) {
	for _, g := range games.All() {
		for _, name := range []string{"lesson", "game"} {
			b.Run(g.About().Name+"/"+name, func(b *testing.B) {
				s := &play.Session{History: must(local.OpenHistory(b.TempDir()))}
				must(s.Do(protocol.Command{Do: protocol.Resume, Setup: game.Setup{Game: g.About().Name}}))
				for range 14 {
					steps := g.Lesson().Steps(s.Table.Position())
					must(s.Do(protocol.Command{Do: protocol.Play, Move: steps[0].Move}))
				}
				if name == "game" {
					s.State = play.State{}
				}
				for b.Loop() {
					s.Table.Undo()
					must(s.Do(protocol.Command{Do: protocol.Redo}))
					s.Scene()
				}
			})
		}
	}
}

func TestALessonsArrowStaysWhileATwoIsAskedAbout(t *testing.T) {
	p, questions := newcomer(t, "gaps"), 0
	for arrows := p.Scene().Prompt.Arrows; arrows != nil && p.View().Outcome == game.Playing; arrows = p.Scene().Prompt.Arrows {
		if said := p.do(protocol.Command{Do: protocol.Tap, From: arrows[0].From}).Say; said != nil && said.Tone == protocol.Question {
			questions++
			if !slices.Equal(said.Arrows, arrows) {
				t.Errorf("%q has the arrows %v", said, said.Arrows)
			}
			p.do(protocol.Command{Do: protocol.Tap, From: arrows[0].From, To: arrows[0].To})
		}
	}
	if questions == 0 {
		t.Error("no 2 was asked about")
	}
}
