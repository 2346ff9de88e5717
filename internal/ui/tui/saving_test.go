package tui

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

func TestPlayGoesOnUnsavedWithAWarning(t *testing.T) {
	dir := t.TempDir()
	obstacle := filepath.Join(dir, "games")
	writeFile(t, obstacle, "")
	p := sitIn(t, dir, gapsDeal(t))
	p.sees("NOT SAVED", "You can play on")
	p.keys("esc 1")
	p.sees("NOT SAVED", "1 move")
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	p.keys("1")
	p.seesNo("NOT SAVED")
	p.hasPlayed("7H", "6H")
}

func TestADamagedGameIsReportedAndAnotherDealt(t *testing.T) {
	dir := t.TempDir()
	id := sitIn(t, dir, gapsDeal(t, "7H")).saved().ID
	writeFile(t, filepath.Join(dir, "games", id+".txt"), "patience 1\ngame ga")
	p := sitIn(t, dir, nil)
	p.sees("is damaged")
	p.hasPlayed()
}

func TestPreferencesAreRemembered(t *testing.T) {
	dir := t.TempDir()
	sitIn(t, dir, gapsDeal(t)).keys("z o left down space esc")
	if got := sitIn(t, dir, nil).prefs; !got.Quiet || got.Theme != themeOutline || got.FourColours {
		t.Errorf("the preferences are %+v", got)
	}
}

func TestPreferencesOfVersion1StillOpen(t *testing.T) {
	want := preferences{Version: 1, Theme: themeLight, Quiet: true, Aids: protocol.Aids{Lamp: true, Aids: game.Aids{Ledger: true, Warning: true}}, Deal: "hard"}
	if got := loadPreferences(filepath.Join("testdata", "terminal-1.json")); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSpoiltPreferencesGiveTheDefaults(t *testing.T) {
	path := filepath.Join(t.TempDir(), preferencesFile)
	writeFile(t, path, `{"theme": "li`)
	if got := loadPreferences(path); got != loadPreferences("") {
		t.Errorf("got %+v", got)
	}
}

func TestRememberedHelpSparesAGameBegunWithoutIt(t *testing.T) {
	dir := t.TempDir()
	sitIn(t, dir, wheelDeal(t)).keys("o up up space esc")
	sitIn(t, dir, wheelDeal(t, "turn")).usedHelp()
	sitIn(t, dir, gapsDeal(t)).usedHelp()
	sitIn(t, dir, wheelDeal(t)).usedHelp(record.HelpLedger)
}

func TestRunNeedsATerminal(t *testing.T) {
	var out strings.Builder
	if err := Run(t.Context(), Options{In: strings.NewReader("q"), Out: &out}); !errors.Is(err, ErrNoTerminal) || out.Len() > 0 {
		t.Errorf("Run gave %v and wrote %q", err, out.String())
	}
}
