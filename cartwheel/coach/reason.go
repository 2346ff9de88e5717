package coach

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/finding"
)

// reason states facts about a move that can be checked on the table.
func reason(w *cartwheel.Wheel, m cartwheel.Move) finding.Finding {
	switch {
	case m == cartwheel.Turn:
		return turnReason(w)
	case w.Rules().StrictHeap && m.Source() == cartwheel.Heap:
		return finding.About(finding.HeapGoesFirst{Card: w.At(cartwheel.Heap)})
	}
	return buildReason(w, m)
}

// heapRefill returns the card that would fill a vacancy, if that is the heap's.
func heapRefill(w *cartwheel.Wheel) card.Card {
	if w.Rules().Refill != cartwheel.HeapFirst {
		return card.None
	}
	return w.At(cartwheel.Heap)
}

func buildReason(w *cartwheel.Wheel, m cartwheel.Move) finding.Finding {
	c := w.At(m.Source())
	builds := finding.Builds{Card: c, To: finding.TheHub, LetsIn: weighHeapCard(w, m)}
	if m.Target() == cartwheel.Spoke {
		builds.To = finding.SpokeOf(c.Suit())
	}
	var drawing finding.Drawing
	if c.Suit() != card.Spades {
		builds.Twin = twinPlace(w, m)
	}
	if builds.Twin.Area == finding.Rim || builds.Twin.Area == finding.Spoke {
		drawing.Awaited = []finding.Place{builds.Twin}
	}
	if builds.LetsIn.WillServeSpoke() || builds.LetsIn.MissingRank {
		drawing.Awaited = append(drawing.Awaited, finding.TheHeap)
	}
	return finding.Finding{Fact: builds, Drawing: drawing}
}

// twinPlace says where the other copy of a heart, a club or a diamond is, when a move builds one.
func twinPlace(w *cartwheel.Wheel, m cartwheel.Move) finding.Place {
	c := w.At(m.Source())
	switch {
	case m.Target() == cartwheel.Spoke && w.Doubles(c):
		return finding.TheHub
	case w.Spoke(c.Suit()) >= c.Rank():
		return finding.SpokeOf(c.Suit())
	case copies(w.Rim(), c)+copies(w.Heap(), c) == 1:
		return finding.ThePack
	}
	for source := cartwheel.Source(1); source <= cartwheel.RimSize; source++ {
		if source != m.Source() && w.At(source) == c {
			return finding.RimAt(int(source))
		}
	}
	return finding.TheHeap
}

// turnReason says why the build that the book would make is passed over.
func turnReason(w *cartwheel.Wheel) finding.Finding {
	builds := slices.DeleteFunc(bookOrder(w), func(m cartwheel.Move) bool { return m == cartwheel.Turn })
	if len(builds) == 0 {
		return finding.About(finding.NothingFits{})
	}
	tempting := builds[0]
	c := w.At(tempting.Source())
	at := finding.RimAt(int(tempting.Source()))
	if tempting.Source() == cartwheel.Heap {
		at = finding.TheHeap
	}
	found := finding.About(finding.MoreUsefulLater{Card: c, At: at}, at)
	found.Wrong = []string{tempting.String()}
	found.Right = []string{cartwheel.Turn.String()}
	switch {
	case adviceFor(w, tempting) == doubling:
		found.Fact = finding.KeptForSpoke{Card: c}
		found.Awaited = []finding.Place{finding.SpokeOf(c.Suit())}
	case at == finding.TheHeap: // It has no place on the rim to save.
		standsIn := func(m cartwheel.Move) bool {
			return m.Source() != cartwheel.Heap && m.Target() == cartwheel.Hub && adviceFor(w, m) != doubling
		}
		if i := slices.IndexFunc(builds, standsIn); i >= 0 && tempting.Target() == cartwheel.Hub && heapRefill(w) != card.None {
			found.Fact = finding.MoreUsefulLater{Card: c, At: at, OnRim: w.At(builds[i].Source())}
			found.Waits = append(found.Waits, finding.RimAt(int(builds[i].Source())))
		}
	case heapRefill(w) != card.None:
		found.Fact = finding.SavesRimPlace{Card: c, HeapTop: weighHeapCard(w, tempting)}
	case w.Rules().Refill == cartwheel.HeapFirst:
		found.Fact = finding.TurnsToLook{Card: c}
		found.Awaited = []finding.Place{finding.ThePack}
	}
	return found
}
