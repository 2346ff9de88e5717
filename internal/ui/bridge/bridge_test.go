package bridge_test

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/ui/bridge"
	"github.com/patience/patience/internal/ui/local"
)

type fields = map[string]any

type scene struct {
	protocol.Scene
	Error, Record string
	State         json.RawMessage
	Reply         protocol.Reply
	Notices       []protocol.Notice
}

type page struct {
	*testing.T
	history play.History
}

func newPage(t *testing.T) page {
	history, err := local.OpenHistory(t.TempDir())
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
	return p.do("deal", fields{"setup": fields{"game": game}, "name": "1"})
}

func (p page) play(s scene, moves ...string) scene {
	p.Helper()
	for _, move := range moves {
		s = p.do("play", fields{"record": s.Record, "move": move})
	}
	return s
}

func (p page) stored() (count int) {
	_ = p.history.Each(func(record.Record) { count++ })
	return count
}

func TestAMoveIsSavedAndResumed(t *testing.T) {
	p := newPage(t)
	played := p.do("play", fields{"record": p.play(p.deal("gaps"), "4C").Record, "move": "7H", "seconds": 2.5})
	resumed := p.do("resume", nil)
	if played.Reply.Said != "7♥ from row 4, column 11 to row 1, column 2." || resumed.ID != played.ID || resumed.Moves != 2 || resumed.Seconds != 2.5 {
		t.Errorf("played %q, and resumed:\n%s", played.Reply.Said, resumed.Record)
	}
	if other := p.do("resume", fields{"setup": fields{"game": "cartwheel"}}); other.Setup.Game != "cartwheel" || other.Moves != 0 {
		t.Errorf("the other game begins as:\n%s", other.Record)
	}
}

func TestAMoveSentTwiceIsOneGameAndTwoWaysAreTwo(t *testing.T) {
	p := newPage(t)
	dealt := p.deal("gaps")
	p.play(dealt, "7H")
	if again := p.play(dealt, "7H"); again.Notices != nil || p.stored() != 1 {
		t.Errorf("a retry left %d games", p.stored())
	}
	if other := p.play(dealt, "4C"); len(other.Notices) != 1 || p.stored() != 2 {
		t.Errorf("another move left %d games", p.stored())
	}
}

func TestPlayGoesOnUnsaved(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	history, _ := local.OpenHistory(file)
	p := page{t, history}
	if s := p.play(p.deal("gaps"), "7H", "4C"); s.Moves != 2 || !strings.Contains(s.Unsaved, "not a folder") {
		t.Errorf("%d moves, unsaved %q", s.Moves, s.Unsaved)
	}
}

func TestARefusalPointsAtTheCardInTheWay(t *testing.T) {
	p := newPage(t)
	got := p.do("tap", fields{"record": p.deal("gaps").Record, "from": "r1c3", "to": "r1c2"}).Reply.Say
	if got.Tone != protocol.Refusal || !strings.HasPrefix(got.Text, "The gap after 6♥ takes 7♥.") || !slices.Equal(got.Marks[protocol.InTheWay], []string{"r4c11"}) {
		t.Errorf("got %+v", got)
	}
}

func TestOneRequestCannotRunUpTheClock(t *testing.T) {
	p := newPage(t)
	if got := p.do("play", fields{"record": p.play(p.deal("gaps"), "7H").Record, "move": "4C", "seconds": 1e300}); got.Seconds != 180 {
		t.Errorf("the clock shows %v", got.Seconds)
	}
}

func TestAVisitOutlivesAReload(t *testing.T) {
	p := newPage(t)
	visit := p.do("open", fields{"setup": fields{"game": "gaps"}, "text": "patience 1\ngame gaps\nrules book\ndeal 1\nmoves 7H"})
	if got := p.do("reload", fields{"record": visit.Record, "state": visit.State}); got.Moves != 1 || got.Prompt.Title != "Shared game" || p.stored() != 0 {
		t.Errorf("it says %q, with %d games stored", got.Prompt, p.stored())
	}
}

func TestAPastedLinkNamesItsOwnGameAndRules(t *testing.T) {
	got := newPage(t).do("open", fields{"setup": fields{"game": "gaps", "rules": "montana"}, "text": "https://example.com/#1.cartwheel.pack-first.3"})
	if !strings.Contains(got.Record, "game cartwheel\nrules pack-first\ndeal 3\n") {
		t.Errorf("it opened as:\n%s", got.Record)
	}
}

func TestAnExportImportsOnce(t *testing.T) {
	from, to := newPage(t), newPage(t)
	from.play(from.deal("gaps"), "7H")
	file := []byte(ask[struct{ Text string }](from, "export", nil).Text)
	for _, want := range []history.Imported{{Added: 1}, {Known: 1}} {
		if got := ask[history.Imported](to, "import", fields{"file": file}); got != want {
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
		{"shuffle", fields{"record": record}, `no command called "shuffle"`},
		{"play", fields{"record": 7}, "cannot be read"},
		{"play", fields{"record": strings.Repeat(" ", 9<<20)}, "the limit is 8 MiB"},
		{"step", fields{"state": fields{"timeline": fields{"line": make([]string, 200_000)}}}, "the limit is 256 KiB"},
		{"link", fields{"text": `"` + strings.Repeat(",", 300_000)}, "the limit is 128 KiB"},
		{"play", fields{"record": "patience 3\n"}, "later version"},
		{"undo", fields{"record": record}, "nothing to undo"},
		{"back", fields{"record": record, "at": 3}, "no move 3"},
		{"step", fields{"record": record, "at": -1}, "no review or solution"},
		{"think", fields{"record": record, "do": "undo"}, "no search"},
		{"link", fields{"text": "1.gaps"}, "cut short"},
		{"open", fields{"setup": fields{"game": "gaps"}, "text": "2C 3C"}, "row"},
	} {
		answer := ask[scene](p, c.op, c.request)
		if got := answer.Error + cmp.Or(answer.Reply.Say, &protocol.Speech{}).Text; !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.op, got, c.want)
		}
	}
}
