package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/patience/patience/tools/internal/gotool"
	"github.com/patience/patience/tools/internal/licences"
	"github.com/patience/patience/tools/internal/page"
)

// marker is where index.html takes the lines that make it the static site's.
const marker = "<!-- static site -->"

const engine = "./web/engine"

// uninlined matches the packages that are compiled without inlining, which makes the engine over
// 100 KB smaller. The searches and the picture reader spend their time elsewhere.
var uninlined = []string{
	"./internal/analysis", "./internal/finding", "./internal/game", "./internal/games/...", "./internal/layout",
	"./internal/play/...", "./internal/history", "./internal/record", "./internal/ui/...", "./internal/words",
	"regexp/...", "math/big",
}

// build makes the site's files. It runs in the repository's root.
func build() (page.Files, error) {
	src := filepath.Join("web", "src")
	files, err := page.Bundle(src)
	if err != nil {
		return nil, err
	}
	for _, name := range []string{"head.html", "manifest.json", "icon-192.png", "icon-512.png"} {
		if files[name], err = os.ReadFile(filepath.Join(src, "site", name)); err != nil {
			return nil, err
		}
	}
	if !bytes.Contains(files["index.html"], []byte(marker)) {
		return nil, errors.New("index.html lacks " + marker)
	}
	files["index.html"] = bytes.Replace(files["index.html"], []byte(marker), bytes.TrimSpace(files["head.html"]), 1)
	delete(files, "head.html")

	if files["engine.wasm"], err = compileEngine(); err != nil {
		return nil, err
	}
	if files["worker.js"], err = compileWorker(filepath.Join(src, "site", "worker.ts")); err != nil {
		return nil, err
	}
	if files["licences.txt"], err = allLicences(); err != nil {
		return nil, err
	}
	files["offline.js"], err = page.Compile(filepath.Join(src, "site", "offline.ts"), release(files))
	return files, err
}

func compileEngine() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "patience-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	out := filepath.Join(scratch, "engine.wasm")
	build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out}
	for _, packages := range uninlined {
		build = append(build, "-gcflags="+packages+"=-l")
	}
	if _, err := gotool.Run("js/wasm", append(build, engine)...); err != nil {
		return nil, fmt.Errorf("compiling the engine: %w", err)
	}
	return os.ReadFile(out)
}

// allLicences puts our own licence before those of the code that the engine includes.
func allLicences() ([]byte, error) {
	own, err := os.ReadFile("LICENSE")
	if err != nil {
		return nil, err
	}
	others, err := licences.Notices(engine, "js/wasm")
	return fmt.Appendf(nil, "%s\n%s", own, others), err
}

// compileWorker includes the loader of the Go that compiled the engine, since the two must match.
func compileWorker(entry string) ([]byte, error) {
	root, err := gotool.Run("", "env", "GOROOT")
	if err != nil {
		return nil, fmt.Errorf("finding Go's loader: %w", err)
	}
	worker, err := page.Compile(entry, nil, filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	const credit = "// Includes wasm_exec.js, copyright The Go Authors, under the licence in licences.txt.\n"
	return append([]byte(credit), worker...), err
}

// release tells the service worker each file's digest, so that it never mixes the files of two builds.
func release(files page.Files) map[string]string {
	digests := map[string][]byte{}
	whole := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		digest := sha256.Sum256(files[name])
		digests[name] = digest[:]
		whole.Write(digest[:])
	}
	listed, _ := json.Marshal(digests) // as base 64, which is how fetch wants a digest
	return map[string]string{"DIGESTS": string(listed), "RELEASE": fmt.Sprintf(`"%.8x"`, whole.Sum(nil))}
}
