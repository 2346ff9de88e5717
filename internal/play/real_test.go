package play_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

// answerFrom names the card that a position has at each place asked for, through a state that has been to the page and back.
func (p *player) answerFrom(truth game.Position) {
	p.Helper()
	for view := truth.View(game.Aids{}); p.Asking(); {
		scene := p.Scene()
		c := view.Place(scene.Prompt.Marks[protocol.Choice][0]).Card
		if c.Valid() && !slices.Contains(scene.Picker.Cards, c) {
			p.Fatalf("%v is not on offer: %s", c, scene.Prompt)
		}
		p.do(protocol.Command{Do: protocol.Enter, Text: c.String()})
		text := must(json.Marshal(p.State))
		p.State = play.State{}
		must(0, json.Unmarshal(text, &p.State))
	}
}

func TestEveryRuleSetIsPlayedCardByCard(t *testing.T) {
	for _, g := range games.All() {
		about := g.About()
		for _, rules := range about.RuleSets {
			setup := game.Setup{Game: about.Name, Rules: rules.Name, Ranks: min(about.MaxRanks, 6), Deal: 7}
			numbered := must(record.New(g, setup))
			moves, _, err := must(g.NewPlayer("book")).PlayOut(t.Context(), numbered.Position())
			p := opening(t, "1.gaps.book.1", "")
			p.do(protocol.Command{Do: protocol.Deal, Name: protocol.RealDeal, Setup: setup})
			p.answerFrom(numbered.Position())
			for _, move := range must(moves, err) {
				must(0, numbered.Play(move))
				p.do(protocol.Command{Do: protocol.Play, Move: move, Sure: true})
				p.answerFrom(numbered.Position())
			}
			if !slices.Equal(p.View().Places, numbered.Position().View(game.Aids{}).Places) || p.Table.Aided() || !p.Table.Setup().Real {
				t.Errorf("%s, %s ends as\n%v", about.Name, rules.Name, p.Table.Record())
			}
		}
	}
}

func TestARedealIsPastedInAnyFormOrNotAtAll(t *testing.T) {
	const want = "redeal=--4C3H--2C4D3S--2H3C4S--3D2D4H"
	for text, fault := range map[string]string{
		"2S -- 4C 3H\n-- 2C 4D 3S\n-- 2H 3C 4S\n-- 3D 2D 4H":   "",
		"2♠,,4♣,3♥\r\n,2♣,4♦,3♠\r\n,2♥,3♣,4♠\r\n,3♦,2♦,4♥\r\n": "",
		"4c 3h\n2c 4d 3s\n2h 3c 4s\n3d 2d 4h":                  "",
		"4C 3H 2C 4D 3S 2H 3C 4S 3D 2D 4H":                     "",
		"4C 2C 4D 3S 2H 3C 4S 3D 2D 4H":                        "3♥ is missing",
		"4C 3H\n2C 4D 3S\n2H 3C 4S\n2D 4H":                     "3D is missing",
		"--4C3H--2C4D3S--2H3C4S--3D2D4H":                       "",
		"4C 3H\n2C 4D\n2H 3C 4S\n3D 2D 4H":                     "3S is missing",
		"4C 3H\n2C 4D\n2H 3C 4S":                               "line 2 stops before row 2, column 4",
		"2S 3S -- 3H\n-- 2C 4D 4C\n-- 2H 3C 4S\n-- 3D 2D 4H":   "row 1, column 2",
		"4C 3H 2C 4D 3S 2H 3C 4S 3D 2D 4H 4H":                  "no room for 4♥",
	} {
		p := newPlayer(t)
		p.do(protocol.Command{Do: protocol.Open, Text: "2S -- 4H 2H/4S -- 2D 2C/3S -- 3D 3H/4C 3C 4D --", Setup: game.Setup{Game: "gaps", Rules: "montana"}})
		p.do(protocol.Command{Do: protocol.Play, Move: "redeal", Sure: true})
		_, err := p.Do(protocol.Command{Do: protocol.Enter, Text: text})
		if fault == "" && (err != nil || p.Table.LastMove() != want) {
			t.Errorf("%q gives %q, %v", text, p.Table.LastMove(), err)
		} else if fault != "" && (err == nil || !strings.Contains(err.Error(), fault) || !p.Asking() || p.entered() != nil) {
			t.Errorf("%q gives %v, want %s", text, err, fault)
		}
	}
}

func TestAGapThatIsSkippedInAListIsNotPutLast(t *testing.T) {
	const most = "4C -- 3H 2C -- 4D 3S 2H 3C 4S 3D 2D "
	for text, want := range map[string]string{most + "4H": "", most + "4H --": "", most + "4H -- --": "redeal=4C--3H2C--4D3S2H3C4S3D2D4H----"} {
		p := newPlayer(t)
		p.do(protocol.Command{Do: protocol.Open, Text: "2S -- 4H 2H/4S -- 2D 2C/3S -- 3D 3H/4C 3C 4D --", Setup: game.Setup{Game: "gaps", Rules: "addiction"}})
		p.do(protocol.Command{Do: protocol.Play, Move: "redeal", Sure: true})
		_, err := p.Do(protocol.Command{Do: protocol.Enter, Text: text})
		if p.Table.LastMove() != want || want == "" && (err == nil || !strings.Contains(err.Error(), "a gap is missing")) {
			t.Errorf("%q gives %q, %v", text, p.Table.LastMove(), err)
		}
	}
}

func TestSolveSpeaksOfTheTableauInView(t *testing.T) {
	const lost = "4D 4H 5S 3H 4C\n3D 5D 3C 2D --\n2C 5C 5H 3S 2H\n4S -- 2S -- --"
	solve := func(name string, left int) *player {
		p := newPlayer(t)
		p.do(protocol.Command{Do: protocol.Open, Text: lost, Name: name, Setup: game.Setup{Game: "gaps", RedealsLeft: &left}})
		p.do(protocol.Command{Do: protocol.Solve})
		return p
	}
	p := solve("", 1)
	if scene := p.Scene(); !strings.Contains(scene.Prompt.Text, "a chance of") || len(scene.Track.Sheet) == 0 || p.Table.Metadata().Verdict != "" {
		t.Errorf("with a redeal left it says %q of\n%v", scene.Prompt, p.Table.Record())
	}
	p.do(protocol.Command{Do: protocol.ToRedeal})
	if !p.Asking() || !p.View().Stuck {
		t.Errorf("the line does not lead to the redeal:\n%v", p.Table.Record())
	}
	if said := solve("", 0).Scene().Prompt.Text; !strings.Contains(said, "14 of 16") {
		t.Errorf("with no redeal left it says %q", said)
	}
	if said := solve(protocol.ShuffledDeal, 1).Scene().Prompt.Text; !strings.Contains(said, "numbered shuffle") {
		t.Errorf("with a made-up shuffle it says %q", said)
	}
}

func TestSolveIsOfferedForRealCardsBesideTheLampAndTheWayBack(t *testing.T) {
	p := opening(t, gaps, "7H")
	p.do(protocol.Command{Do: protocol.Deal, Setup: game.Setup{Game: "gaps"}, Name: protocol.PySolDeal, Text: "1"})
	for range 2 {
		rest := p.Scene().Prompt
		if len(rest.Actions) != 3 || rest.Actions[0].Label != "Solve" || rest.Actions[2].Command.Do != protocol.Resume {
			t.Errorf("it says %+v", rest.Actions)
		}
		p.toggle("lamp")
	}
}
