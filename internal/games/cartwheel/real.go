package cartwheel

import (
	"cmp"
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// join lays out real cards from the rim alone, or from the rim, the Hub, the Spokes and any heap.
// It also returns that layout in its canonical spelling, which has no empty list.
func join(layout [][]card.Card, rules cartwheel.Rules) (cartwheel.Wheel, [][]card.Card, error) {
	var piles [4][]card.Card
	if len(layout) == 2 && len(layout[1]) == cartwheel.PackSize {
		layout = layout[:1] // real cards are asked for as they come
	}
	if copy(piles[:], layout) < len(layout) {
		return cartwheel.Wheel{}, nil, errors.New(words.CartwheelHasFourLists)
	}
	seen := cartwheel.Seen{Rim: piles[0], Hub: piles[1], Spokes: piles[2], Heap: piles[3]}
	if readFromTheTop(seen.Hub) {
		seen.Hub = slices.Clone(seen.Hub)
		slices.Reverse(seen.Hub)
	}
	w, err := cartwheel.NewWheel(seen, rules)
	if err != nil || w.PackLeft() == cartwheel.PackSize {
		return w, [][]card.Card{w.Rim()}, err
	}
	layout = [][]card.Card{w.Rim(), w.Hub(), spokeTops(w)}
	if len(w.Heap()) > 0 {
		layout = append(layout, w.Heap())
	}
	return w, layout, nil
}

func spokeTops(w cartwheel.Wheel) (tops []card.Card) {
	for _, suit := range spokeSuits {
		tops = append(tops, card.New(w.Spoke(suit), suit))
	}
	return tops
}

// readFromTheTop reports whether a Hub's ranks go up. It is built down, so there is no doubt.
func readFromTheTop(hub []card.Card) bool {
	return len(hub) > 1 && hub[1].Rank() == hub[0].Rank()%card.King+1
}

// deduce returns a real position, which knows its pack if the cards that are known to come next leave it only one order.
func (p *wheelPosition) deduce(w cartwheel.Wheel, next []card.Card) *wheelPosition {
	if len(next)+2 >= w.PackLeft() {
		rest := w.Unseen()
		for _, c := range next {
			rest = adapt.Without(rest, c)
		}
		if known, err := w.Imagine(slices.Concat(next, rest)); err == nil && len(slices.Compact(rest)) <= 1 {
			return &wheelPosition{now: known, setup: p.setup}
		}
	}
	return &wheelPosition{now: cartwheel.Position{Wheel: w}, setup: p.setup, blind: true}
}

func (p *wheelPosition) Recall(shown []card.Card) game.Position {
	if known := p.deduce(p.now.Wheel, shown); known.now != p.now {
		return known
	}
	return p
}

func (p *wheelPosition) Shows(text string) *game.Question {
	move, _ := cartwheel.ParseMove(game.Bare(text))
	if !p.setup.Real || !p.now.Reveals(move) {
		return nil
	}
	to := move.Source()
	if move == cartwheel.Turn {
		to = cartwheel.Heap
	}
	return &game.Question{
		Slots: []game.Slot{game.NewSlot(finding.Slot{Place: sourcePlace(to)})},
		Pool:  p.now.Unseen(),
		WhyNot: func(c card.Card) finding.Fact {
			_, err := p.now.Reveal(move, c)
			refusal, _ := words.RefusalIn(err)
			return refusal.Why
		},
	}
}

// playReal makes a legal move with the card that its text carries. A pack that is known needs
// no telling, and stays known while the cards come as they did before.
func (p *wheelPosition) playReal(move cartwheel.Move, text string) (game.Step, error) {
	question := p.Shows(text)
	if question != nil && !p.blind && text == game.Bare(text) {
		text = game.WithShown(text, p.now.Pack()[:1])
	}
	cards, err := adapt.Shown(text, question, p.setup.Real)
	if err != nil {
		return game.Step{}, err
	}
	if len(cards) > 1 {
		return game.Step{}, words.Refuse(finding.MoveTakesOneCard{})
	}
	w, err := p.now.Reveal(move, cmp.Or(cards...))
	if err != nil {
		return game.Step{}, err
	}
	step := game.Step{Move: game.WithShown(move.String(), cards), Reveals: question != nil}
	if after, _ := p.now.Play(move); !p.blind && after.Wheel == w {
		step.After = &wheelPosition{now: after, setup: p.setup}
	} else {
		step.After = p.deduce(w, nil)
	}
	return step, nil
}

// blindVerdict is all that can be proved without the order of the pack.
func (p *wheelPosition) blindVerdict() search.Result[string] {
	if doubledCard(&p.now.Wheel) != card.None {
		return search.Result[string]{Verdict: search.Unwinnable}
	}
	return search.Result[string]{Verdict: search.Unknown, Stopped: game.NeedsPack}
}

// caveat says what a search of the position knows of the pack.
func (p *wheelPosition) caveat() finding.Caveat {
	switch {
	case p.blind:
		return finding.LacksPack
	case p.setup.Real && p.now.PackLeft() == 0:
		return ""
	case p.setup.Real:
		return finding.RecallsPack
	}
	return finding.SeesPack
}
