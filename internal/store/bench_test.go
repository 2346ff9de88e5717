package store_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
)

// playedGame is a whole game, of each kind by turns, as saving leaves it.
func playedGame(b *testing.B, n int) record.Record {
	game := deal(b, []string{"gaps", "cartwheel"}[n%2], uint32(n+1))
	game.AddTime(5 * time.Minute)
	r := playOn(b, game, 200, uint64(n)).Record()
	r.ID, r.Revision = fmt.Sprintf("%016x", n), 1
	r.Started, r.Updated = time.Now(), time.Now()
	return r
}

func BenchmarkHistory(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			dir := b.TempDir()
			check(b, open(b, dir).SaveTable(playOn(b, deal(b, "gaps", 1), 20, 1)))
			for n := 1; n < size; n++ {
				r := playedGame(b, n)
				check(b, store.NewFolder(dir).WriteUnsynced(r.ID, r.String()))
			}
			measure := func(name string, work func() error) {
				b.Run(name, func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						check(b, work())
					}
				})
			}
			measure("resume and save", func() error { s := open(b, dir); return s.SaveTable(s.InHand("")) })
			measure("statistics", func() error { _, err := open(b, dir).Statistics(); return err })
			measure("list", func() error { _, err := history.List(open(b, dir), history.Filter{}); return err })
		})
	}
}

func BenchmarkImport10000(b *testing.B) {
	var stream strings.Builder
	for n := range 10_000 {
		stream.WriteString(playedGame(b, n).String())
	}
	for b.Loop() {
		_, err := open(b, b.TempDir()).Import(strings.NewReader(stream.String()))
		check(b, err)
	}
}
