package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A module may also carry notices for code that it took from others, as Gonum does for its Mersenne Twister.
var noticeNames = []string{"LICEN[CS]E*", "COPYING*", "NOTICE*", "THIRD_PARTY_LICENSES/*"}

// notices gathers the licences of Go and of every module that a program links on any of the platforms.
func notices(program string, platforms ...string) ([]byte, error) {
	root, err := goCommand(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": strings.TrimSpace(string(root))}
	for _, platform := range platforms {
		system, processor, _ := strings.Cut(platform, "/")
		listed, err := goCommand([]string{"GOOS=" + system, "GOARCH=" + processor},
			"list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", program)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(listed)) {
			module, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
			folders[module] = folder
		}
	}
	text := []byte("Patience includes code from the projects below, each under its own licence.\n")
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
