// Package web holds the page, bundled from src by tools/bundle.
package web

import (
	"embed"
	"io/fs"
)

//go:embed bundle
var files embed.FS

// Page returns the page's files, with index.html at their root.
func Page() fs.FS {
	page, _ := fs.Sub(files, "bundle") // it fails only for a malformed name
	return page
}
