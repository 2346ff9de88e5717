package method

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// needed reports whether a card's Spoke has yet to reach it.
func needed(w *cartwheel.Wheel, c card.Card) bool { return stepsToSpoke(w, c) > 0 }

// stepsToSpoke is how many ranks a card is above its Spoke. It is 0 for a spade, and for a card that the Spoke has passed.
func stepsToSpoke(w *cartwheel.Wheel, c card.Card) int {
	if c.Suit() == card.Spades {
		return 0
	}
	return max(int(c.Rank())-int(w.Spoke(c.Suit())), 0)
}

// Reserved returns all that the method remembers: the Hub's cards whose twins the Spokes still need, oldest first.
func Reserved(w cartwheel.Wheel) []card.Card {
	var reserved []card.Card
	for _, c := range w.Hub() {
		if needed(&w, c) {
			reserved = append(reserved, c)
		}
	}
	return reserved
}

// ShortMemory holds only a few of the reserved cards. It follows one game, and what it forgets is gone for good.
type ShortMemory struct {
	Room int // how many cards it holds

	held    []card.Card // oldest first
	hubSeen int
}

// Recall takes in the game's next position, and returns the reserved cards that are still in mind.
// It must be shown every position in turn.
func (m *ShortMemory) Recall(w cartwheel.Wheel) []card.Card {
	hub := w.Hub()
	m.held = append(m.held, hub[min(m.hubSeen, len(hub)):]...)
	m.hubSeen = len(hub)
	m.held = slices.DeleteFunc(m.held, func(c card.Card) bool { return !needed(&w, c) })
	for len(m.held) > max(m.Room, 0) {
		least := slices.MinFunc(m.held, func(a, b card.Card) int { return danger(&w, a) - danger(&w, b) })
		at := slices.Index(m.held, least)
		m.held = slices.Delete(m.held, at, at+1)
	}
	return slices.Clone(m.held)
}

// danger rates how much it would matter to forget a card. One that is near its Spoke will soon be safe,
// and one whose twin is on the rim is the likeliest to be doubled.
func danger(w *cartwheel.Wheel, c card.Card) int {
	if slices.Contains(w.Rim(), c) {
		return int(card.King) + stepsToSpoke(w, c)
	}
	return stepsToSpoke(w, c)
}
