package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestTheGeneratedTypesAreFresh(t *testing.T) {
	const root = "../.."
	schema, err := buildSchema(root)
	if err != nil {
		t.Fatal(err)
	}
	committed, err := os.ReadFile(filepath.Join(root, generatedFile))
	if err != nil {
		t.Fatal(err)
	}
	firstLine, types, _ := bytes.Cut(committed, []byte("\n"))
	if string(firstLine)+"\n" != header(schema, types) {
		t.Errorf("%s is stale, or was edited: go run ./tools/protocol", generatedFile)
	}
}
