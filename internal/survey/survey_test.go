package survey

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/gofrs/flock"
	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/search"
)

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func smallPlan(t *testing.T, last uint32) Plan {
	g, err := games.Find("gaps")
	must(t, err)
	return Plan{
		Game: g, Setup: game.Setup{Rules: "one-deal", Ranks: 4}, Player: batch.Solver,
		Deals: batch.Deals{{First: 1, Last: last}}, Threads: 2, Path: filepath.Join(t.TempDir(), "survey.jsonl"),
	}
}

// run returns how many deals it worked on.
func run(t rapid.TB, plan Plan) (worked int64, counts Counts) {
	t.Helper()
	s, err := Open(context.Background(), plan)
	must(t, err)
	left := s.Left()
	must(t, s.Run(context.Background(), func() { worked++ }))
	must(t, s.Close())
	if worked != left || s.Left() != 0 {
		t.Fatalf("%d deals were left, %d worked on, and %d are left now", left, worked, s.Left())
	}
	return worked, s.Counts()
}

func contents(t rapid.TB, path string) []byte {
	text, err := os.ReadFile(path)
	must(t, err)
	return text
}

func wantEachDealOnce(t rapid.TB, plan Plan) {
	t.Helper()
	var deals []uint32
	text := contents(t, plan.Path)
	if !utf8.Valid(text) || bytes.ContainsRune(text, 0) {
		t.Fatalf("the file is not plain UTF-8: %q", text)
	}
	torn, err := Read(context.Background(), "file", bytes.NewReader(text), func(_ int, r *Result) error {
		deals = append(deals, r.Deal)
		return nil
	})
	slices.Sort(deals)
	if err != nil || torn > 0 || !slices.Equal(deals, slices.Collect(plan.Deals.All())) {
		t.Fatalf("deals %v, torn line %d, error %v in\n%q", deals, torn, err, text)
	}
}

// savers are the ways in which editors and Windows save a file again.
var savers = map[string]func(string) (string, error){
	"as written":  func(s string) (string, error) { return s, nil },
	"BOM":         func(s string) (string, error) { return "\ufeff" + s, nil },
	"CRLF":        func(s string) (string, error) { return strings.ReplaceAll(s, "\n", "\r\n"), nil },
	"CR":          func(s string) (string, error) { return strings.ReplaceAll(s, "\n", "\r"), nil },
	"blank lines": func(s string) (string, error) { return "\n" + strings.ReplaceAll(s, "\n", "\n \n") + "\n\n", nil },
	"power cut":   func(s string) (string, error) { return s + strings.Repeat("\x00", 66_000), nil },
	"UTF-16LE":    unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
	"UTF-16BE":    unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String,
}

func TestResumesFromAnyCutHoweverTheFileWasSaved(t *testing.T) {
	plan := smallPlan(t, 3)
	_, want := run(t, plan)
	whole := string(contents(t, plan.Path))
	firstEnd := strings.Index(whole, "\n")
	for name, save := range savers {
		for _, cut := range []int{0, 1, 2, 12, firstEnd - 1, firstEnd, firstEnd + 1, firstEnd + 2, len(whole) - 30, len(whole) - 1, len(whole)} {
			if name == "power cut" && cut == 1 {
				continue // one character and a NUL are UTF-16
			}
			saved, err := save(whole[:cut])
			must(t, err)
			must(t, os.WriteFile(plan.Path, []byte(saved), 0o666))
			worked, got := run(t, plan)
			if kept := strings.Count(whole[:min(cut+1, len(whole))], "\n"); got != want || int(worked) != 3-kept {
				t.Fatalf("%s, cut at %d: worked on %d deals with %d kept, and counts %v", name, cut, worked, kept, got)
			}
			wantEachDealOnce(t, plan)
		}
	}
}

func TestResumesFromACutInsideAWideCharacter(t *testing.T) {
	plan := smallPlan(t, 2)
	run(t, plan)
	whole := string(contents(t, plan.Path))
	for _, name := range []string{"UTF-16LE", "UTF-16BE"} {
		for _, cut := range []int{12, strings.Index(whole, "\n") + 2, len(whole) - 3, len(whole) - 1, len(whole)} {
			saved, err := savers[name](whole[:cut])
			must(t, err)
			must(t, os.WriteFile(plan.Path, []byte(saved[:len(saved)-1]), 0o666))
			if worked, _ := run(t, plan); int(worked) != 2-strings.Count(whole[:cut], "\n") {
				t.Errorf("%s, cut inside character %d: worked on %d deals", name, cut, worked)
			}
			wantEachDealOnce(t, plan)
		}
	}
}

func TestResumesAfterBeingCancelled(t *testing.T) {
	plan := smallPlan(t, 200)
	ctx, cancel := context.WithCancel(t.Context())
	s, err := Open(ctx, plan)
	must(t, err)
	if err := s.Run(ctx, cancel); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	must(t, s.Close())
	if worked, _ := run(t, plan); worked == 0 || worked == 200 {
		t.Errorf("the second run worked on %d deals", worked)
	}
	wantEachDealOnce(t, plan)
}

func TestLargerLimitsRetryOnlyTheUnknowns(t *testing.T) {
	plan := smallPlan(t, 40)
	run(t, plan)
	var efforts []int64
	for line := range bytes.Lines(contents(t, plan.Path)) {
		efforts = append(efforts, gjson.GetBytes(line, "nodes").Int())
	}
	slices.Sort(efforts)
	nodes := max(efforts[20], 2)

	plan = smallPlan(t, 40)
	plan.Limits.Nodes = nodes
	_, first := run(t, plan)
	if first.Unknown == 0 || first.Unknown == 40 {
		t.Fatalf("the limit should leave some deals unknown, not %v", first)
	}
	for _, futile := range []search.Limits{{Nodes: nodes}, {Nodes: nodes - 1}, {Nodes: nodes, Memory: 8 << 30, Time: time.Hour}} {
		plan.Limits = futile
		if worked, _ := run(t, plan); worked != 0 {
			t.Errorf("%+v retried %d deals", futile, worked)
		}
	}
	plan.Limits = search.Limits{}
	if worked, counts := run(t, plan); worked != first.Unknown || counts.Unknown != 0 || counts.Deals() != 40 {
		t.Errorf("retried %d of %d unknowns, to give %v", worked, first.Unknown, counts)
	}
}

func TestWhichUnknownsAreWorthAnotherTry(t *testing.T) {
	plan := smallPlan(t, 1)
	plan.Limits = search.Limits{Time: time.Minute, Memory: 1 << 28}
	for keys, want := range map[string]int64{
		`"stopped":"time","limits":{"time":60,"memory":1}`:               0,
		`"stopped":"time","limits":{"time":59.9}`:                        1,
		`"stopped":"time","limits":{"time":60},"engine":"0"`:             1,
		`"stopped":"memory","limits":{"time":1,"memory":268435456}`:      0,
		`"stopped":"memory","limits":{"time":600,"memory":268435455}`:    1,
		`"stopped":"nodes","limits":{"nodes":5,"time":60,"memory":1e10}`: 1,
		`"limits":{"time":60,"memory":268435456}`:                        0,
		`"seconds":1`: 1,
	} {
		line := `{"game":"gaps","rules":"one-deal","ranks":4,"deal":1,"verdict":"unknown",` + keys + "}\n"
		must(t, os.WriteFile(plan.Path, []byte(line), 0o666))
		if worked, _ := run(t, plan); worked != want {
			t.Errorf("%s: worked on %d deals", keys, worked)
		}
	}
}

func TestAForeignFileIsRefusedAndLeftAlone(t *testing.T) {
	plan := smallPlan(t, 3)
	var err error
	plan.Game, err = games.Find("cartwheel")
	must(t, err)
	plan.Setup, plan.Player = game.Setup{Rules: "pack-only"}, "book"
	const ours = `{"game":"cartwheel","rules":"pack-only","player":"book","deal":1,"outcome":"won"}` + "\n"
	for text, want := range map[string]string{
		strings.Replace(ours, "pack-only", "pack-first", 1) + `{"game`: "rules pack-first",
		sampleLine:                                                "a survey of gaps (rules book, ranks 13,",
		strings.Replace(ours, "book", "fair", 1):                  "player fair",
		strings.Replace(ours, "}", `,"engine":"0"}`, 1):           `engine "0"`,
		ours + strings.Replace(ours, "won", "lost", 1):            "line 2: deal 1 is lost here",
		ours[:30] + "\n" + ours:                                   "line 1",
		"my notes, with no line end":                              "not a result",
		`{"settings": [1, 2`:                                      "not a result",
		ours + `{"game":"` + strings.Repeat("x", MaxLineBytes+10): "line 2: a line may be at most 2 MiB",
	} {
		must(t, os.WriteFile(plan.Path, []byte(text), 0o666))
		if _, err := Open(t.Context(), plan); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.100q: got %v, want %q", text, err, want)
		}
		if string(contents(t, plan.Path)) != text {
			t.Errorf("%.100q was changed", text)
		}
	}
}

func TestAFileInUseIsRefused(t *testing.T) {
	plan := smallPlan(t, 3)
	first, err := Open(t.Context(), plan)
	must(t, err)
	if _, err := Open(t.Context(), plan); err == nil || !strings.Contains(err.Error(), "another process") {
		t.Errorf("got %v", err)
	}
	linked := plan
	linked.Path += ".link"
	if os.Symlink(plan.Path, linked.Path) == nil {
		if _, err := Open(t.Context(), linked); err == nil || !strings.Contains(err.Error(), "another process") {
			t.Errorf("through a link, got %v", err)
		}
	}
	// On an SMB share, a lock on the file itself would make every write fail.
	for path, wantFree := range map[string]bool{plan.Path: true, plan.Path + ".lock": false} {
		other := flock.New(path)
		if free, err := other.TryLock(); err != nil || free != wantFree {
			t.Errorf("%s: free is %t, error %v", path, free, err)
		}
		must(t, other.Unlock())
	}
	must(t, first.Close())
	run(t, plan)
	if _, err := os.Stat(plan.Path + ".lock"); err == nil && runtime.GOOS != "windows" {
		t.Error("the lock was left behind")
	}
}

func TestShardsMakeUpAListOfDealsExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		least := rapid.SampledFrom([]uint32{1, 2, 17, 1_000_003, math.MaxUint32 - 60}).Draw(t, "least")
		var parts []string
		var want []uint32
		for range rapid.IntRange(1, 5).Draw(t, "parts") {
			first, more := least+rapid.Uint32Range(0, 45).Draw(t, "first"), rapid.Uint32Range(0, 15).Draw(t, "more")
			parts = append(parts, fmt.Sprintf("%d-%d", first, first+more))
			for i := range more + 1 {
				want = append(want, first+i)
			}
		}
		slices.Sort(want)
		want = slices.Compact(want)
		list, err := batch.ParseDeals(strings.Join(parts, ","))
		must(t, err)
		if again, _ := batch.ParseDeals(list.String()); !slices.Equal(again, list) || list.Count() != int64(len(want)) {
			t.Fatalf("%v reads back as %v, and counts %d", list, again, list.Count())
		}
		shards := rapid.Uint32Range(1, 50).Draw(t, "shards")
		var all []uint32
		for index := range shards {
			span := Shard{index + 1, shards}.of(list)
			deals := slices.Collect(span.where(func(uint32) bool { return true }))
			for i := range uint32(63) {
				deal := least - 1 + i
				place, inside := span.place(deal)
				if at := slices.Index(deals, deal); inside != (at >= 0) || inside && (int(place) != at || (deal-1)%shards != index) {
					t.Fatalf("deal %d has place %d, %t in %v", deal, place, inside, deals)
				}
			}
			all = append(all, deals...)
		}
		slices.Sort(all)
		if !slices.Equal(all, want) {
			t.Fatalf("the shards of %v hold %v", parts, all)
		}
	})
}
