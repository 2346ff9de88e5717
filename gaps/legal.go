package gaps

import "github.com/patience/patience/card"

// Takes returns the cards that may move to a place now: none unless it is a gap that something fits.
func (t Tableau) Takes(p Place) []card.Card { return t.appendTakes(nil, p) }

func (t *Tableau) appendTakes(cards []card.Card, p Place) []card.Card {
	if !t.holds(p) || t.cells[p.Row][p.Column] != card.None {
		return cards
	}
	if p.Column > 0 {
		left := t.cells[p.Row][p.Column-1]
		if left == card.None || left.Rank() == card.Rank(t.ranks) {
			return cards
		}
		return append(cards, card.New(left.Rank()+1, left.Suit()))
	}
	for suit := card.Clubs; suit <= card.Diamonds; suit++ {
		two := card.New(card.Two, suit)
		if (!t.rules.FixedSuits || suit == t.suits[p.Row]) && !t.locked(two) {
			cards = append(cards, two)
		}
	}
	return cards
}

func (t *Tableau) locked(two card.Card) bool {
	if !t.rules.LockedTwos {
		return false
	}
	at, _ := t.Find(two)
	return at.Column == 0 && t.run(at.Row) > 0
}

func (t *Tableau) appendCardMoves(moves []Move) []Move {
	for row := range Rows {
		for column, held := range t.cells[row][:t.ranks] {
			if held != card.None {
				continue
			}
			for _, c := range t.appendTakes(make([]card.Card, 0, Rows), Place{row, column}) {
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
func (t Tableau) Moves() []Move { return t.AppendMoves(nil) }

// mostMoves is any 2 for each of four gaps in the first column, and the redeal.
const mostMoves = Rows*Rows + 1

// AppendMoves adds to moves what Moves returns. Given room for 17, it allocates nothing.
func (t Tableau) AppendMoves(moves []Move) []Move {
	before := len(moves)
	moves = t.appendCardMoves(moves)
	if t.RedealsLeft() > 0 && (t.rules.AnyTime || len(moves) == before) && !t.Won() {
		moves = append(moves, Redeal)
	}
	return moves
}

// Blocked reports whether no card can move.
func (t Tableau) Blocked() bool { return len(t.appendCardMoves(make([]Move, 0, mostMoves))) == 0 }

// Lost reports whether the game is not won and has no legal move.
func (t Tableau) Lost() bool { return t.RedealsLeft() == 0 && t.Blocked() && !t.Won() }
