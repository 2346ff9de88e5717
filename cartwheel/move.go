package cartwheel

import (
	"errors"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/words"
)

// Source is where a card is played from: a rim place from 1 to RimSize, or the Heap.
type Source uint8

// Heap is the top of the rubbish-heap.
const Heap Source = RimSize + 1

// Target is where a card is played to.
type Target uint8

// A card goes to the Hub, or to the Spoke of its suit.
const (
	Hub Target = iota
	Spoke
)

// Move is a card going from a Source to a Target, or the Turn.
// The zero Move is never legal.
type Move uint8

// Turn puts the top of the pack face up on the heap.
const Turn Move = 1

// Build returns the move of the card at a source to a target.
// If there is no such source or target, it returns the zero Move.
func Build(from Source, to Target) Move {
	if from < 1 || from > Heap || to > Spoke {
		return 0
	}
	return Move(from)<<1 | Move(to)
}

// Source returns where the card comes from. It means nothing for Turn.
func (m Move) Source() Source { return Source(m >> 1) }

// Target returns where the card goes. It means nothing for Turn.
func (m Move) Target() Target { return Target(m & 1) }

// String spells the source as moves do: "7" or "heap".
func (s Source) String() string {
	if s == Heap {
		return "heap"
	}
	return strconv.Itoa(int(s))
}

// String spells the target as moves do: "hub" or "spoke".
func (t Target) String() string { return [...]string{"hub", "spoke"}[t&1] }

// String spells the move as records do: "7@hub", "heap@spoke" or "turn".
func (m Move) String() string {
	if m == Turn {
		return "turn"
	}
	return m.Source().String() + "@" + m.Target().String()
}

// ParseMove reads a move as String spells it, in either case.
func ParseMove(text string) (Move, error) {
	lower := strings.ToLower(text)
	if lower == Turn.String() {
		return Turn, nil
	}
	from, to, _ := strings.Cut(lower, "@")
	target := Hub
	if to == Spoke.String() {
		target = Spoke
	}
	place, err := strconv.ParseUint(from, 10, 16)
	switch {
	case to != target.String() || err != nil && from != Heap.String():
		return 0, errors.New(words.NotACartwheelMove(text))
	case err != nil:
		return Build(Heap, target), nil
	case place < 1 || place > RimSize:
		return 0, errors.New(words.NoSuchRimPlace(RimSize, int(place)))
	}
	return Build(Source(place), target), nil
}

// MarshalText spells the move as String does.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the move as ParseMove does.
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMove(string(text))
	return err
}
