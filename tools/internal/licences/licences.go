// Package licences gathers the notices that must ship with a program built from other people's code.
package licences

import (
	_ "embed"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/patience/patience/tools/internal/gotool"
)

// A module may also carry notices for code that it took from others, as Gonum does for its Mersenne Twister.
var noticeNames = []string{"LICEN[CS]E*", "COPYING*", "NOTICE*", "THIRD_PARTY_LICENSES/*"}

// goLicence is a copy, since no one place holds it: Homebrew keeps it above GOROOT, and Debian among its manuals.
//
//go:embed go-licence.txt
var goLicence string

// Notices gathers the licences of Go and of every module that a program links on any of the platforms.
func Notices(program string, platforms ...string) ([]byte, error) {
	const moduleAndFolder = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	folders := map[string]string{}
	for _, platform := range platforms {
		listed, err := gotool.Run(platform, "list", "-deps", "-f", moduleAndFolder, program)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(listed)) {
			module, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
			folders[module] = folder
		}
	}
	text := []byte("Patience includes code from the projects below, each under its own licence.\n")
	text = fmt.Appendf(text, "\n======== Go ========\n\n%s", goLicence)
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		licences, err := licencesIn(folders[module])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", module, err)
		}
		text = fmt.Appendf(text, "\n======== %s ========\n%s", module, licences)
	}
	return text, nil
}

func licencesIn(folder string) (text []byte, err error) {
	for _, pattern := range noticeNames {
		paths, _ := filepath.Glob(filepath.Join(folder, pattern)) // it fails only for a malformed pattern
		for _, path := range paths {
			licence, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n---- %s\n\n%s", filepath.Base(path), licence)
		}
	}
	if text == nil {
		return nil, fmt.Errorf("no licence is in %s", folder)
	}
	return text, nil
}
