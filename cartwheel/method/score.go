package method

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// Term is one thing that counts for or against a build from the rim, which lets the heap's card in.
type Term int

// The terms, in the order of the strategy page.
const (
	InHand      Term = iota // a build that the rim holds ready
	NearSpoke               // a step by which the heap's card is nearer to its Spoke than eight ranks
	MissingRank             // the rim has no card of the heap card's rank for the Hub
	DueOnHub                // the heap's card is among the Hub's next six ranks
	HighCard                // the heap's card is a 10 or above
	EmptyHeap               // the place would be filled unseen, from the pack
	NewReserve              // the build gives the Hub a card that is not spare
	PackTen                 // a full ten cards in the pack
	// Terms is how many there are.
	Terms = iota
)

// String names the term as the strategy page does.
func (t Term) String() string {
	if t < 0 || t >= Terms {
		return "no term"
	}
	return [Terms]string{"in hand", "near its Spoke", "missing rank", "due on the Hub", "high card", "empty heap", "new reserve", "pack"}[t]
}

// Points says what each term is worth.
type Points [Terms]int

// Printed returns the points of the strategy page. Other points serve to study the method.
func Printed() Points {
	return Points{InHand: 1, NearSpoke: 1, MissingRank: 6, DueOnHub: 1, HighCard: -1, EmptyHeap: -3, PackTen: -1}
}

// SevenCards is the Room of the ShortMemory that PrintedForSevenCards was tuned for.
const SevenCards = 7

// PrintedForSevenCards returns the strategy page's points for a player who can hold only seven cards in mind.
func PrintedForSevenCards() Points {
	points := Printed()
	points[NearSpoke] = 2
	points[NewReserve] = -8
	return points
}

// Counts says how often each term is met.
type Counts [Terms]int

// Score adds up the points for some counts.
func (p Points) Score(counts Counts) (score int) {
	for term, count := range counts {
		score += p[term] * count
	}
	return score
}

// A card is near its Spoke when it is fewer than NearSpokeWithin ranks above it, and due on the Hub when it is among the next DueOnHubWithin.
const (
	NearSpokeWithin = 8
	DueOnHubWithin  = 6
)

const (
	lowestHighRank = 10
	ranks          = int(card.King)
)

// Count counts the terms for a build from the rim, as the method would if it had picked that build.
// For any other move it counts nothing.
func Count(w cartwheel.Wheel, build cartwheel.Move) Counts {
	if build.Source() == cartwheel.Heap || w.At(build.Source()) == card.None {
		return Counts{}
	}
	v := look(&w, Reserved(w))
	return v.count(build)
}

// count counts the terms for a build from the rim.
func (v *view) count(build cartwheel.Move) (counts Counts) {
	counts[InHand] = v.buildsInHand()
	counts[PackTen] = v.wheel.PackLeft() / 10
	if build.Target() == cartwheel.Hub && !v.spare(v.rim[build.Source()-1]) {
		counts[NewReserve] = 1
	}
	top := v.heapTop
	if top == card.None {
		counts[EmptyHeap] = 1
		return counts
	}
	if steps := stepsToSpoke(v.wheel, top); steps > 0 && v.onRim[top] == 0 {
		counts[NearSpoke] = max(NearSpokeWithin-steps, 0)
	}
	if !v.reserved[top] && !v.rimOffersHub(top.Rank()) {
		counts[MissingRank] = 1
	}
	if ahead := (int(v.hubWants) - int(top.Rank()) + ranks) % ranks; !v.reserved[top] && ahead < DueOnHubWithin {
		counts[DueOnHub] = 1
	}
	if top.Rank() >= lowestHighRank {
		counts[HighCard] = 1
	}
	return counts
}

// buildsInHand counts how far the Hub, and each Spoke, could be built from the rim as it lies.
// Each is counted by itself, so one card may count twice.
func (v *view) buildsInHand() (builds int) {
	for rank := v.hubWants; builds < ranks && v.rimOffersHub(rank); builds++ {
		rank--
		if rank < card.Ace {
			rank = card.King
		}
	}
	for _, suit := range [...]card.Suit{card.Clubs, card.Hearts, card.Diamonds} {
		for rank := v.wheel.Spoke(suit) + 1; v.onRim[card.New(rank, suit)] > 0; rank++ {
			builds++
		}
	}
	return builds
}

// rimOffersHub reports whether the rim has a card of a rank that is not reserved.
func (v *view) rimOffersHub(rank card.Rank) bool {
	for suit := card.Clubs; suit <= card.Diamonds; suit++ {
		if c := card.New(rank, suit); v.onRim[c] > 0 && !v.reserved[c] {
			return true
		}
	}
	return false
}
