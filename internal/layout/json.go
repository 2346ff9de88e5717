package layout

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/patience/patience/internal/finding"
)

// decode returns nil for text that is not a JSON list or object. It gives an error only for what was plainly meant as an object.
func decode(text string) (any, error) {
	isObject := strings.HasPrefix(strings.TrimSpace(text), "{")
	var value any
	err := json.Unmarshal([]byte(text), &value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && isObject {
		line := 1 + strings.Count(text[:max(syntax.Offset-1, 0)], "\n")
		return nil, Refuse(Fault{Kind: finding.LayoutBadJSON, Count: line, Text: err.Error()})
	}
	if _, isList := value.([]any); err != nil || !isList && !isObject {
		return nil, nil
	}
	return value, nil
}

// keyToken matches a brace, or a string or a word with any colon after it. So it finds the keys of what is only nearly JSON too.
var keyToken = compile(`[{}]|("(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\w+)(\s*:)?`)

// checkKeys refuses an object that has a key twice, in any letter case, since one of the values would be lost.
func checkKeys(text string) error {
	var objects []map[string]bool // the keys of those that are open
	_, text, _ = strings.Cut(text, "{")
	for _, token := range keyToken.FindAllStringSubmatch("{"+text, 4*maxWords) {
		key, isKey := strings.ToLower(strings.Trim(token[1], `"'`)), token[2] != ""
		switch {
		case token[0] == "{":
			objects = append(objects, map[string]bool{})
		case len(objects) == 0:
		case token[0] == "}":
			objects = objects[:len(objects)-1]
		case isKey && objects[len(objects)-1][key]:
			return Refuse(Fault{Kind: finding.LayoutKeyTwice, Text: key})
		case isKey:
			objects[len(objects)-1][key] = true
		}
	}
	return nil
}

// Member returns the value of the first of the keys that a JSON object has, in any letter case.
func Member(value any, keys ...string) any {
	object, _ := value.(map[string]any)
	for _, wanted := range keys {
		for key, member := range object {
			if strings.EqualFold(key, wanted) && member != nil {
				return member
			}
		}
	}
	return nil
}

// JSONText writes a JSON value as plain text, with a line for each list of places and for each string that holds a whole row.
func JSONText(value any) (string, error) {
	switch value := value.(type) {
	case nil:
		return "--", nil
	case string:
		return stringText(value), nil
	case map[string]any:
		return objectText(value)
	case []any:
		var places []string
		for _, item := range value {
			text, err := JSONText(item)
			if err != nil {
				return "", err
			}
			places = append(places, text)
		}
		return "\n" + strings.Join(places, " ") + "\n", nil
	}
	return fmt.Sprint(value), nil
}

func stringText(text string) string {
	if strings.TrimSpace(text) == "" {
		return "--"
	}
	plain := respell(strings.Map(plainRune, text), false)[0] // only the whole layout can settle a doubtful spelling
	if len(Words(plain)) > 2 {
		return "\n" + plain + "\n"
	}
	if joined := strings.ReplaceAll(plain, " ", ""); readCell(joined).IsCard() {
		return joined
	}
	return plain
}

// objectText reads a card such as {"rank": "9", "suit": "hearts"}. A key that gives it a place could contradict its list.
func objectText(object map[string]any) (string, error) {
	rank, suit := Member(object, "rank", "value"), Member(object, "suit")
	placed := Member(object, "row", "col", "column", "x", "y", "pos", "position", "place", "index") != nil
	switch {
	case len(object) == 0:
		return "--", nil
	case rank == nil || suit == nil || placed:
		return "", Refuse(Fault{Kind: finding.LayoutBadObject})
	}
	return abbreviate(fmt.Sprint(rank)) + abbreviate(fmt.Sprint(suit)), nil
}
