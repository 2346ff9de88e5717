package store_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/patience/patience/internal/record"
)

// leaving is a client that goes as soon as anything is read from it or written to it.
type leaving struct {
	io.Reader
	leave func()
}

func (l leaving) Read(p []byte) (int, error)  { l.leave(); return l.Reader.Read(p) }
func (l leaving) Write(p []byte) (int, error) { l.leave(); return len(p), nil }

func TestWorkOnTheWholeHistoryStopsWithItsContext(t *testing.T) {
	const games = 60
	var file strings.Builder
	for i := range uint32(games) {
		file.WriteString(playOn(t, deal(t, "cartwheel", i+1), 5, 1).Record().String() + "\n")
	}
	s := open(t, t.TempDir())
	stops := func(job string, do func(ctx context.Context, leave func()) (done int, err error)) {
		ctx, leave := context.WithCancel(t.Context())
		defer leave()
		if done, err := do(ctx, leave); done == games || !errors.Is(err, context.Canceled) {
			t.Errorf("%s got through %d games: %v", job, done, err)
		}
	}
	stops("import", func(ctx context.Context, leave func()) (int, error) {
		count, err := s.Until(ctx).Import(leaving{strings.NewReader(file.String()), leave})
		return count.Added, err
	})
	_, err := s.Import(strings.NewReader(file.String()))
	check(t, err)
	stops("export", func(ctx context.Context, leave func()) (int, error) {
		return s.Until(ctx).Export(leaving{leave: leave})
	})
	stops("each", func(ctx context.Context, leave func()) (visited int, err error) {
		err = s.Until(ctx).Each(func(record.Record) { visited++; leave() })
		return visited, err
	})
}
