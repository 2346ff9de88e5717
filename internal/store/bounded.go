package store

import (
	"cmp"
	"context"
	"io"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
)

// Bounded is a Store whose work on the whole history stops when a context ends. A save or a load always finishes.
type Bounded struct {
	*Store
	ctx context.Context
}

// Until returns the store for one request.
func (s *Store) Until(ctx context.Context) Bounded { return Bounded{s, ctx} }

// Export is Store.Export.
func (s Bounded) Export(w io.Writer) (int, error) {
	played, err := history.Export(exported{s}, w)
	return played, cmp.Or(err, s.ctx.Err())
}

type exported struct{ Bounded }

func (s exported) Load(id string) (*record.Table, error) {
	if err := s.ctx.Err(); err != nil {
		return nil, err
	}
	return s.Bounded.Load(id)
}
