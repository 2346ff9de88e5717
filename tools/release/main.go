// Release writes what the release archives hold beside the program and the site:
// shell completions and third-party licences. GoReleaser runs it from the repository's root.
//
//	go run ./tools/release [-out build]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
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
		if files[filepath.Join("completions", name)], err = goCommand(nil, "run", "./cmd/patience", "completion", shell); err != nil {
			return err
		}
	}
	if files["program-notices.txt"], err = notices("./cmd/patience", "linux/amd64", "darwin/arm64", "windows/amd64"); err != nil {
		return err
	}
	if files["site-notices.txt"], err = notices("./web/engine", "js/wasm"); err != nil {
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

func goCommand(env []string, arguments ...string) ([]byte, error) {
	command := exec.Command("go", arguments...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return output, nil
}
