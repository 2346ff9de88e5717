package game

// Puzzle is a position in a numbered deal, from which careless play loses.
type Puzzle struct {
	Number   int // from 1
	Level    int // its real decisions, from 1 to 5
	Setup    Setup
	Moves    []string // from the deal to the position
	Solution []string // from there to a win
	Idea     string   // what a puzzle of either course shows, in a sentence or two
}

// Course is some puzzles with numbers in a row.
type Course struct{ First, Count int }

// Has reports whether a puzzle is one of them.
func (c Course) Has(number int) bool { return c.First <= number && number < c.First+c.Count }

// Place counts a puzzle of the course from 1.
func (c Course) Place(number int) int { return number - c.First + 1 }

// Numbers lists them.
func (c Course) Numbers() (numbers []int) {
	for i := range c.Count {
		numbers = append(numbers, c.First+i)
	}
	return numbers
}

// Puzzles are a game's numbered puzzles. A number never changes its meaning.
type Puzzles interface {
	Count() int
	// Course is how many of the first puzzles have an Idea.
	Course() int
	// MethodCourse is the puzzles whose Idea is a rule of the game's method. They belong to no level's list.
	MethodCourse() Course
	// Level is quick, and is 0 for a number that has no puzzle.
	Level(number int) int
	// Get says what is wrong with a number that has no puzzle.
	Get(number int) (Puzzle, error)
}
