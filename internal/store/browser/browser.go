// Package browser keeps a player's history in a browser's storage of texts by key.
package browser

import (
	"context"
	"io/fs"
	"slices"
	"strings"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/words"
)

// Texts is the browser's own storage. Its caller keeps other tabs out.
type Texts interface {
	// Get returns the text of each key, which is empty for a key that has none.
	Get(keys []string) ([]string, error)
	// Read visits the entries whose keys begin with a prefix.
	Read(prefix string, visit func(key, text string)) error
	// Write stores all of the entries, or none. An empty text deletes its key.
	Write(entries map[string]string) error
}

const (
	gamePrefix    = "game/"    // and an ID, for a record
	currentPrefix = "hand/"    // and a slot, for the ID of its record; alone, for that of the record last saved
	settingPrefix = "setting/" // and a name
)

// Storage is the history.Storage of the static site. It serves one request at a time.
type Storage struct{ Texts Texts }

// Name returns what a game is called in a warning.
func (s Storage) Name(id string) string { return words.StoredGameName(id) }

// Read returns the games with these IDs. Only this program writes them, so each is intact.
func (s Storage) Read(ids ...string) []history.Entry {
	keys := make([]string, len(ids))
	for i, id := range ids {
		keys[i] = gamePrefix + id
	}
	texts, err := s.Texts.Get(keys)
	entries := make([]history.Entry, len(ids))
	for i, id := range ids {
		switch {
		case err != nil:
			entries[i] = history.Entry{ID: id, Err: err}
		case texts[i] == "":
			entries[i] = history.Entry{ID: id, Err: fs.ErrNotExist}
		default:
			entries[i] = history.Entry{ID: id, Text: texts[i], Intact: true}
		}
	}
	return entries
}

// Each visits every game.
func (s Storage) Each(ctx context.Context, visit func(history.Entry)) error {
	err := s.Texts.Read(gamePrefix, func(key, text string) {
		if ctx.Err() == nil {
			visit(history.Entry{ID: strings.TrimPrefix(key, gamePrefix), Text: text, Intact: true})
		}
	})
	if err != nil {
		return err
	}
	return ctx.Err()
}

// Current returns the records in hand. Only the first has its place: the others are in no order.
func (s Storage) Current() (current history.Current, found bool) {
	lastSaved := ""
	err := s.Texts.Read(currentPrefix, func(key, id string) {
		if key == currentPrefix {
			lastSaved = id
		} else {
			current = append(current, history.Pointer{Slot: strings.TrimPrefix(key, currentPrefix), ID: id})
		}
	})
	if i := slices.IndexFunc(current, func(p history.Pointer) bool { return p.ID == lastSaved }); i > 0 {
		current[0], current[i] = current[i], current[0]
	}
	return current, err == nil && len(current) > 0
}

// Setting returns the text that was written under a name.
func (s Storage) Setting(name string) string {
	texts, err := s.Texts.Get([]string{settingPrefix + name})
	if err != nil {
		return ""
	}
	return texts[0]
}

// Lock only runs the change, as a tab holds the browser's lock for the whole of a request.
func (s Storage) Lock(change func() error) error { return change() }

// Write makes all of the changes, or none.
func (s Storage) Write(changes history.Changes) error {
	entries := map[string]string{}
	for _, entry := range changes.Put {
		entries[gamePrefix+entry.ID] = entry.Text
	}
	for _, id := range changes.Delete {
		entries[gamePrefix+id] = ""
	}
	for _, pointer := range changes.Current {
		entries[currentPrefix+pointer.Slot] = pointer.ID
	}
	if len(changes.Current) > 0 {
		entries[currentPrefix] = changes.Current[0].ID
	}
	for name, text := range changes.Settings {
		entries[settingPrefix+name] = text
	}
	return s.Texts.Write(entries)
}

// SetAside leaves a damaged game where it is, as a player could not reach it anywhere else.
func (s Storage) SetAside(string) string { return "" }
