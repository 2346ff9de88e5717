package game

// LessonStep is a sentence or two of a game's lesson, with the IDs of the places that it points at.
type LessonStep struct {
	Text   string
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
