package tui

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/internal/textfile"
)

const (
	preferencesFile     = "terminal.json"
	preferencesVersion  = 1
	maxPreferencesBytes = 64 << 10
)

const (
	themeAuto    = "auto"
	themeDark    = "dark"
	themeLight   = "light"
	themeOutline = "outline"
)

// preferences are the choices that outlast a game.
type preferences struct {
	Version     int    `json:"version"`
	Theme       string `json:"theme"`
	FourColours bool   `json:"four_colours"`
	Lights      bool   `json:"lights"`
	Motion      bool   `json:"motion"`
	Quiet       bool   `json:"quiet"`
	protocol.Aids
	Deal string   `json:"deal"` // the kind that the menu opens on
	Aim  game.Aim `json:"aim,omitempty"`
	// Drafts holds the real cards that are half entered.
	Drafts string `json:"drafts,omitempty"`
}

// preferencesPath is empty if there is nowhere to keep them.
func preferencesPath(history *store.Store) string {
	if history == nil {
		return ""
	}
	return filepath.Join(history.Dir(), preferencesFile)
}

// loadPreferences gives the default for whatever is missing or unreadable.
func loadPreferences(path string) preferences {
	prefs := preferences{Theme: themeAuto, FourColours: true, Lights: true, Motion: true}
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		if text, err := textfile.Read(file, maxPreferencesBytes); err == nil {
			_ = json.Unmarshal([]byte(text), &prefs) // it keeps each key that it could read
		}
	}
	return prefs
}

func (p preferences) save(path string) error {
	if path == "" {
		return nil
	}
	p.Version = preferencesVersion
	text, err := json.MarshalIndent(p, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(append(text, '\n')))
}
