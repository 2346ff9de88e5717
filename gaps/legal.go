package gaps

import "github.com/patience/patience/card"

// Takes returns the cards that may move to a place now: none unless it is a gap that something fits.
func (t Tableau) Takes(p Place) []card.Card {
	if !t.holds(p) || t.cells[p.Row][p.Column] != card.None {
		return nil
	}
	if p.Column > 0 {
		left := t.cells[p.Row][p.Column-1]
		if left == card.None || left.Rank() == card.Rank(t.ranks) {
			return nil
		}
		return []card.Card{card.New(left.Rank()+1, left.Suit())}
	}
	var twos []card.Card
	for suit := card.Clubs; suit <= card.Diamonds; suit++ {
		two := card.New(card.Two, suit)
		if (!t.rules.FixedSuits || suit == t.suits[p.Row]) && !t.locked(two) {
			twos = append(twos, two)
		}
	}
	return twos
}

func (t *Tableau) locked(two card.Card) bool {
	if !t.rules.LockedTwos {
		return false
	}
	at, _ := t.Find(two)
	return at.Column == 0 && t.run(at.Row) > 0
}

func (t *Tableau) cardMoves() []Move {
	var moves []Move
	for row := range Rows {
		for column, held := range t.cells[row][:t.ranks] {
			if held != card.None {
				continue
			}
			for _, c := range t.Takes(Place{row, column}) {
				moves = append(moves, moveTo(c, row))
			}
		}
	}
	return moves
}

func moveTo(c card.Card, row int) Move {
	if c.Rank() == card.Two {
		return Lead(c.Suit(), row)
	}
	return Follow(c)
}

// Moves returns every legal move, gap by gap from the top left, with the redeal last.
func (t Tableau) Moves() []Move {
	moves := t.cardMoves()
	if t.checkRedeal() == nil {
		moves = append(moves, Redeal)
	}
	return moves
}

// Blocked reports whether no card can move.
func (t Tableau) Blocked() bool { return len(t.cardMoves()) == 0 }

// Lost reports whether the game is not won and has no legal move.
func (t Tableau) Lost() bool { return !t.Won() && len(t.Moves()) == 0 }
