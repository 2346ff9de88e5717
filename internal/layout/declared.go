package layout

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/finding"
)

// Declaration is what a JSON layout says beside its cards, as ours does. Any of it may be missing.
type Declaration struct {
	Rules       string
	Deal        uint32
	RedealsLeft *int
}

// looseMember matches a key and its value in an object as Python or JavaScript writes it.
var looseMember = compile(`(?m)(?:^|,)[ \t]*["']?(rules|deal|redeals_left)["']?\s*:[\s"']*([^,}"']*)`)

// Declared returns the declaration of a layout. Titles declare nothing.
func Declared(text string) (d Declaration, err error) {
	if text, err = prepare(text); err != nil {
		return d, err
	}
	object, _ := decode(text)
	// The cards of what is nearly JSON are read, so its rules must not be passed over.
	if _, inside, found := strings.Cut(uncomment(text), "{"); found && object == nil {
		members := map[string]any{}
		for _, match := range looseMember.FindAllStringSubmatch(inside, -1) {
			members[match[1]] = match[2]
		}
		object = members
	}
	d.Rules = memberText(object, "rules")
	deal, err := wholeNumber(object, "deal")
	if err != nil {
		return d, err
	}
	d.Deal = uint32(max(deal, 0))
	left, err := wholeNumber(object, "redeals_left")
	if left >= 0 {
		d.RedealsLeft = new(int(left))
	}
	return d, err
}

// memberText gives "" for a key that is missing or has no value.
func memberText(object any, key string) string {
	member := Member(object, key)
	text := strings.TrimSpace(fmt.Sprint(member))
	if member == nil || text == "null" || text == "None" {
		return ""
	}
	return text
}

// wholeNumber gives -1 for such a key.
func wholeNumber(object any, key string) (float64, error) {
	text := memberText(object, key)
	if text == "" {
		return -1, nil
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || number != math.Trunc(number) || number < 0 || number > math.MaxUint32 {
		return -1, Refuse(Fault{Kind: finding.LayoutKeyNotNumber, Text: key})
	}
	return number, nil
}
