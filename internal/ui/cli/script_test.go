package cli_test

import (
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/patience/patience/internal/ui/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"patience": func() { os.Exit(cli.Main()) }})
}

// TestScripts runs the transcripts. With UPDATE_SCRIPTS=1 it rewrites the output that they expect.
func TestScripts(t *testing.T) {
	// Under nohup the commands would otherwise inherit its deafness to a hang-up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join("testdata", "script"),
		UpdateScripts: os.Getenv("UPDATE_SCRIPTS") != "",
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"draw": draw},
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATIENCE_HOME", filepath.Join(env.WorkDir, "home"))
			return nil
		},
	})
}
