package cartwheel

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/layout"
)

// reader gives the rim alone; the rim and the pack, its next card first; or, in mid-game, the rim, the Hub,
// the Spokes and the heap, each with its top card last. Start judges whether such a game can have come about.
var reader = layout.Reader{
	Game: Name, FromText: textReadings, FromJSON: jsonReadings, Check: checkLayout,
	Row: func(index int) string {
		return [...]string{"the rim", "the second pile", "the third pile", "the heap"}[index]
	},
	Advice: `write each pile on its own line, after "rim:", "pack, top first:" or "heap, top last:"`,
}

type cells = []layout.Cell

func jsonReadings(value any) ([]layout.Reading, error) {
	if start := layout.Member(value, "start"); start != nil && layout.Member(value, "rim") == nil {
		value = start
	}
	object, isObject := value.(map[string]any)
	if !isObject {
		return unlabelled(layout.Lists(value), false), nil
	}
	named := piles{}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		list := object[key]
		if text, isText := list.(string); isText {
			list = []any{text}
		}
		lines := layout.Lists(list)
		switch name, cards := pileNamed(layout.Cell{Text: key}), lines.Count(layout.Cell.IsCard); {
		case name != "":
			named.get(name).lines = append(named.get(name).lines, lines...)
		case cards > 0 && lines.Count(layout.Cell.IsOther) == 0 && key != "start":
			return nil, fmt.Errorf(`the JSON has cards under %.20q; the piles are "rim", "pack", "hub", "spokes" and "heap"`, key)
		}
	}
	if len(named.cells("rim")) == 0 {
		return nil, errors.New(`the JSON has no "rim" list of cards`)
	}
	// Such a position would be read as one whose heap is that one card.
	if _, topOnly := layout.Member(value, "heap").(string); topOnly {
		if left, counted := layout.Member(value, "pack_left").(float64); counted && left < cartwheel.PackSize {
			return nil, errors.New("this JSON has only the top cards of the Hub and the heap; give the game's record, or each pile as a whole list")
		}
	}
	if left := len(named.cells("pack")); 0 < left && left < cartwheel.PackSize && len(named.cells("hub")) > 0 {
		return nil, errors.New(`a layout in mid-game cannot give the pack's order; give the game's record, or leave out "pack"`)
	}
	return named.readings(), nil
}

func checkLayout(r layout.Reading, found *layout.Faults) [][]card.Card {
	midGame, names := len(r) > 2, []string{"rim place", "pack card"}
	if midGame {
		names = []string{"rim place", "Hub card", "Spoke card", "heap card"}
	}
	place := func(pile, at int) string { return fmt.Sprintf("%s %d", names[pile], at+1) }
	if len(r[0]) != cartwheel.RimSize {
		found.Add("the rim has %s, not %d", layout.Counted(len(r[0]), "card"), cartwheel.RimSize)
	}
	if len(r) == 2 && len(r[1]) != cartwheel.PackSize {
		found.Add("the pack has %s, not %d", layout.Counted(len(r[1]), "card"), cartwheel.PackSize)
	}
	found.AddSpellings(r, place)
	if !midGame {
		checkDeal(r, place, found)
	} else if len(r[1]) > cartwheel.HubSize || len(r[2]) > 3*int(card.King) {
		found.Add("the Hub or the Spokes have more cards than they can take")
	} else if len(r[0]) < cartwheel.RimSize {
		found.Explain("write each empty place as --")
	}
	return r.Cards()
}

func checkDeal(r layout.Reading, place func(pile, at int) string, found *layout.Faults) {
	seen := map[card.Card][]string{}
	for pile := range r {
		for at, c := range r[pile] {
			switch here, earlier := place(pile, at), seen[c.Card]; {
			case c.IsMark():
				found.Add("%s is empty, but a Cartwheel deal has no gaps", here)
			case !c.IsCard():
			case len(earlier) < copiesDealt(c.Card):
				seen[c.Card] = append(earlier, here)
			case c.IsAce():
				found.Add("%s: %v is already at %s, and its twin starts on the table", here, c.Card, earlier[0])
			default:
				found.Add("%s: %v is already at %s and %s", here, c.Card, earlier[0], earlier[1])
			}
		}
	}
	if len(r) == 1 {
		return
	}
	var missing []string
	for _, c := range card.Pack(card.King) {
		missing = append(missing, slices.Repeat([]string{c.String()}, copiesDealt(c)-len(seen[c]))...)
	}
	found.AddMissing(missing)
}

// copiesDealt leaves out the aces that begin as the Hub and the Spokes.
func copiesDealt(c card.Card) int {
	if c.Rank() == card.Ace {
		return 1
	}
	return 2
}
