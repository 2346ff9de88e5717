package history

import (
	"context"
	"io/fs"
)

// Storage keeps the texts of a player's games, and knows nothing of what they mean.
// There are two: package store has the disk's, and package browser the static site's.
type Storage interface {
	// Read returns the games with these IDs, in their order.
	Read(ids ...string) []Entry
	// Each visits every game, in no order and perhaps from several goroutines at once. It stops when ctx ends.
	Each(ctx context.Context, visit func(Entry)) error
	// Current returns the records in hand, or reports false if that list is lost or was never written.
	Current() (current Current, found bool)
	// Setting returns a short text that was written under a name, or an empty one.
	Setting(name string) string
	// Lock runs a change while nobody else can make one. Write and SetAside need it.
	Lock(change func() error) error
	// Write makes the changes. If it fails, each game is left whole, as it was or as it was to be.
	Write(Changes) error
	// SetAside moves a damaged game out of the way, and says where to. It gives an empty name if the game stays.
	SetAside(id string) (movedTo string)
	// Name says where a game is kept, as a player would look for it.
	Name(id string) string
}

// Entry is the text of one stored game.
type Entry struct {
	ID, Text string
	Intact   bool  // the text is known to be as it was saved
	Err      error // why it could not be read; fs.ErrNotExist if there is no such game
}

// Changes is what a save or an import does to a Storage.
type Changes struct {
	Put      []Entry // in the order in which they must be stored
	Delete   []string
	Current  Current // nil leaves it as it is
	Settings map[string]string
}

// Unavailable returns a history that keeps nothing and says why, so that play can go on without one.
func Unavailable(why error) *History { return New(noStorage{why}) }

type noStorage struct{ why error }

func (s noStorage) Read(ids ...string) []Entry {
	entries := make([]Entry, len(ids))
	for i, id := range ids {
		entries[i] = Entry{ID: id, Err: fs.ErrNotExist}
	}
	return entries
}

func (s noStorage) Each(context.Context, func(Entry)) error { return s.why }
func (s noStorage) Current() (Current, bool)                { return nil, false }
func (s noStorage) Setting(string) string                   { return "" }
func (s noStorage) Lock(func() error) error                 { return s.why }
func (s noStorage) Write(Changes) error                     { return s.why }
func (s noStorage) SetAside(string) string                  { return "" }
func (s noStorage) Name(id string) string                   { return id }
