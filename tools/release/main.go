// Release writes what the release archives hold beside the program:
// shell completions and third-party licences. GoReleaser runs it from the repository's root.
//
//	go run ./tools/release [-out build]
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"

	"github.com/patience/patience/tools/internal/gotool"
	"github.com/patience/patience/tools/internal/licences"
)

// completions are named as each shell looks for them.
var completions = map[string]string{"bash": "patience.bash", "fish": "patience.fish", "powershell": "patience.ps1", "zsh": "_patience"}

func main() {
	log.SetFlags(0)
	out := flag.String("out", "build", "the `folder` to write into")
	flag.Parse()
	if err := write(*out); err != nil {
		log.Fatal(err)
	}
}

func write(out string) (err error) {
	files := map[string][]byte{}
	for shell, name := range completions {
		if files[filepath.Join("completions", name)], err = gotool.Run("", "run", "./cmd/patience", "completion", shell); err != nil {
			return err
		}
	}
	if files["program-notices.txt"], err = licences.Notices("./cmd/patience", "linux/amd64", "darwin/arm64", "windows/amd64"); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(out, "completions"), 0o755); err != nil {
		return err
	}
	for name, contents := range files {
		if err := os.WriteFile(filepath.Join(out, name), contents, 0o644); err != nil {
			return err
		}
	}
	return nil
}
