package layout

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

const maxFaults = 120 // more than a layout has places

// Fault is one thing that is wrong with a layout.
type Fault = finding.LayoutFault

// Refuse makes an error of faults. words.RefusalIn gives them back, as finding.LayoutFaults.
func Refuse(faults ...Fault) error { return words.Refuse(finding.LayoutFaults(faults)) }

// Faults gathers all that is wrong with one reading.
type Faults struct {
	reading  Reading
	place    func(r Reading, row, number int) finding.Place
	list     []Fault
	distance int // how far the reading is from a legal one
}

// At names a row of the reading or, if number is not 0, that card of it.
func (f *Faults) At(row, number int) finding.Place { return f.place(f.reading, row, number) }

// Add notes one fault.
func (f *Faults) Add(fault Fault) {
	f.distance++
	f.Explain(fault)
}

// Explain adds a likely cause of the faults, if there are any.
func (f *Faults) Explain(cause Fault) {
	if len(f.list) == maxFaults {
		cause = Fault{Kind: finding.LayoutMoreFaults}
	}
	if f.distance > 0 && len(f.list) <= maxFaults {
		f.list = append(f.list, cause)
	}
}

// CheckLength notes a row or a pile of the wrong length.
func (f *Faults) CheckLength(row, want int) {
	if length := len(f.reading[row]); length != want {
		f.Add(Fault{Kind: finding.LayoutLength, At: f.At(row, 0), Count: length, Want: want})
	}
}

// CheckSpelling notes each cell that is not a card as the rest of the reading writes them.
func (f *Faults) CheckSpelling() {
	suitFirst := 2*f.reading.Count(func(c Cell) bool { return c.suitFirst }) > f.reading.Count(Cell.IsCard)
	for row, cells := range f.reading {
		for i, c := range cells {
			fault := Fault{At: f.At(row, i+1), Text: c.Text}
			switch {
			case c.IsOther():
				fault.Kind = finding.LayoutNotACard
			case !c.IsCard() || c.suitFirst == suitFirst:
				continue
			case c.suitFirst:
				fault.Kind = finding.LayoutSuitFirst
			default:
				fault.Kind = finding.LayoutRankFirst
			}
			f.Add(fault)
		}
	}
}

// CheckPack notes each card that the pack lacks, or has no more copies of, and returns what is left of the pack.
// The pack is in the order of card.Pack. If it has no aces, those of the reading are passed over.
func (f *Faults) CheckPack(pack []card.Card) (left []card.Card) {
	lowest, highest := pack[0].Rank(), pack[len(pack)-1].Rank()
	left = slices.Clone(pack)
	seen := map[card.Card][]finding.Place{}
	for row, cells := range f.reading {
		for i, c := range cells {
			at, inPack := f.At(row, i+1), slices.Index(left, c.Card)
			switch {
			case !c.IsCard() || c.Card.Rank() < lowest:
			case c.Card.Rank() > highest:
				f.Add(Fault{Kind: finding.LayoutTooHigh, At: at, Card: c.Card, Want: int(highest)})
			case inPack < 0:
				f.Add(Fault{Kind: finding.LayoutRepeated, At: at, Card: c.Card, Earlier: seen[c.Card]})
			default:
				seen[c.Card] = append(seen[c.Card], at)
				left = slices.Delete(left, inPack, inPack+1)
			}
		}
	}
	return left
}

// AddMissing notes the cards that should be there.
func (f *Faults) AddMissing(missing []card.Card) {
	if len(missing) > 0 {
		f.distance += len(missing)
		f.Explain(Fault{Kind: finding.LayoutMissing, Cards: [][]card.Card{missing}})
	}
}
