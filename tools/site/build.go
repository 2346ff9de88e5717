package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/patience/patience/tools/internal/page"
)

// marker is where index.html takes the lines that make it the static site's.
const marker = "<!-- static site -->"

// Inlining makes the engine larger, so it is turned off where searches spend no time. The last match wins.
var inlining = []string{
	"std=-l", "math/...=", "encoding/binary=", "slices=", "cmp=",
	"golang.org/...=-l", "../../internal/...=-l", "./...=-l",
	"../../internal/meter=", "../../gaps/internal/wins=", "../../gaps/key=",
}

func build(web string) (page.Files, error) {
	src := filepath.Join(web, "src")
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

	if files["engine.wasm"], err = compileEngine(filepath.Join(web, "engine")); err != nil {
		return nil, err
	}
	if files["worker.js"], err = compileWorker(filepath.Join(src, "site", "worker.ts")); err != nil {
		return nil, err
	}
	files["offline.js"], err = page.Compile(filepath.Join(src, "site", "offline.ts"), release(files))
	return files, err
}

func compileEngine(dir string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "patience-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	out := filepath.Join(scratch, "engine.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w"}
	for _, rule := range inlining {
		args = append(args, "-gcflags="+rule)
	}
	compiler := exec.Command("go", append(args, "-o", out, ".")...)
	compiler.Dir, compiler.Stderr = dir, os.Stderr
	compiler.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if err := compiler.Run(); err != nil {
		return nil, fmt.Errorf("compiling the engine: %w", err)
	}
	module, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	if !shrinks(runtime.Version()) {
		log.Printf("warning: the engine is left larger than it need be, as its rewriting was checked against %s and this is %s", checkedGo, runtime.Version())
		return module, nil
	}
	return shrink(module)
}

// compileWorker includes the loader of the Go that compiled the engine, since the two must match.
func compileWorker(entry string) ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("finding Go's loader: %w", err)
	}
	worker, err := page.Compile(entry, nil, filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	const credit = "// Includes wasm_exec.js, copyright The Go Authors, under the licence at go.dev/LICENSE.\n"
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
