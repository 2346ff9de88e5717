package main

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/method"
)

// wheelPlayer is the Cartwheel method, perhaps with a change.
type wheelPlayer struct {
	rules  cartwheel.Rules
	points method.Points
	room   int // for cards in mind
	// change, if set, replaces the method's move.
	change func(w *cartwheel.Wheel, choice method.Choice, reserved []card.Card) cartwheel.Move
}

func cartwheelStudy(ruleSet string, seven bool) (study, error) {
	rules, err := cartwheel.ParseRules(ruleSet)
	printed := wheelPlayer{rules: rules, points: method.Printed(), room: cartwheel.HubSize}
	if seven {
		printed.points, printed.room = method.PrintedForSevenCards(), method.SevenCards
	}
	s := study{printed: printed.points[:]}
	for term := range method.Term(method.Terms) {
		s.terms = append(s.terms, term.String())
	}
	s.play = func(points []int, deal uint32) result {
		player := printed
		player.points = method.Points(points)
		return player.play(deal)
	}
	vary := func(name string, edit func(*wheelPlayer)) {
		player := printed
		edit(&player)
		s.variants = append(s.variants, variant{name, player.play})
	}
	vary("remembers nothing", func(p *wheelPlayer) { p.room = 0 })
	vary("turns rather than build from the heap", func(p *wheelPlayer) { p.change = ignoreHeap })
	vary("gives the Hub the first card that fits", func(p *wheelPlayer) { p.change = firstForHub })
	vary("never holds a build back", func(p *wheelPlayer) { p.points = method.Points{} })
	return s, err
}

func (player wheelPlayer) play(deal uint32) (r result) {
	p := cartwheel.Deal(deal, player.rules)
	memory := method.ShortMemory{Room: player.room}
	for {
		reserved := memory.Recall(p.Wheel)
		r.effort = max(r.effort, len(reserved))
		choice, ok := player.points.Choose(p.Wheel, reserved)
		if !ok {
			break
		}
		if player.change != nil {
			choice.Move = player.change(&p.Wheel, choice, reserved)
		}
		p = must(p.Play(choice.Move))
		r.moves++
	}
	r.won = p.Won()
	r.progress = float64(len(p.Hub())) / cartwheel.HubSize
	return r
}

func ignoreHeap(w *cartwheel.Wheel, choice method.Choice, _ []card.Card) cartwheel.Move {
	if choice.Move.Source() == cartwheel.Heap && slices.Contains(w.Moves(), cartwheel.Turn) {
		return cartwheel.Turn
	}
	return choice.Move
}

// firstForHub takes the heap's card if the Hub may have it, and else the one at the lowest rim place.
func firstForHub(w *cartwheel.Wheel, choice method.Choice, reserved []card.Card) cartwheel.Move {
	toHub := func(m cartwheel.Move) bool { return m != cartwheel.Turn && m.Target() == cartwheel.Hub }
	allowed := slices.DeleteFunc(w.Moves(), func(m cartwheel.Move) bool {
		return !toHub(m) || slices.Contains(reserved, w.At(m.Source()))
	})
	fromHeap := cartwheel.Build(cartwheel.Heap, cartwheel.Hub)
	switch {
	case !toHub(choice.Move) || len(allowed) == 0:
		return choice.Move
	case slices.Contains(allowed, fromHeap):
		return fromHeap
	}
	return allowed[0]
}
