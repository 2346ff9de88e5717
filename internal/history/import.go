package history

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

const (
	// maxRefused is how many faulty records an import names before it gives up on the file.
	maxRefused = 100
	// A batch is read before the storage is locked, so that a slow pipe never holds up a player's save.
	batchRecords = 64
)

// Imported counts what became of the records in an import.
type Imported struct {
	Added     int `json:"added"`
	Continued int `json:"continued"` // brought something new to a game that was held
	Known     int `json:"known"`     // brought nothing new
	Refused   int `json:"refused"`
}

// Import merges records, a link or a layout into the history, doubling no game and losing no move.
// Any set of exports gives the same history, in any order and any number of times. It takes every sound
// record, and its error names the others, a line each. If it is stopped, those that it has taken stay.
func (h *History) Import(r io.Reader) (Imported, error) {
	r, err := games.AsRecords(r, game.Setup{})
	if err != nil {
		return Imported{}, err
	}
	inHand := h.recordsInHand()
	m := newMerger(h.storage, time.Now())
	if err := h.Each(m.index); err != nil {
		return Imported{}, err
	}
	source := importSource{records: record.NewRecordReader(r)}
	var count Imported
	var failure error
	for batch := source.batch(); len(batch) > 0; batch = source.batch() {
		failure = h.ctx.Err()
		if failure == nil {
			failure = h.storage.Lock(func() error { return m.mergeAll(batch) })
		}
		if failure != nil {
			break
		}
		count = m.count
	}
	if count.Added+count.Continued > 0 {
		failure = errors.Join(failure, h.followGamesInHand(inHand, m.newest))
	}
	count.Refused = len(source.faults)
	if count.Refused == maxRefused {
		source.faults = append(source.faults, errors.New(words.ImportGaveUp(source.records.Line(), maxRefused)))
	}
	return count, errors.Join(append(source.faults, failure)...)
}

func (h *History) recordsInHand() (records []record.Record) {
	for _, pointer := range h.current() {
		if r, err := h.read(pointer.ID); err == nil {
			records = append(records, r)
		}
	}
	return records
}

// followGamesInHand keeps each game in hand the player's own, though it may now
// be a fork with another ID, and fills the empty slots with what was imported.
func (h *History) followGamesInHand(before []record.Record, imported newestInSlots) error {
	return h.storage.Lock(func() error {
		current := h.changeCurrent(func(c Current) Current {
			c = slices.Clone(c)
			for _, r := range before {
				if i := slices.Index(c, Pointer{r.Slot(), r.ID}); i >= 0 {
					c[i].ID = h.forkWith(r)
				}
			}
			return imported.fill(c)
		})
		return h.storage.Write(Changes{Current: current})
	})
}

// forkWith returns the ID under which a game's moves are now kept.
func (h *History) forkWith(r record.Record) string {
	for _, id := range slices.AppendSeq([]string{r.ID}, forkIDs(r.ID)) {
		if fork, err := h.read(id); err == nil && sameGame(fork, r) && includes(fork, r) {
			return id
		}
	}
	return r.ID
}

type importSource struct {
	records *record.RecordReader
	faults  []error
}

// batch returns the next records that replay, in their canonical spelling.
func (s *importSource) batch() (batch []record.Record) {
	moves := 0
	for len(batch) < batchRecords && moves < record.MaxMoves && len(s.faults) < maxRefused {
		r, err := s.records.Next()
		if err == io.EOF {
			break
		}
		if err != nil {
			s.faults = append(s.faults, err)
			continue
		}
		t, err := games.Open(r)
		if err != nil {
			s.faults = append(s.faults, fmt.Errorf("%s: %w", words.RecordAtLine(s.records.Line()), err))
			continue
		}
		if r.Verdict == search.Unwinnable && len(r.Proofs.Wins)+len(r.Plan) > 0 {
			analysis.ReplayWins(t) // the record may hold the win that refutes it
		}
		batch = append(batch, t.Record())
		moves += len(r.Moves) + len(r.Undone) + len(r.Plan)
	}
	return batch
}
