// Package cartwheel is the game of The Cartwheel: its rule sets, numbered deals and moves.
//
// A Position is a value. Playing a move returns a new one, so to undo is to keep the old.
package cartwheel

import (
	"errors"
	"slices"
	"strings"

	"github.com/patience/patience/internal/words"
)

// Refill says where the card for a vacancy in the rim comes from.
// A value past PackOnly is taken as PackOnly.
type Refill uint8

const (
	// HeapFirst takes the rubbish-heap's top card, or the pack's when the heap is empty.
	HeapFirst Refill = iota
	// PackFirst takes the pack's top card, or the heap's when the pack is empty.
	PackFirst
	// PackOnly takes the pack's top card, and never the heap's.
	PackOnly
)

// Rules is a reading of the game. The zero value is the rule set "book".
type Rules struct {
	Refill     Refill
	StrictHeap bool // while the heap's top card fits anywhere, playing it is the only move
}

const strictHeap = "strict-heap"

// RuleSets returns the names of the rule sets, in the order of the Refill constants.
func RuleSets() []string { return []string{"book", "pack-first", "pack-only"} }

// ParseRules reads the name of a rule set with any option, such as "pack-first+strict-heap".
func ParseRules(text string) (Rules, error) {
	parts := strings.Split(strings.ToLower(text), "+")
	name := strings.TrimSpace(parts[0])
	index := slices.Index(RuleSets(), name)
	if index < 0 {
		return Rules{}, errors.New(words.NoSuchCartwheelRules(name, RuleSets()))
	}
	for _, option := range parts[1:] {
		if strings.TrimSpace(option) != strictHeap {
			return Rules{}, errors.New(words.NoSuchCartwheelOption(option, strictHeap))
		}
	}
	return Rules{Refill: Refill(index), StrictHeap: len(parts) > 1}, nil
}

// String spells the rules as ParseRules reads them.
func (r Rules) String() string {
	name := RuleSets()[min(r.Refill, PackOnly)]
	if r.StrictHeap {
		return name + "+" + strictHeap
	}
	return name
}
