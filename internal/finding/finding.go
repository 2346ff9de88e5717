// Package finding holds what the program has to tell a player, as data: hints, slips,
// lamps, reviews and refusals. Package words puts a finding into English, and a face
// draws the same value on the cards. It imports only card, so every package may use it.
package finding

// Fact is one thing that can be said of a game, such as why a move is right or is not legal.
// Each kind of fact is a struct of this package, with the cards, places and numbers that it speaks of.
type Fact interface {
	fact()
}

// Finding is a fact, with all that a face needs to show it on the cards without knowing a rule.
// The zero Finding says nothing.
type Finding struct {
	Fact Fact
	Drawing
}

// About returns a finding that marks some places as stuck, or to be left alone.
func About(fact Fact, waits ...Place) Finding {
	return Finding{Fact: fact, Drawing: Drawing{Waits: waits}}
}

// Found reports whether there is anything to say.
func (f Finding) Found() bool { return f.Fact != nil }

// Drawing is how a finding shows on the position that it speaks of. Any part may be missing.
type Drawing struct {
	Move    Move    // the move in question, drawn as an arrow
	Waits   []Place // what must be left alone, or is stuck
	Awaited []Place // what that waits for

	// Wrong and Right are the two short lines that answer "Why?". Each begins at the position, and
	// its moves are spelled as in records. A move that takes a card from the pack shows a hidden card.
	Wrong []string
	Right []string
}

// Refusal is why something that a player asked for cannot be done. words.Refuse makes an error of one.
type Refusal struct {
	Why      Fact
	InTheWay []Place // the cards to point at, if any
}
