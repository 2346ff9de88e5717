package layout

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
)

// read finds a layout's cells in JSON or in text, and has them checked.
func read(text, game string, fromJSON func(any) ([][]cell, error), fromText func(string) ([][]cell, error),
	check func([][]cell) ([][]card.Card, error),
) ([][]card.Card, error) {
	text, err := prepare(text)
	if err != nil {
		return nil, err
	}
	var rows [][]cell
	value, notJSON := decode(text)
	object, _ := value.(map[string]any)
	switch named, _ := object["game"].(string); {
	case named != "" && !strings.EqualFold(strings.TrimSpace(named), game):
		return nil, fmt.Errorf("this is a layout for %.20q, not for %s", named, game)
	case value != nil:
		rows, err = fromJSON(value)
	default:
		rows, err = fromText(text) // which also reads lists that are nearly JSON
	}
	var cards [][]card.Card
	if err == nil {
		cards, err = check(rows)
	}
	if err != nil && notJSON != nil {
		return nil, notJSON
	}
	return cards, err
}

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

// member returns the value of the first of the keys that an object has, in any letter case.
func member(object map[string]any, keys ...string) any {
	for _, key := range keys {
		for _, spelling := range []string{key, strings.ToUpper(key[:1]) + key[1:], strings.ToUpper(key)} {
			if value := object[spelling]; value != nil {
				return value
			}
		}
	}
	return nil
}

func jsonRows(value any) ([][]cell, error) {
	if object, ok := value.(map[string]any); ok {
		if value = member(object, "rows", "sequences", "start"); value == nil {
			return nil, errors.New(`the JSON has no "rows" or "sequences" list of cards`)
		}
	}
	return jsonLists(value)
}

func jsonPiles(value any) ([][]cell, error) {
	if object, ok := value.(map[string]any); ok {
		rim, pack := member(object, "rim"), member(object, "pack")
		if value = member(object, "start"); rim != nil && pack != nil {
			value = []any{rim, pack}
		}
		if value == nil {
			return nil, errors.New(`the JSON needs both a "rim" and a "pack" list of cards`)
		}
	}
	lists, err := jsonLists(value)
	return rimAndPack(lists), err
}

// jsonLists reads a list of rows, each a list or a string, or a flat list as one row.
func jsonLists(value any) ([][]cell, error) {
	items, _ := value.([]any)
	for len(items) == 1 {
		inner, nested := items[0].([]any)
		if !nested {
			break
		}
		items = inner
	}
	rows := make([][]cell, len(items))
	flat := true
	for i, item := range items {
		switch item := item.(type) {
		case []any:
			flat = false
			for _, place := range item {
				rows[i] = append(rows[i], jsonCell(place))
			}
		case string:
			if rows[i] = words(item); len(rows[i]) > 2 {
				flat = false
				continue
			}
			rows[i] = []cell{jsonCell(item)}
		default:
			rows[i] = []cell{jsonCell(item)}
		}
	}
	if count(rows, cell.isCard) == 0 {
		return nil, errNoCards
	}
	if flat {
		return [][]cell{slices.Concat(rows...)}, nil
	}
	return rows, nil
}

func jsonCell(value any) cell {
	switch value := value.(type) {
	case nil:
		return cell{kind: mark}
	case string:
		return readCell(strings.ReplaceAll(tidy(value), " ", ""))
	}
	text, _ := json.Marshal(value) // it came from JSON
	return cell{text: string(text), kind: other}
}
