package game

// Puzzle is a position near the end of a numbered deal, from which careless play loses.
type Puzzle struct {
	Number   int // from 1
	Level    int // its real decisions, from 1 to 5
	Setup    Setup
	Moves    []string // from the deal to the position
	Solution []string // from there to a win
	Idea     string   // what a puzzle of the course shows, in a sentence or two
}

// Puzzles are a game's numbered puzzles. A number never changes its meaning.
type Puzzles interface {
	Count() int
	// Course is how many of the first puzzles have an Idea.
	Course() int
	// Level is quick, and is 0 for a number that has no puzzle.
	Level(number int) int
	// Get says what is wrong with a number that has no puzzle.
	Get(number int) (Puzzle, error)
}
