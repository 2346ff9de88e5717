package words

import "fmt"

// CartwheelMethod holds the numbers of the Cartwheel's method.
type CartwheelMethod struct {
	InHand, NearSpoke, MissingRank, DueOnHub, HighCard, EmptyHeap, PackTen int

	NearRanks int // a card is near its Spoke up to so many ranks above it, and NearSpoke is for each rank nearer
	DueRanks  int // how many of the Hub's next ranks are due

	// These are for a player who can hold only Room cards in mind.
	Room, ShortNearSpoke, NewReserve int
}

// CartwheelMethodPage is the whole method of the Cartwheel.
func CartwheelMethodPage(m CartwheelMethod) Page {
	return Page{Title: "The method for the Cartwheel", Sections: []Section{
		{Paragraphs: []Passage{
			{"Keep builds in hand, and spend one when the heap's card is worth a place on the rim.", "A build from the rim lets that card in, and a turn buries it."},
			{Text: Paragraph("That wins about three games in four, and about half with a short memory.", modelRates)},
		}},
		{Heading: "The cards", Paragraphs: []Passage{
			{"A card is reserved", "when it is a heart, club or diamond whose twin, the other copy, is on the Hub. It must go to its Spoke, so it never counts as fitting the Hub. " +
				"Remember each card that you give the Hub until its Spoke has that rank."},
			{"A card is spare", "when it is a spade, or its twin is on its Spoke, or both copies are on show, on the rim or on top of the heap."},
			{"The Hub's pick", "is the best card on show that fits the Hub: a spare one, or else the one most ranks above its Spoke. In a tie it is the heap's, or else the one at the lowest rim place."},
		}},
		{Heading: "Take the first rule that applies", Rules: []Passage{
			{Lead: "If the heap's card fits its Spoke, play it there."},
			{Lead: "If the heap's card is the Hub's pick, play it there."},
			{"If the rim has no build, turn.", "The rim's build is a card that fits its Spoke, at the lowest rim place, or failing that the Hub's pick."},
			{Lead: "Make the rim's build if the pack is empty, or if the score is 0 or more. Otherwise turn."},
		}},
		{
			Heading: "The score",
			Terms: []ScoreTerm{
				{"in hand", points(m.InHand), "each build in hand"},
				{"near its Spoke", nearSpokePoints(m.NearSpoke, m.NearRanks), fmt.Sprintf("a heap card that is 1 to %d ranks above its Spoke, if its twin is not on the rim", m.NearRanks)},
				{"missing rank", points(m.MissingRank), "a heap card of a rank that the rim lacks; reserved cards do not count, on the heap or on the rim"},
				{"due on the Hub", points(m.DueOnHub), fmt.Sprintf("an unreserved heap card of one of the next %d ranks that the Hub takes", m.DueRanks)},
				{"high card", points(m.HighCard), "a heap card that is a 10, jack, queen or king"},
				{"empty heap", points(m.EmptyHeap), "there being no heap card"},
				{"pack", points(m.PackTen), "each full ten cards in the pack"},
			},
			Paragraphs: []Passage{
				{Text: "To count the builds in hand, see how many cards the Hub could take one after another from the rim as it lies, leaving out reserved ones. Do the same for each Spoke, and add the four numbers. A card may count twice."},
				{Text: "Under rules in which the heap does not refill the rim, skip the score and always build."},
			},
		},
		{Heading: fmt.Sprintf("With only %d cards in mind", m.Room), Paragraphs: []Passage{{Text: fmt.Sprintf(
			"When you have one too many, forget the one that is fewest ranks above its Spoke, looking first among those whose twin is not on the rim. "+
				"Count %s for a card near its Spoke, and %s when the rim's build gives the Hub a card that is not spare.",
			nearSpokePoints(m.ShortNearSpoke, m.NearRanks), points(m.NewReserve))}}},
	}}
}

func nearSpokePoints(each, ranks int) string { return points(each*ranks) + " down to " + points(each) }
