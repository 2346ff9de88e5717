package cartwheel

import (
	"cmp"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/layout"
)

// pileReadings lists what a text may mean. Any order of the cards is a legal deal, so only labels and shapes tell.
func pileReadings(lines []string) ([]layout.Reading, error) {
	readings, err := inColumns(lines)
	if err = cmp.Or(err, checkNumbers(lines, readings != nil)); err != nil {
		return nil, err
	}
	if readings != nil {
		return readings, nil
	}
	// The lines after "Hub: AS" may be more of the Hub, or the deal.
	found := readPiles(lines, false)
	if strays := found.get(passedOver).lines; len(strays) > mostStrays {
		return nil, layout.Refuse(layout.Fault{Kind: finding.LayoutUnknownPile, Count: len(strays), Text: strays[len(strays)/2][0].Text})
	}
	return append(found.readings(), readPiles(lines, true).readings()...), nil
}

// A title may end in a word that reads as a card. More than a few such lines are a pile whose name we do not know.
const (
	passedOver = "passed over"
	mostStrays = 3
)

// A pile is the lines of cards under one label.
type pile struct {
	lines     layout.Reading // an empty one stands for an empty line
	beforeRim bool           // the label is "pack, then rim"
	order     order
}

// piles go by name, which is "" before the first label.
type piles map[finding.Area]*pile

func (p piles) get(name finding.Area) *pile {
	if p[name] == nil {
		p[name] = new(pile)
	}
	return p[name]
}

func (p piles) cells(name finding.Area) cells { return slices.Concat(p.get(name).lines...) }

func readPiles(lines []string, builtPilesRunOn bool) piles {
	found := piles{}
	var current finding.Area
	for _, line := range lines {
		words := layout.Words(line)
		// A heading that we do not know, or a fresh numbering, may begin a pile as an empty line may.
		cards, numbers := layout.Count(words, layout.Cell.IsCard), placeNumbers(words)
		if cards == 0 || len(numbers) > 0 && numbers[0] <= 1 {
			found.get(current).lines = append(found.get(current).lines, nil)
		}
		if last := len(words) - 1; cards == 1 && slices.IndexFunc(words, namesPile) == last { // as in "7H, rim"
			words = slices.Concat(words[last:], words[:last])
		}
		for len(words) > 0 {
			var label, part cells
			label, part, words = cutPile(words)
			name := current
			if label != nil {
				name = pileNamed(label[0])
				found.get(name).readLabel(label)
			}
			if name == finding.Rim || name == finding.Pack || builtPilesRunOn {
				current = name
			}
			followsLabel := label != nil && slices.ContainsFunc(part, layout.Cell.IsCard)
			if layout.HoldsCards(part) || followsLabel || name != "" && hasSlipButNoProse(part) {
				found.get(name).lines = append(found.get(name).lines, withoutNumbering(part))
			} else if len(part) > 0 && part[len(part)-1].IsCard() {
				found.get(passedOver).lines = append(found.get(passedOver).lines, part)
			}
		}
	}
	return found
}

// hasSlipButNoProse finds a mistyped card among few others. A pile in mid-game may have any length, so nothing else would.
func hasSlipButNoProse(line cells) bool {
	isProse := func(c layout.Cell) bool { return c.IsOther() && !c.IsSlip() && !c.IsNumbering() }
	return slices.ContainsFunc(line, layout.Cell.IsSlip) && !slices.ContainsFunc(line, isProse)
}

func (p *pile) readLabel(label cells) {
	p.beforeRim = slices.ContainsFunc(label[1:], func(c layout.Cell) bool { return pileNamed(c) == finding.Rim })
	p.order = cmp.Or(orderOf(label), p.order)
}

func namesPile(c layout.Cell) bool { return pileNamed(c) != "" }

func bare(c layout.Cell) string { return strings.ToLower(strings.Trim(c.Text, "()=.")) }

var pileNames = map[string]finding.Area{
	"rim": finding.Rim, "hub": finding.Hub, "spokes": finding.Spoke, "spoke": finding.Spoke,
	"pack": finding.Pack, "stock": finding.Pack, "deck": finding.Pack,
	"heap": finding.Heap, "waste": finding.Heap, "rubbish": finding.Heap, "rubbish-heap": finding.Heap,
}

// pileNamed gives "" for a word that names no pile.
func pileNamed(c layout.Cell) finding.Area { return pileNames[bare(c)] }

// cutPile takes a label such as "Pack, next card first", and what follows it up to the next label.
func cutPile(words cells) (label, part, rest cells) {
	first := slices.IndexFunc(words, layout.Cell.IsCard)
	if first < 0 {
		first = len(words)
	}
	at, end := slices.IndexFunc(words[:first], namesPile), len(words)
	if next := slices.IndexFunc(words[first:], namesPile); next >= 0 {
		end = first + next
	}
	if at < 0 {
		return nil, words[:end], words[end:]
	}
	if first < end { // the cards belong to the last pile named, as in "heap: none, hub: AS"
		if again := slices.IndexFunc(words[at+1:first], namesPile); again > 0 && words[at+again].IsMark() {
			return words[at : at+again], nil, words[at+again+1:]
		}
		// A word of a card's size after the label is a mistyped card, or an empty place.
		for first-1 > at && len(words[first-1].Text) == 2 && !words[first-1].IsNumbering() && bare(words[first-1]) != "up" {
			first--
			if !words[first].IsMark() {
				break
			}
		}
	}
	if first == end && words[end-1].IsSlip() {
		first--
	}
	return words[at:first], words[first:end], words[end:]
}

// withoutNumbering drops the numbers of places, or the number or bullet of the line.
func withoutNumbering(line cells) cells {
	if layout.Count(line, layout.Cell.IsNumbering) >= max(layout.Count(line, layout.Cell.IsCard)-1, 1) {
		return slices.DeleteFunc(slices.Clone(line), layout.Cell.IsNumbering)
	}
	if len(line) < 2 {
		return line
	}
	isBullet := line[0].Text == "-" && (len(line) == 2 || !slices.ContainsFunc(line[1:], layout.Cell.IsMark))
	if isBullet || line[0].IsNumbering() {
		return line[1:]
	}
	return line
}

func (p piles) readings() (readings []layout.Reading) {
	rim, pack := slices.Concat(p.cells(""), p.cells(finding.Rim)), p.cells(finding.Pack)
	hub := p.built(finding.Hub)
	spokes := p.built(finding.Spoke)
	heap := p.built(finding.Heap)
	begun := len(hub) > 1 || len(heap) > 0 || slices.ContainsFunc(slices.Concat(hub, spokes), func(c layout.Cell) bool { return !c.IsAce() })
	switch {
	case len(rim) > 0 && len(pack) > 0:
		return withPack(rim, pack, p[finding.Pack].order)
	case !begun: // "pack" may have been a word of the title
		return unlabelled(slices.Concat(p[""].lines, p[finding.Rim].lines, p[finding.Pack].lines), p[finding.Pack].beforeRim)
	}
	// Whoever read the Hub from its top may have read the heap so too.
	usual := topLast
	if p[finding.Hub].order == topFirst || len(hub) > 1 && hub[1].Card.Rank() == hub[0].Card.Rank()%card.King+1 {
		usual = unclear
	}
	if p[finding.Hub].order == topFirst {
		slices.Reverse(hub)
	}
	for _, way := range p[finding.Heap].order.ways(heap, usual) {
		way = slices.Clone(way)
		slices.Reverse(way)
		readings = append(readings, layout.Reading{rim, hub, spokes, way})
	}
	return readings
}

func withPack(rim, pack cells, said order) (readings []layout.Reading) {
	for _, way := range said.ways(pack, topFirst) {
		readings = append(readings, layout.Reading{rim, way})
	}
	return readings
}

// built returns the cards of a face-up pile.
func (p piles) built(name finding.Area) cells {
	return slices.DeleteFunc(p.cells(name), layout.Cell.IsMark)
}

// unlabelled takes two lists for the rim and the pack in either order. It parts any other number after the
// rim's last card, and after the pack's too if a paragraph ends there or the title puts it first.
func unlabelled(lines layout.Reading, packNamedFirst bool) []layout.Reading {
	all := slices.Concat(lines...)
	if len(all) < 2*cartwheel.RimSize {
		return []layout.Reading{{all}}
	}
	lists := slices.DeleteFunc(slices.Clone(lines), func(line cells) bool { return len(line) == 0 })
	if len(lists) == 2 && len(lists[0]) != len(lists[1]) {
		return []layout.Reading{lists, {lists[1], lists[0]}}
	}
	ends, count := map[int]bool{}, 0
	for i, line := range lines {
		count += len(line)
		ends[count] = ends[count] || i > 0 && len(line) < len(lines[i-1]) || len(line) == cartwheel.PackSize
	}
	readings := []layout.Reading{{all[:cartwheel.RimSize], all[cartwheel.RimSize:]}}
	if len(all) >= cartwheel.PackSize && (packNamedFirst || ends[cartwheel.PackSize] && !ends[cartwheel.RimSize]) {
		readings = append(readings, layout.Reading{all[cartwheel.PackSize:], all[:cartwheel.PackSize]})
	}
	return readings
}
