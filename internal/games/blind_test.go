package games_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Each cheat is put into the real source, through an overlay, and must be stopped by the types.
func TestAPlayerThatReadsHiddenCardsDoesNotCompile(t *testing.T) {
	for _, c := range []struct{ file, honest, cheat, complaint string }{
		{"cartwheel/blind.go", "coach.Book(now)", "coach.Book(now); _ = now.Pack()[0]", "has no field or method Pack"},
		{"cartwheel/blind.go", "sights[len(sights)-1].(*sight).Wheel", "sights[0].(*wheelPosition).now.Wheel", "impossible type assertion"},
		{"gaps/blind.go", "coach.Book(seen)", "coach.Book(seen); _ = now.Number()", "has no field or method Number"},
		{"../analysis/hint.go", "coach.See(s.positions[i])", "s.positions[i]", "does not implement game.Sight"},
	} {
		source, dir := string(must(os.ReadFile(c.file))), t.TempDir()
		cheating, overlay := filepath.Join(dir, "cheat.go"), filepath.Join(dir, "overlay.json")
		must(t, os.WriteFile(cheating, []byte(strings.Replace(source, c.honest, c.cheat, 1)), 0o600))
		must(t, os.WriteFile(overlay, must(json.Marshal(map[string]any{"Replace": map[string]string{must(filepath.Abs(c.file)): cheating}})), 0o600))
		said, err := exec.CommandContext(t.Context(), "go", "build", "-overlay", overlay, "./"+filepath.Dir(c.file)).CombinedOutput()
		if err == nil || !strings.Contains(string(said), c.complaint) {
			t.Errorf("%s with %s: %v: %s", c.file, c.cheat, err, said)
		}
	}
}
