package bridge_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/ui/bridge"
	"github.com/patience/patience/internal/ui/server"
)

type fields = map[string]any

type scene struct {
	Error, ID, Record, Said, Unsaved, Game string
	InTheWay, Shared, Help                 []string
	Moves                                  int
	Seconds                                float64
	Forked, CanUndo                        bool
	View                                   game.View
}

type page struct {
	*testing.T
	history bridge.History
}

func newPage(t *testing.T) page {
	history, err := server.OpenHistory(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return page{t, history}
}

func ask[Answer any](p page, op string, request fields) (answer Answer) {
	p.Helper()
	body, _ := json.Marshal(request)
	text := bridge.Answer(context.Background(), p.history, op, body)
	if err := json.Unmarshal(text, &answer); err != nil {
		p.Fatalf("%s gave %s: %v", op, text, err)
	}
	return answer
}

func (p page) do(op string, request fields) scene {
	p.Helper()
	s := ask[scene](p, op, request)
	if s.Error != "" {
		p.Fatalf("%s: %s", op, s.Error)
	}
	return s
}

func (p page) deal(game string) scene {
	return p.do("deal", fields{"setup": fields{"game": game, "deal": 1}})
}

func (p page) play(s scene, moves ...string) scene {
	p.Helper()
	for _, move := range moves {
		s = p.do("play", fields{"record": s.Record, "move": move})
	}
	return s
}

func (p page) win() scene {
	s := p.deal("cartwheel")
	return p.play(s, ask[struct{ Moves []string }](p, "solve", fields{"record": s.Record}).Moves...)
}

func (p page) stored() (count int) {
	_ = p.history.Each(func(record.Record) { count++ })
	return count
}

func TestAMoveIsSavedAndResumed(t *testing.T) {
	p := newPage(t)
	played := p.do("play", fields{"record": p.deal("gaps").Record, "move": "7H", "seconds": 2.5})
	resumed := p.do("resume", nil)
	if played.Said != "7♥ from row 4, column 11 to row 1, column 2" || resumed.ID != played.ID || resumed.Moves != 1 || resumed.Seconds != 2.5 {
		t.Errorf("played %q, and resumed:\n%s", played.Said, resumed.Record)
	}
	if other := p.do("resume", fields{"setup": fields{"game": "cartwheel"}}); other.Game != "cartwheel" || other.Moves != 0 {
		t.Errorf("the other game begins as:\n%s", other.Record)
	}
}

func TestAMoveSentTwiceIsOneGameAndTwoWaysAreTwo(t *testing.T) {
	p := newPage(t)
	dealt := p.deal("gaps")
	p.play(dealt, "7H")
	if again := p.play(dealt, "7H"); again.Forked || p.stored() != 1 {
		t.Errorf("a retry left %d games", p.stored())
	}
	if other := p.play(dealt, "4C"); !other.Forked || p.stored() != 2 {
		t.Errorf("another move left %d games", p.stored())
	}
}

func TestPlayGoesOnUnsaved(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	history, _ := server.OpenHistory(file)
	p := page{t, history}
	if s := p.play(p.deal("gaps"), "7H", "4C"); s.Moves != 2 || !strings.Contains(s.Unsaved, "not a folder") {
		t.Errorf("%d moves, unsaved %q", s.Moves, s.Unsaved)
	}
}

func TestARefusalPointsAtTheCardInTheWay(t *testing.T) {
	p := newPage(t)
	got := ask[scene](p, "attempt", fields{"record": p.deal("gaps").Record, "from": "r1c3", "to": "r1c2"})
	if got.Error != "the gap after 6♥ takes 7♥" || !slices.Equal(got.InTheWay, []string{"r4c11"}) {
		t.Errorf("got %q, pointing at %v", got.Error, got.InTheWay)
	}
}

func TestAidsCountOnlyInAGameThatHasThem(t *testing.T) {
	p := newPage(t)
	for name, want := range map[string][]string{"gaps": nil, "cartwheel": {"ledger", "warning"}} {
		got := p.do("note", fields{"record": p.deal(name).Record, "aids": game.Aids{Ledger: true, Warning: true}})
		if !slices.Equal(got.Help, want) || (got.View.Ledger != nil) != (want != nil) {
			t.Errorf("%s: help %v, ledger %v", name, got.Help, got.View.Ledger)
		}
	}
}

func TestALinkToAWinGivesNobodyElseTheWin(t *testing.T) {
	sender := newPage(t)
	won := sender.win()
	link := ask[struct{ Game string }](sender, "share", fields{"record": won.Record}).Game

	p := newPage(t)
	got := p.do("link", fields{"link": link})
	end := ask[game.View](p, "look", fields{"record": got.Record, "line": got.Shared})
	if got.Moves != 0 || end.Outcome != game.Won || !slices.Equal(got.Help, []string{"solution"}) {
		t.Errorf("the shared moves end %s, in:\n%s", end.Outcome, got.Record)
	}
	if counted := ask[struct{ Statistics []record.Statistics }](p, "statistics", nil).Statistics; len(counted) != 0 {
		t.Errorf("it counts as %+v", counted)
	}
}

func TestAPastedLinkNamesItsOwnGameAndRules(t *testing.T) {
	got := newPage(t).do("deal", fields{"setup": fields{"game": "gaps", "rules": "montana"}, "text": "https://example.com/#1.cartwheel.pack-first.3"})
	if !strings.Contains(got.Record, "game cartwheel\nrules pack-first\ndeal 3\n") {
		t.Errorf("it opened as:\n%s", got.Record)
	}
}

func TestLookingLeavesTheGameAsItIs(t *testing.T) {
	p := newPage(t)
	first := p.play(p.deal("gaps"), "7H")
	second := p.play(first, "4C")
	if got := ask[game.View](p, "look", fields{"record": second.Record, "at": 1}); !reflect.DeepEqual(got, first.View) {
		t.Error("the view after one move is not the one that was played")
	}
	story := ask[[]struct{ From, To string }](p, "story", fields{"record": second.Record, "at": 1, "line": []string{"5H"}})
	if len(story) != 2 || story[1].From != "r4c10" || story[1].To != "r3c3" {
		t.Errorf("the story is %v", story)
	}
	if got := p.do("reload", fields{"id": second.ID}); got.Record != second.Record {
		t.Errorf("the stored game is now:\n%s", got.Record)
	}
}

func TestAnExportImportsOnce(t *testing.T) {
	from, to := newPage(t), newPage(t)
	from.play(from.deal("gaps"), "7H")
	file := []byte(ask[struct{ Text string }](from, "export", nil).Text)
	for _, want := range []record.Imported{{Added: 1}, {Known: 1}} {
		if got := ask[record.Imported](to, "import", fields{"file": file}); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	p := newPage(t)
	record := p.deal("gaps").Record
	for _, c := range []struct {
		op      string
		request fields
		want    string
	}{
		{"shuffle", nil, `no operation called "shuffle"`},
		{"play", fields{"record": 7}, "cannot be read"},
		{"play", fields{"record": strings.Repeat(" ", 9<<20)}, "the limit is 8 MiB"},
		{"look", fields{"line": make([]string, 200_000)}, "the limit is 101000 values"},
		{"link", fields{"link": `"` + strings.Repeat(",", 200_000)}, "the limit is 128 KiB"},
		{"play", fields{"record": "patience 3\n"}, "later version"},
		{"undo", fields{"record": record}, "nothing to undo"},
		{"back", fields{"record": record, "at": 3}, "no move 3"},
		{"look", fields{"record": record, "at": -1}, "no move -1"},
		{"note", fields{"record": record, "help": "x\nresult won"}, "no help is called"},
		{"note", fields{"record": record, "line": []string{"7H\nresult won"}}, "not a"},
		{"link", fields{"link": "1.gaps"}, "cut short"},
		{"deal", fields{"setup": fields{"game": "gaps"}, "text": "2C 3C"}, "row"},
	} {
		if got := ask[scene](p, c.op, c.request).Error; !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.op, got, c.want)
		}
	}
}
