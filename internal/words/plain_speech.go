package words

// What the line-by-line game says as it begins.
const (
	PlainHowToMove = "Type a move, or help."
)
