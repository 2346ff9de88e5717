package cartwheel

import (
	"maps"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/layout"
)

// reader gives the rim alone; the rim and the pack, its next card first; or, in mid-game, the rim, the Hub,
// the Spokes and the heap, each with its top card last. Start judges whether such a game can have come about.
var reader = layout.Reader{Game: Name, FromJSON: jsonPiles, Readings: pileReadings, Check: checkLayout, Place: placeInPiles}

type cells = []layout.Cell

func inMidGame(r layout.Reading) bool { return len(r) > 2 }

func placeInPiles(r layout.Reading, pile, number int) finding.Place {
	areas := []finding.Area{finding.Rim, finding.Pack}
	if inMidGame(r) {
		areas = []finding.Area{finding.Rim, finding.Hub, finding.Spoke, finding.Heap}
	}
	return finding.Place{Area: areas[pile], Number: number}
}

// jsonPiles writes each pile of a JSON object after its label.
func jsonPiles(value any) (text string, err error) {
	if start := layout.Member(value, "start"); start != nil && layout.Member(value, "rim") == nil {
		value = start
	}
	object, isObject := value.(map[string]any)
	if !isObject {
		return layout.JSONText(value)
	}
	sizes := map[finding.Area]int{}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		words, err := jsonPile(object[key])
		name, cards := pileNamed(layout.Cell{Text: key}), layout.Count(words, layout.Cell.IsCard)
		switch stray := slices.IndexFunc(words, func(c layout.Cell) bool { return c.IsOther() && !c.IsSlip() }); {
		case name != "" && err != nil:
			return "", err
		case name != "" && stray >= 0: // as text, it could pass for part of the label
			return "", layout.Refuse(layout.Fault{Kind: finding.LayoutNotACard, At: finding.Place{Area: name, Number: stray + 1}, Text: words[stray].Text})
		case name != "":
			text += string(name) + ":" + spellPile(words) + "\n"
			sizes[name] += len(words)
		case cards > 0 && stray < 0 && key != "start":
			return "", layout.Refuse(layout.Fault{Kind: finding.LayoutKeyUnknown, Text: key})
		}
	}
	// A position as replay prints it would be read as one whose heap is just its top card.
	_, topOnly := layout.Member(value, "heap").(string)
	left, counted := layout.Member(value, "pack_left").(float64)
	switch {
	case sizes[finding.Rim] == 0:
		return "", layout.Refuse(layout.Fault{Kind: finding.LayoutKeyMissing, Text: "rim"})
	case topOnly && counted && left < cartwheel.PackSize:
		return "", layout.Refuse(layout.Fault{Kind: finding.LayoutOnlyTops})
	case sizes[finding.Hub] > 0 && 0 < sizes[finding.Pack] && sizes[finding.Pack] < cartwheel.PackSize:
		return "", layout.Refuse(layout.Fault{Kind: finding.LayoutPackInMidGame})
	}
	return text, nil
}

// jsonPile gives no cells for a number, which is only a pile's size.
func jsonPile(value any) (cells, error) {
	switch value.(type) {
	case string, []any:
		text, err := layout.JSONText(value)
		return layout.Words(strings.ReplaceAll(text, "\n", " ")), err
	}
	return nil, nil
}

// spellPile writes every gap as "--", which is never taken for a bullet.
func spellPile(pile cells) string {
	var text strings.Builder
	for _, c := range pile {
		if c.IsMark() {
			c.Text = "--"
		}
		text.WriteString(" " + c.Text)
	}
	return text.String()
}

func checkLayout(r layout.Reading, found *layout.Faults) [][]card.Card {
	found.CheckLength(0, cartwheel.RimSize)
	if len(r) == 2 {
		found.CheckLength(1, cartwheel.PackSize)
	}
	found.CheckSpelling()
	if inMidGame(r) {
		checkMidGame(r[0], r[1], r[2], found)
	} else {
		checkDeal(r, found)
	}
	return r.Cards()
}

func checkMidGame(rim, hub, spokes cells, found *layout.Faults) {
	if len(hub) > cartwheel.HubSize || len(spokes) > 3*int(card.King) {
		found.Add(layout.Fault{Kind: finding.LayoutPilesTooBig})
	}
	// The Hub goes round four times, so even a king alone does not show how many cards lie under it.
	if len(hub) == 1 && hub[0].IsCard() && hub[0].Card != card.New(card.Ace, card.Spades) {
		found.Add(layout.Fault{Kind: finding.LayoutHubTopOnly, Card: hub[0].Card})
	}
	if len(rim) < cartwheel.RimSize {
		found.Explain(layout.Fault{Kind: finding.LayoutUnmarked})
	}
}

func checkDeal(r layout.Reading, found *layout.Faults) {
	for pile := range r {
		for i, c := range r[pile] {
			if c.IsMark() {
				found.Add(layout.Fault{Kind: finding.LayoutEmptyPlace, At: found.At(pile, i+1)})
			}
		}
	}
	// The aces of one pack begin as the Hub and the Spokes.
	secondPack := slices.DeleteFunc(card.Pack(card.King), func(c card.Card) bool { return c.Rank() == card.Ace })
	left := found.CheckPack(slices.Concat(card.Pack(card.King), secondPack))
	if len(r) == 2 {
		found.AddMissing(left)
	}
}
