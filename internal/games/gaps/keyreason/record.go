package keyreason

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/key"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

// Spell spells a 2 as its move, and a hold as three cards, each with its place, with colons between.
func (k *tableauKey) Spell() []string {
	spelled := adapt.Spell(k.key.Twos)
	for _, h := range k.key.Holds {
		spelled = append(spelled, fmt.Sprintf("%v:%s:%v:%s:%v:%s",
			h.Card, finding.CellOf(h.At).ID(), h.Until, finding.CellOf(h.Reaches).ID(), h.For, finding.CellOf(h.Gap).ID()))
	}
	return spelled
}

// Read takes what Spell wrote, or gives nil. It proves the key before anyone sees it, since a record may have been edited.
func Read(t gaps.Tableau, spelled []string) game.Key {
	k := &tableauKey{now: t}
	for _, word := range spelled {
		if two, err := gaps.ParseMove(word); err == nil {
			k.key.Twos = append(k.key.Twos, two)
		} else if hold, ok := readHold(word); ok {
			k.key.Holds = append(k.key.Holds, hold)
		} else {
			return nil
		}
	}
	if k.key.Check(k.now) != nil {
		return nil
	}
	return k
}

func readHold(word string) (h key.Hold, ok bool) {
	fields := strings.Split(word, ":")
	ok = len(fields) == 6 &&
		readCardAndPlace(fields[0:2], &h.Card, &h.At) &&
		readCardAndPlace(fields[2:4], &h.Until, &h.Reaches) &&
		readCardAndPlace(fields[4:6], &h.For, &h.Gap)
	return h, ok
}

func readCardAndPlace(fields []string, c *card.Card, place *gaps.Place) bool {
	var row, column int
	if _, err := fmt.Sscanf(strings.ToLower(fields[1]), "r%dc%d", &row, &column); err != nil {
		return false
	}
	*place = gaps.Place{Row: row - 1, Column: column - 1}
	return c.UnmarshalText([]byte(fields[0])) == nil
}
