package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestThePicturesAreUpToDate(t *testing.T) {
	for name, want := range pictures() {
		stored := must(os.ReadFile(filepath.Join("../..", folder, name)))
		if strings.ReplaceAll(string(stored), "\r\n", "\n") != want {
			t.Errorf("%s is out of date; run go run ./tools/strategy", name)
		}
	}
}
