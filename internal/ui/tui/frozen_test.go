package tui

import (
	"path/filepath"
	"testing"
)

// The sample was written by the release that brought version 2 of records. Never change it.
func TestTheFrozenPreferencesOfTheSecondReleaseStillOpen(t *testing.T) {
	got := loadPreferences(filepath.Join("testdata", "terminal-2.json"))
	if got.Theme != themeOutline || got.FourColours || !got.Lights || !got.Motion || !got.Quiet || got.Lamp {
		t.Errorf("got %+v", got)
	}
}
