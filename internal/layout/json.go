package layout

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// decode gives an error only for what was plainly meant as a JSON object.
func decode(text string) (any, error) {
	trimmed := strings.TrimSpace(text)
	if trimmed == "" || trimmed[0] != '{' && trimmed[0] != '[' {
		return nil, nil
	}
	var value any
	err := json.Unmarshal([]byte(text), &value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && trimmed[0] == '{' {
		line := 1 + strings.Count(text[:max(syntax.Offset-1, 0)], "\n")
		return nil, fmt.Errorf("line %d: this is not one JSON object: %w", line, err)
	}
	if err != nil {
		return nil, nil
	}
	return value, nil
}

// Member returns the value of the first of the keys that a JSON object has, in any letter case.
func Member(value any, keys ...string) any {
	object, _ := value.(map[string]any)
	for _, key := range keys {
		for _, spelling := range []string{key, strings.ToUpper(key[:1]) + key[1:], strings.ToUpper(key)} {
			if value := object[spelling]; value != nil {
				return value
			}
		}
	}
	return nil
}

// Lists reads a JSON list of rows, each a list or a string, or a flat list as one row.
func Lists(value any) Reading {
	items, _ := value.([]any)
	for len(items) == 1 {
		inner, nested := items[0].([]any)
		if !nested {
			break
		}
		items = inner
	}
	rows := make(Reading, len(items))
	flat := true
	for i, item := range items {
		switch item := item.(type) {
		case []any:
			flat = false
			for _, place := range item {
				rows[i] = append(rows[i], jsonCell(place))
			}
		case string:
			if rows[i] = Words(item); len(rows[i]) > 2 {
				flat = false
				continue
			}
			rows[i] = []Cell{jsonCell(item)}
		default:
			rows[i] = []Cell{jsonCell(item)}
		}
	}
	if flat {
		return Reading{slices.Concat(rows...)}
	}
	return rows
}

func jsonCell(value any) Cell {
	switch value := value.(type) {
	case nil:
		return Cell{kind: mark}
	case string:
		return readCell(strings.ReplaceAll(tidy(value), " ", ""))
	}
	text, _ := json.Marshal(value) // it came from JSON
	return Cell{Text: string(text), kind: other}
}
