package game

import "slices"

// Offered returns a legal move as the view offers it, or the zero Move.
func (v View) Offered(move string) Move {
	if i := slices.IndexFunc(v.Moves, func(m Move) bool { return m.Move == Bare(move) }); i >= 0 {
		return v.Moves[i]
	}
	return Move{}
}

// Ends returns the IDs of the places to point at for a legal move. A turn has only the
// pack, since pointing at the heap would seem to mean the card that lies there.
func (v View) Ends(move string) []string {
	offered := v.Offered(move)
	switch {
	case offered.From == "":
		return nil
	case v.Place(offered.From).Kind == Pack:
		return []string{offered.From}
	}
	return []string{offered.From, offered.To}
}

// HoldsOneCard reports whether the place is a cell or on the rim, and so no pile.
func (p Place) HoldsOneCard() bool { return p.Kind == Cell || p.Kind == Rim }
