package game

// Lesson is a small game that a newcomer soon wins, and what it leads on to.
type Lesson struct {
	Setup Setup
	// Opening has been played before the newcomer sits down.
	Opening []string
	// Steps returns what could be said of a position that has a legal move, the most pressing first. The last has no Topic.
	Steps func(Position) []LessonStep
	// EasyDeal is a full game that forgives a beginner's play.
	EasyDeal Setup
}

// LessonStep explains one thing, and advises a move.
type LessonStep struct {
	// Topic names what is explained, so that it is explained only once. A step with none may come again.
	Topic string
	Title string
	Text  string
	// Move is empty if the game can no longer be won.
	Move string
	// Places are the IDs of any others that the text speaks of.
	Places []string
}

// Where returns the IDs of the places that pass a test.
func (v View) Where(test func(Place) bool) (ids []string) {
	for _, p := range v.Places {
		if test(p) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}
