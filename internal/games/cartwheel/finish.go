package cartwheel

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

// finishPositions is the most that Finish looks at.
const finishPositions = 3000

// Finish needs the pack to be used up, and every order of play to win.
func (*adviser) Finish(s game.Sight) []string {
	p, err := s.(*sight).Imagine(nil)
	if err != nil || p.Won() || !allWin(p, len(p.Heap()) <= 1, map[cartwheel.Wheel]bool{}) {
		return nil
	}
	var win []cartwheel.Move
	for !p.Won() {
		win = append(win, sensibleMoves(&p, true)[0])
		p, _ = p.Play(win[len(win)-1])
	}
	return adapt.Spell(win)
}

// allWin reports whether every order of play wins. With every card that is left on show, it is
// no decision to keep a Spoke's last copy of a card off the Hub.
func allWin(p cartwheel.Position, allOnShow bool, seen map[cartwheel.Wheel]bool) bool {
	if seen[p.Wheel] || p.Won() {
		return true
	}
	seen[p.Wheel] = true
	moves := sensibleMoves(&p, allOnShow)
	return len(moves) > 0 && len(seen) <= finishPositions && !slices.ContainsFunc(moves, func(m cartwheel.Move) bool {
		next, _ := p.Play(m)
		return !allWin(next, allOnShow, seen)
	})
}

func sensibleMoves(p *cartwheel.Position, allOnShow bool) []cartwheel.Move {
	return slices.DeleteFunc(p.Moves(), func(m cartwheel.Move) bool { return allOnShow && doubles(&p.Wheel, m) })
}

func doubles(w *cartwheel.Wheel, m cartwheel.Move) bool {
	return m != cartwheel.Turn && m.Target() == cartwheel.Hub && w.Doubles(w.At(m.Source()))
}

// doubledCard returns a card that its Spoke needs and the Hub has both copies of, or card.None.
func doubledCard(w *cartwheel.Wheel) card.Card {
	hub := w.Hub()
	for i, c := range hub {
		if c.Suit() != card.Spades && slices.Contains(hub[:i], c) {
			return c
		}
	}
	return card.None
}
