package bridge_test

import (
	"context"
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/ui/bridge"
	"github.com/patience/patience/web/engine/history"
)

type memory map[string]string

func (m memory) Write(entries map[string]string) error {
	maps.Copy(m, entries)
	return nil
}

func (m memory) Read(prefix string) (map[string]string, error) {
	entries := maps.Clone(m)
	maps.DeleteFunc(entries, func(key, _ string) bool { return !strings.HasPrefix(key, prefix) })
	return entries, nil
}

// FuzzAnswer holds that any request gets JSON, and that any record given out or stored opens again.
func FuzzAnswer(f *testing.F) {
	ops := strings.Fields("games resume reload deal link play undo redo restart back note attempt look story share " +
		"statistics export import hint lamp review solve find")
	const rest = `"aids":{"ledger":true,"warning":true},"seconds":1.5,"at":1,"help":"hint","verdict":"winnable","id":"0123456789abcdef",` +
		`"wish":{"daily":"2026-01-31"},"file":"cGF0aWVuY2UgMQpnYW1lIGdhcHMKcnVsZXMgYm9vawpkZWFsIDIK"}`
	for op := range ops {
		f.Add(uint8(op), `{"record":"patience 1\ngame gaps\nrules book\ndeal 1\nmoves 7H\nundone 4C","move":"5H","from":"r1c1","to":"r3c3",`+
			`"line":["4C"],"link":"1.gaps.montana.7.r5","setup":{"game":"gaps","ranks":4},"text":"2C 3C - 4C/2H 3H 4H -/2S 3S 4S -/2D - 3D 4D",`+rest)
		f.Add(uint8(op), `{"record":"patience 1\ngame cartwheel\nrules book\ndeal 1\nmoves turn","move":"2@hub","from":"rim2","to":"hub",`+
			`"line":["turn"],"link":"1.cartwheel.book_strict-heap.9","setup":{"game":"cartwheel","deal":3},`+rest)
	}
	// Searches read the request like the rest, and then stop at once.
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	f.Fuzz(func(t *testing.T, choice uint8, body string) {
		op, ctx := ops[int(choice)%len(ops)], context.Background()
		if bridge.Searches(op) {
			ctx = cancelled
		}
		stored := history.New(memory{}, games.Open)
		answer := bridge.Answer(ctx, stored, op, []byte(body))
		if !json.Valid(answer) {
			t.Fatalf("%s gave %q", op, answer)
		}
		var given struct{ Record string }
		if json.Unmarshal(answer, &given) == nil && given.Record != "" {
			record, err := record.ParseRecord(given.Record)
			if err == nil {
				_, err = games.Open(record)
			}
			if err != nil {
				t.Fatalf("%s gave a record that does not open: %v\n%s", op, err, given.Record)
			}
		}
		_ = stored.Each(func(record.Record) {})
		if warnings := stored.Warnings(); warnings != nil {
			t.Fatalf("%s stored what cannot be read: %v", op, warnings)
		}
	})
}
