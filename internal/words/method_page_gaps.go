package words

import "fmt"

// GapsMethod holds the numbers of the Gaps method, and its example of a redeal.
type GapsMethod struct {
	Run, NextPlace, SecondPlace, LiveGap, DyingGap, ParkedKing, Move int

	LongestLine int
	PutOff      int // what a line loses, in a try with undo, for each card of the suit that is put off
	Example     RedealExample
}

// RedealExample compares a redeal that is made too soon with the method's.
type RedealExample struct {
	Deal        uint32
	MovesLeft   int // that the method makes between the two
	Early, Late RedealWorth
}

// RedealWorth is what a redeal keeps, and the chance of a win after it for somebody who plays by the method.
type RedealWorth struct {
	InRuns int
	Chance float64
}

// GapsMethodPage is the whole method of Gaps.
func GapsMethodPage(m GapsMethod) Page {
	return Page{Title: "The method for Gaps", Sections: []Section{
		{Paragraphs: []Passage{
			{Lead: fmt.Sprintf("Follow each gap for up to %d moves, score what each step leaves, and make the first move of the best line.", m.LongestLine), Text: "Then look again."},
			{Text: Paragraph("That wins about one game in 20 under the book's rules, one in four under Montana and one in three under Addiction.", modelRates)},
		}},
		{Heading: "The rules", Rules: []Passage{
			{"Never move a 2 that heads a run.", "The rules below speak only of the other moves."},
			{"Redeal when no card can move, and never sooner.", "If just one move is open, make it."},
			{"Follow each gap.", fmt.Sprintf("A line begins with any move. Its next move fills the gap that the last one left, and so on, "+
				"until nothing fits or the line has %d moves. In the first column, try each 2. Score the layout after each move, as a line may stop anywhere.", m.LongestLine)},
			{"Make the first move of the line that scores most.", "A win beats any score. In a tie, begin with the first gap from the top left, " +
				"and among 2s prefer clubs, hearts, spades and diamonds in that order."},
		}},
		{
			Heading: "The score",
			Terms: []ScoreTerm{
				{"run", points(m.Run), "each card in a run"},
				{"next place", points(m.NextPlace), "each row in which the place after the run is ready; with no run, that is the first place"},
				{"second place", points(m.SecondPlace), "each row in which the place after that one is ready, whether or not the next is"},
				{"live gap", points(m.LiveGap), "each gap that some card fits, which a gap in the first column always is"},
				{"dying gap", points(m.DyingGap), "each live gap, outside the first column, whose card now lies just right of a king; it counts as live too"},
				{"parked king", points(m.ParkedKing), "each king in the last column"},
				{"move", points(m.Move), "each move in the line"},
			},
			Paragraphs: []Passage{{Text: "Only the differences between lines matter, so count only what changes. With fewer ranks, the highest is the king. In a Moon game, leave out the aces' column."}},
		},
		{Heading: "When a place is ready", Paragraphs: []Passage{
			{Text: "A place is ready when it holds the card that will end there, when it is past the king's place, or when it can be cleared."},
			{Text: "A gap is clear already. A 2 can be cleared if it may move to the first column now. Any other card must go to the right of the next lower card " +
				"of its suit, so ask the same of that place. The answer is no if the lower card is in the last column, or if the trail comes back to where it began."},
		}},
		{Heading: "When to redeal", Paragraphs: []Passage{{Text: redealExample(m.Example)}}},
		{Heading: "With undo", Paragraphs: []Passage{{Text: fmt.Sprintf("Play the layout out by the method. If that does not win, try it again for each suit, "+
			"taking %d points off a line for each card of that suit that it moves. Redeal from the try that brought most cards into runs. "+
			"That wins about half of all games under Addiction.", m.PutOff)}}},
	}}
}

func redealExample(e RedealExample) string {
	return fmt.Sprintf("In deal %d under Addiction there comes a moment with %s in runs and no move that adds one. A redeal there leaves the method a chance of %s. "+
		"But it plays %s until no card can move, and then redeals with %d in runs and a chance of %s.",
		e.Deal, Count(e.Early.InRuns, "card"), Chance(e.Early.Chance), Count(e.MovesLeft, "more move"), e.Late.InRuns, Chance(e.Late.Chance))
}
