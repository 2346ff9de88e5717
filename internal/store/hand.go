package store

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/patience/patience/internal/record"
)

// The hand file names the game last saved of each kind, the latest first, so that
// starting to play never reads the history. It can be rebuilt from the records.
const (
	handFile     = "in-hand"
	handHeader   = "patience-in-hand 1\n"
	maxHandBytes = 4096
)

type held struct{ game, id string }

// InHand opens the game last saved of one kind or, if game is empty, of any. It may be finished.
// It returns nil if there is none, or if it cannot be opened, which Problems then explains.
func (s *Store) InHand(game string) *record.Table {
	for _, h := range s.hand() {
		if game != "" && game != h.game {
			continue
		}
		if t, err := s.Load(h.id); err == nil && t.Setup().Game == h.game {
			return t
		}
	}
	return nil
}

// hand rebuilds the file if it is lost, so its caller must not hold the lock.
func (s *Store) hand() []held {
	if hand, sound := s.readHand(); sound {
		return hand
	}
	return s.rebuildHand()
}

func (s *Store) readHand() (hand []held, sound bool) {
	text, err := readFile(filepath.Join(s.dir, handFile), maxHandBytes)
	text, sound = strings.CutPrefix(text, handHeader)
	if err != nil || !sound {
		return nil, false
	}
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) != 2 || !record.ValidID(words[1]) {
			return nil, false
		}
		hand = append(hand, held{words[0], words[1]})
	}
	return hand, true
}

func (s *Store) writeHand(hand []held) error {
	text := handHeader
	for _, h := range hand {
		text += h.game + " " + h.id + "\n"
	}
	return s.replace(file{filepath.Join(s.dir, handFile), text})
}

// takeInHand needs the lock.
func (s *Store) takeInHand(r record.Record) error {
	hand, _ := s.readHand()
	taken := held{r.Game, r.ID}
	if len(hand) > 0 && hand[0] == taken {
		return nil
	}
	others := slices.DeleteFunc(hand, func(h held) bool { return h.game == r.Game })
	return s.writeHand(append([]held{taken}, others...))
}

func (s *Store) rebuildHand() []held {
	var newest latest
	if s.Each(newest.see) != nil || len(newest) == 0 {
		return nil
	}
	_ = s.fillHand(newest) // if it cannot be written, the next start works it out again
	return newest.after(nil)
}

// fillHand gives a game in hand to each kind of game that has none.
func (s *Store) fillHand(newest latest) error {
	return s.locked(func() error {
		hand, _ := s.readHand()
		return s.writeHand(newest.after(hand))
	})
}

// latest holds the most recently saved record of each kind of game.
type latest []record.Record

func (l *latest) see(r record.Record) {
	switch i := slices.IndexFunc(*l, func(other record.Record) bool { return other.Game == r.Game }); {
	case i < 0:
		*l = append(*l, r)
	case r.Updated.After((*l)[i].Updated):
		(*l)[i] = r
	}
}

// after adds to a hand the kinds of game that it lacks.
func (l latest) after(hand []held) []held {
	slices.SortFunc(l, func(a, b record.Record) int { return b.Updated.Compare(a.Updated) })
	for _, r := range l {
		if !slices.ContainsFunc(hand, func(h held) bool { return h.game == r.Game }) {
			hand = append(hand, held{r.Game, r.ID})
		}
	}
	return hand
}
