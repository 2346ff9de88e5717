// Package page compiles the page's sources with esbuild's Go API, so that building needs no Node.
package page

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// Files are contents by name.
type Files map[string][]byte

// Bundle builds the files that both the served page and the static site use.
func Bundle(src string) (Files, error) {
	files := Files{}
	var faults [4]error
	files["page.js"], faults[0] = Compile(filepath.Join(src, "main.ts"), nil)
	files["page.css"], faults[1] = Compile(filepath.Join(src, "styles", "page.css"), nil)
	files["index.html"], faults[2] = os.ReadFile(filepath.Join(src, "index.html"))
	files["icon.svg"], faults[3] = os.ReadFile(filepath.Join(src, "icon.svg"))
	return files, errors.Join(faults[:]...)
}

// Compile bundles and minifies one script or style sheet. Constants are JSON, by name; the scripts in first run before it.
func Compile(entry string, constants map[string]string, first ...string) ([]byte, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints:       []string{entry},
		Bundle:            true,
		Format:            api.FormatIIFE,
		Target:            api.ES2022,
		Charset:           api.CharsetUTF8,
		External:          []string{"icon.svg"},
		Define:            constants,
		Inject:            first,
		LegalComments:     api.LegalCommentsNone,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
	})
	if faults := append(result.Errors, result.Warnings...); len(faults) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(faults, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}

// Write puts the files in a folder, making it if need be.
func (files Files) Write(dir string) error {
	err := os.MkdirAll(dir, 0o755)
	for name, contents := range files {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), contents, 0o644)
		}
	}
	return err
}
