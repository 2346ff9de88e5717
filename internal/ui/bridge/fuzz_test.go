package bridge_test

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store/browser"
	"github.com/patience/patience/internal/ui/bridge"
)

// FuzzAnswer holds that any request gets JSON, and that any record given out or stored opens again.
func FuzzAnswer(f *testing.F) {
	ops := strings.Fields("games about statistics export import think resume reload open link afresh note tap play undo redo restart back " +
		"dismiss readout lesson toggle ledger step close join accept hint lamp review takeback watch solve deal again")
	const rest = `"state":{"aids":{"lamp":true,"ledger":true},"lesson":9,"visiting":true,"timeline":{"of":"x","at":1,"line":["4C"]}},` +
		`"do":"review","name":"daily","seconds":1.5,"at":1,"id":"0123456789abcdef","finding":{"for":"hint","back":7,"timeline":{"step":3}},` +
		`"date":"2026-01-31","file":"cGF0aWVuY2UgMQpnYW1lIGdhcHMKcnVsZXMgYm9vawpkZWFsIDIK"}`
	for op := range ops {
		f.Add(uint8(op), `{"record":"patience 1\ngame gaps\nrules book\ndeal 1\nmoves 7H\nundone 4C","move":"5H","from":"r1c1","to":"r3c3",`+
			`"setup":{"game":"gaps","ranks":4},"text":"2C 3C - 4C/2H 3H 4H -/2S 3S 4S -/2D - 3D 4D",`+rest)
		f.Add(uint8(op), `{"record":"patience 1\ngame cartwheel\nrules book\ndeal 1\nmoves turn","move":"2@hub","from":"rim2","to":"hub",`+
			`"text":"1.cartwheel.book_strict-heap.9","setup":{"game":"cartwheel","deal":3},`+rest)
	}
	// Searches read the request like the rest, and then stop at once.
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	f.Fuzz(func(t *testing.T, choice uint8, body string) {
		op, ctx := ops[int(choice)%len(ops)], context.Background()
		if op == "think" {
			ctx = cancelled
		}
		stored := history.New(browser.Storage{Texts: browser.Memory{}})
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
