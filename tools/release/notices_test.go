package main

import (
	"strings"
	"testing"
)

func TestNoticesCoverWhatIsLinkedAndNothingElse(t *testing.T) {
	text, err := notices("../../cmd/patience", "linux/amd64", "windows/amd64")
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]bool{
		"== Go ==":                true,
		"github.com/spf13/cobra ": true,
		"/mousetrap ":             true, // linked on Windows alone
		"Makoto Matsumoto":        true,
		"pgregory.net/rapid":      false,
	} {
		if strings.Contains(string(text), part) != want {
			t.Errorf("holding %q should be %v", part, want)
		}
	}
}

func TestAModuleWithoutALicenceStopsTheRelease(t *testing.T) {
	if _, err := licencesIn(t.TempDir()); err == nil {
		t.Error("no error")
	}
}
