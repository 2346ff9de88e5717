package browser

import (
	"maps"
	"strings"
)

// Memory stands in for a browser's Texts in tests.
type Memory map[string]string

// Get returns the text of each key.
func (m Memory) Get(keys []string) ([]string, error) {
	texts := make([]string, len(keys))
	for i, key := range keys {
		texts[i] = m[key]
	}
	return texts, nil
}

// Read visits the entries whose keys begin with a prefix.
func (m Memory) Read(prefix string, visit func(key, text string)) error {
	for key, text := range m {
		if strings.HasPrefix(key, prefix) {
			visit(key, text)
		}
	}
	return nil
}

// Write stores the entries.
func (m Memory) Write(entries map[string]string) error {
	maps.Copy(m, entries)
	for key, text := range entries {
		if text == "" {
			delete(m, key)
		}
	}
	return nil
}
