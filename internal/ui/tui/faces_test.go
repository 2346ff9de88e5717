package tui

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/internal/ui/bridge"
	"github.com/patience/patience/internal/ui/local"
	"github.com/patience/patience/internal/ui/plain"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func throughTheTable(t *testing.T, dir, link string, steps []string) {
	p := sitIn(t, dir, nil)
	p.send(tea.PasteMsg{Content: link})
	p.keys("y")
	keys := map[string]string{"undo": "u", "redo": "y", "restart": "R", "yes": "y", "hint": "h", "review": "v", "back": "b", "redeal": "r"}
	for _, step := range steps {
		p.clock = p.clock.Add(time.Second)
		if keys[step] != "" {
			p.keys(keys[step])
		} else {
			waysToMove["drags"](p, p.offer(step))
		}
	}
}

func throughPlain(t *testing.T, dir, link string, steps []string) {
	typed := strings.Join(slices.DeleteFunc(slices.Clone(steps), func(step string) bool { return step == "yes" }), "\n")
	o := plain.Options{Store: must(store.Open(dir)), Table: must(record.OpenLink(link, games.Open))}
	o.In, o.Out = strings.NewReader(typed), new(strings.Builder)
	if err := plain.Run(t.Context(), o); err != nil {
		t.Fatal(err)
	}
}

func throughTheBridge(t *testing.T, dir, link string, steps []string) {
	history := must(local.OpenHistory(dir))
	type carried struct {
		Record string
		State  json.RawMessage `json:",omitempty"`
	}
	var last struct {
		carried
		Reply protocol.Reply
	}
	ask := func(op string, c protocol.Command) []byte {
		return bridge.Answer(t.Context(), history, op, must(json.Marshal(struct {
			protocol.Command
			carried
		}{c, last.carried})))
	}
	send := func(c protocol.Command) {
		for {
			answer := ask(string(c.Do), c)
			if last.Reply = (protocol.Reply{}); json.Unmarshal(answer, &last) != nil || last.Reply.Think == nil {
				return
			}
			if c = (protocol.Command{}); json.Unmarshal(ask("think", *last.Reply.Think), &c) != nil {
				return
			}
		}
	}
	send(protocol.Command{Do: protocol.Link, Text: link})
	for _, step := range steps {
		switch protocol.Verb(step) {
		case "yes":
			send(last.Reply.Say.Actions[1].Command)
		case "back":
			send(protocol.Command{Do: protocol.TakeBack})
		case protocol.Undo, protocol.Redo, protocol.Restart, protocol.Hint, protocol.Review:
			send(protocol.Command{Do: protocol.Verb(step)})
		default:
			send(protocol.Command{Do: protocol.Play, Move: step})
		}
	}
}

// The page's own tests play the same games in a browser, in both builds.
func TestEveryFaceLeavesTheSameHistory(t *testing.T) {
	script := strings.Split(strings.TrimSpace(string(must(os.ReadFile("../testdata/games.txt")))), "\n")[1:]
	historyOf := func(face func(*testing.T, string, string, []string)) string {
		dir := t.TempDir()
		for _, line := range script {
			words := strings.Fields(line)
			face(t, dir, words[0], words[1:])
		}
		var kept []string
		history := must(local.OpenHistory(dir))
		_ = history.Each(func(r record.Record) {
			r.ID = ""
			r.Revision = 0
			r.Started = time.Time{}
			r.Updated = time.Time{}
			r.Played = 0
			r.Result.Played = 0
			if r.Moved() {
				kept = append(kept, r.String())
			}
		})
		slices.Sort(kept)
		if len(kept) != len(script) {
			t.Errorf("%d games were kept of %d", len(kept), len(script))
		}
		for _, stats := range must(history.Statistics()) {
			stats.BestSeconds, stats.MeanSeconds = 0, 0
			stats.Unaided.BestSeconds, stats.Unaided.MeanSeconds = 0, 0
			stats.Aided.BestSeconds, stats.Aided.MeanSeconds = 0, 0
			kept = append(kept, fmt.Sprintln(stats.Score, stats.Unaided, stats.Aided))
		}
		return strings.Join(kept, "\n")
	}
	want := historyOf(throughPlain)
	for name, got := range map[string]string{"the table": historyOf(throughTheTable), "the page": historyOf(throughTheBridge)} {
		if got != want {
			t.Errorf("%s left\n%s\nbut --plain left\n%s", name, got, want)
		}
	}
}
