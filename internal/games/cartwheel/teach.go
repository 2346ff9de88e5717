package cartwheel

import (
	"context"
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/solver"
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

func (*adviser) Ruin(s game.Sight, text string) game.Note {
	w := &s.(*sight).Wheel
	if c := doubledCard(w); c != card.None {
		return game.Note{Text: fmt.Sprintf("both copies of %s are on the Hub, so its Spoke cannot be finished", c.Symbol())}
	}
	if move, err := cartwheel.ParseMove(text); err == nil && doubles(w, move) {
		c := w.At(move.Source())
		return game.Note{Text: fmt.Sprintf("the other %s is already on the Hub, so its Spoke needs this one", c.Symbol())}
	}
	return game.Note{}
}

// The Cartwheel has no keys, as its wins rest on the order of the pack.
func (*adviser) FindKey(context.Context, game.Sight, []string, int64) game.Key { return nil }
func (*adviser) ReadKey(game.Sight, []string) game.Key                         { return nil }

// Blame says what the win does with the card that was played or covered.
func (c *wheelCoach) Blame(_ context.Context, p game.Position, text string, win []string) game.Note {
	now := asWheel(p)
	move, _ := cartwheel.ParseMove(game.Bare(text))
	if doubles(&now.Wheel, move) {
		played := now.At(move.Source())
		return game.Note{
			Text:  fmt.Sprintf("The other %s was already on the Hub, so its Spoke needed this one.", played.Symbol()),
			Waits: []string{sourceID(move.Source())}, Awaited: []string{spokeID(played.Suit())},
		}
	}
	note := otherUse(now, move, adapt.ParsePlan(win, cartwheel.ParseMove))
	if next, err := now.Play(move); err == nil {
		if why := solver.WhyLost(next); why != "" {
			note.Text += " After this move, " + why + "."
		}
	}
	return note
}

// otherUse tells how a win, which does not begin with the move, differs from it.
func otherUse(p cartwheel.Position, move cartwheel.Move, win []cartwheel.Move) game.Note {
	first := win[0]
	if move == cartwheel.Turn {
		note := game.Note{Waits: []string{packID}, Awaited: []string{sourceID(first.Source())}}
		note.Text = fmt.Sprintf("In the win, %s is built before the next card is turned", p.At(first.Source()).Symbol())
		switch top := p.At(cartwheel.Heap); {
		case top != card.None && first.Source() == cartwheel.Heap:
			note.Text += ", as that card would cover it"
		case top != card.None && p.Rules().Refill == cartwheel.HeapFirst:
			note.Text += fmt.Sprintf(", which lets the heap's %s into the rim", top.Symbol())
		}
		note.Text += "."
		return note
	}
	source, played := move.Source(), p.At(move.Source())
	note := game.Note{Waits: []string{sourceID(source)}}
	rest := win
	if next, _ := p.Play(first); source == cartwheel.Heap && first.Source() != source && len(next.Heap()) < len(p.Heap()) {
		source, rest = first.Source(), win[1:] // it fills the place that the first move empties
	}
	later := slices.IndexFunc(rest, func(m cartwheel.Move) bool { return m != cartwheel.Turn && m.Source() == source })
	switch {
	case (later == 0 || source != cartwheel.Heap) && rest[later].Target() != move.Target():
		note.Text = fmt.Sprintf("In the win, this %s goes to %s, not to %s.", played.Symbol(), targetName(rest[later].Target()), targetName(move.Target()))
	case first == cartwheel.Turn:
		note.Text, note.Awaited = fmt.Sprintf("In the win, %s waits until a card has been turned.", played.Symbol()), []string{packID}
	default:
		other := p.At(first.Source()).Symbol()
		if p.At(first.Source()) == played {
			other = "the other " + other
		}
		note.Text = fmt.Sprintf("In the win, %s waits until %s has gone to %s.", played.Symbol(), other, targetName(first.Target()))
		note.Awaited = []string{sourceID(first.Source())}
	}
	return note
}
