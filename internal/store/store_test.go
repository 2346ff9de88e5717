package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/search"
)

func TestReadingAnEmptyStoreWritesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	t.Setenv("PATIENCE_HOME", dir)
	s := open(t, "")
	if s.Dir() != dir || s.InHand("") != nil || export(t, s) != "" {
		t.Errorf("the store in %s is not empty", s.Dir())
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("reading made the directory")
	}
}

func TestEachKindOfGameKeepsItsGameInHand(t *testing.T) {
	s := open(t, t.TempDir())
	for _, game := range []*record.Table{deal(t, "gaps", 2), deal(t, "gaps", 1, "7H"), deal(t, "cartwheel", 3, "turn")} {
		check(t, s.SaveTable(game))
	}
	for _, hand := range []string{read(t, filepath.Join(s.Dir(), "in-hand")), "", "patience-in-hand 1\ngaps ../../secret\n"} {
		check(t, os.WriteFile(filepath.Join(s.Dir(), "in-hand"), []byte(hand), 0o600))
		for kind, want := range map[string]string{"": "turn", "cartwheel": "turn", "gaps": "7H"} {
			if got := open(t, s.Dir()).InHand(kind).Moves(); !slices.Equal(got, []string{want}) {
				t.Errorf("with the hand file %q, InHand(%q) has moves %v", hand, kind, got)
			}
		}
	}
}

func TestCopiesRunningAtOnceLoseNothing(t *testing.T) {
	dir := t.TempDir()
	check(t, open(t, dir).SaveTable(deal(t, "gaps", 1)))
	copies := make([]*record.Table, 4)
	for i := range copies {
		copies[i] = open(t, dir).InHand("")
	}
	var players sync.WaitGroup
	for i, game := range copies {
		s := open(t, dir)
		players.Go(func() {
			for move := range 8 {
				if err := s.SaveTable(playOn(t, game, 1, uint64(100*i+move))); err != nil {
					t.Error(err)
				}
			}
		})
	}
	players.Wait()
	for _, game := range copies {
		kept, err := open(t, dir).Load(game.Record().ID)
		check(t, err)
		if !slices.Equal(kept.Moves(), game.Moves()) {
			t.Errorf("played %v, but the store has %v", game.Moves(), kept.Moves())
		}
	}
}

func TestADamagedRecordIsNamedAndSetAside(t *testing.T) {
	for name, damage := range map[string]func(string) string{
		"emptied":      func(string) string { return "" },
		"zeroed":       func(text string) string { return strings.Repeat("\x00", len(text)) },
		"cut short":    func(text string) string { return text[:strings.Index(text, " 4C")] },
		"illegal move": func(text string) string { return strings.Replace(text, "4C", "KS", 1) },
		"added to":     func(text string) string { return text + "moves ZZ\n" },
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t, t.TempDir())
			sound, victim := deal(t, "cartwheel", 1, "turn"), deal(t, "gaps", 1, "7H", "4C")
			check(t, errors.Join(s.SaveTable(sound), s.SaveTable(victim)))
			text := damage(read(t, fileOf(s, victim)))
			check(t, os.WriteFile(fileOf(s, victim), []byte(text), 0o600))
			stats, err := s.Statistics()
			check(t, err)
			problems := s.Problems()
			if len(stats) != 1 || len(problems) != 1 || !strings.Contains(problems[0].Error(), fileOf(s, victim)) {
				t.Fatalf("statistics %v, problems %v", stats, problems)
			}
			if read(t, problems[0].MovedTo) != text || s.InHand("").Record().ID != sound.Record().ID || len(s.Problems()) != 0 {
				t.Error("the damaged file must be kept as it was, the other game open, and nothing more be reported")
			}
			check(t, s.SaveTable(victim))
			if len(stored(t, s)) != 2 {
				t.Error("a copy that still held the game did not save it again")
			}
		})
	}
}

func TestAFileResavedByAnEditorStillOpens(t *testing.T) {
	s, game := open(t, t.TempDir()), deal(t, "gaps", 1, "7H")
	check(t, s.SaveTable(game))
	check(t, os.WriteFile(fileOf(s, game), []byte("\uFEFF"+strings.ReplaceAll(read(t, fileOf(s, game)), "\n", "\r\n")), 0o600))
	if got := export(t, s); got != game.Record().String() {
		t.Errorf("got %q, with problems %v", got, s.Problems())
	}
}

func TestAFailedSaveIsExplainedAndCanBeRetried(t *testing.T) {
	s, game := open(t, t.TempDir()), deal(t, "gaps", 1)
	check(t, errors.Join(s.SaveTable(game), game.Play("7H")))
	before, scratch := export(t, s), filepath.Join(s.Dir(), "scratch")
	// Unlike a lack of permission, this stops every user on every system.
	check(t, errors.Join(os.Remove(scratch), os.WriteFile(scratch, nil, 0o600)))
	if err := s.SaveTable(game); err == nil || !strings.HasPrefix(err.Error(), "cannot save in "+s.Dir()+": ") {
		t.Errorf("got the error %v", err)
	}
	if export(t, s) != before {
		t.Error("the failed save changed the history")
	}
	check(t, errors.Join(os.Remove(scratch), s.SaveTable(game)))
	if all := stored(t, s); len(all) != 1 || len(all[0].Moves) != 1 {
		t.Errorf("after the retry the store holds %v", all)
	}
}

func TestAFileIsNotOpenedAsADataDirectory(t *testing.T) {
	if _, err := store.Open("store_test.go"); err == nil {
		t.Error("it was")
	}
}

func TestAFileThatWasEditedHasOnlyClaims(t *testing.T) {
	s, game := open(t, t.TempDir()), deal(t, "gaps", 1, "7H")
	game.SetVerdict(search.Unwinnable)
	check(t, s.SaveTable(game))
	saved := stored(t, s)[0]
	check(t, os.WriteFile(fileOf(s, game), []byte(strings.Replace(read(t, fileOf(s, game)), "7H", "5H", 1)), 0o600))
	if edited := stored(t, s)[0]; saved.ClaimsALoss() || !edited.ClaimsALoss() {
		t.Errorf("it was\n%s\nand is now\n%s", saved, edited)
	}
}
