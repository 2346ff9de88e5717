package words

// GapsPuzzleIdeas says what each puzzle of the course shows, in the order of their numbers.
var GapsPuzzleIdeas = []string{
	"Wait for the higher card. Sometimes a card must stay put until the next card of its suit has come behind it.",
	"Keep a gap from behind a king. Nothing follows a king, so a king that lands just before a gap kills that gap.",
	"Save a gap for another card. If the card on a gap's left is about to move, a different card may soon need that gap.",
	"Choose a 2's row. While the first column has a gap the 2s can change rows; once it is full, each suit's row is fixed for good.",
}

// CartwheelPuzzleIdeas says what each puzzle of the course shows, in the order of their numbers.
var CartwheelPuzzleIdeas = []string{
	"Keep a Spoke's card off the Hub. Once the Hub has one copy of a club, heart or diamond, the other must go to its Spoke.",
	"Give the Hub the card that can be spared. If a card's twin lies deep in the heap, its Spoke may need this copy now.",
	"A Spoke can wait. If the Hub's other cards of a rank are buried, it needs this copy, and the Spoke can have the twin.",
}
