package gaps

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"gonum.org/v1/gonum/mathext/prng"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
)

// pysolNumber is a game number of PySolFC 3.6.1, which may be too large for 64 bits.
type pysolNumber struct {
	high, low uint64
	microsoft bool   // it is shuffled as Microsoft's FreeCell is
	text      string // its one spelling
}

// parsePySol takes a number as PySolFC shows it, which may be in groups of digits.
func parsePySol(text string) (n pysolNumber, err error) {
	const largest, firstTwisted = "100000000000000000000", 32000
	digits, marked := strings.CutPrefix(strings.ToLower(strings.NewReplacer("#", "", " ", "", ",", "").Replace(text)), "ms")
	if groups := strings.Split(digits, "-"); groups[0] != "" && !slices.ContainsFunc(groups[1:], func(g string) bool { return len(g) < 4 }) {
		digits = strings.Join(groups, "")
	}
	wellFormed := digits != "" && strings.Trim(digits, "0123456789") == ""
	digits = strings.TrimLeft(digits, "0")
	if wellFormed = wellFormed && (len(digits) < len(largest) || digits == largest); wellFormed {
		for _, digit := range digits {
			over, low := bits.Mul64(n.low, 10)
			low, carry := bits.Add64(low, uint64(digit-'0'), 0)
			n.high, n.low = 10*n.high+over+carry, low
		}
	}
	if !wellFormed || digits == "" || marked && (n.high > 0 || n.low >= 1<<33) {
		return n, fmt.Errorf("PySolFC's game numbers run from 1 to %s, and from ms1 to ms8589934591; %.40q is not one", largest, text)
	}
	small := n.high == 0 && n.low < firstTwisted
	if n.microsoft, n.text = marked || small, digits; marked && !small {
		n.text = "ms" + digits
	}
	return n, nil
}

// shuffled returns the pack in the order in which it is dealt.
func (n pysolNumber) shuffled() []card.Card {
	pack, below := n.twisterPack()
	if n.microsoft {
		pack, below = n.microsoftPack()
	}
	for i := len(pack) - 1; i > 0; i-- {
		j := below(i + 1)
		pack[i], pack[j] = pack[j], pack[i]
	}
	slices.Reverse(pack)
	return pack
}

func (n pysolNumber) microsoftPack() (pack []card.Card, below func(int) int) {
	for rank := card.Ace; rank <= card.King; rank++ {
		for _, suit := range []card.Suit{card.Clubs, card.Diamonds, card.Hearts, card.Spades} {
			pack = append(pack, card.New(rank, suit))
		}
	}
	x := n.low % (1 << 32)
	return pack, func(bound int) int {
		x = (214013*x + 2531011) % (1 << 33)
		r := x >> 16 & 0x7fff
		if n.low >= 1<<32 {
			r = x>>16&0xffff + 1
		} else if n.low >= 1<<31 {
			r |= 0x8000
		}
		return int(r) % bound
	}
}

var pysolSuits = []card.Suit{card.Clubs, card.Spades, card.Hearts, card.Diamonds}

// twisterPack draws as Python's random.Random(n).random() does.
func (n pysolNumber) twisterPack() (pack []card.Card, below func(int) int) {
	for _, suit := range pysolSuits {
		for rank := card.Ace; rank <= card.King; rank++ {
			pack = append(pack, card.New(rank, suit))
		}
	}
	words := []uint32{uint32(n.low), uint32(n.low >> 32), uint32(n.high)}
	for len(words) > 1 && words[len(words)-1] == 0 {
		words = words[:len(words)-1]
	}
	var twister prng.MT19937
	twister.SeedFromKeys(words)
	return pack, func(bound int) int {
		fraction := float64(uint64(twister.Uint32()>>5)<<26|uint64(twister.Uint32()>>6)) / (1 << 53)
		return int(fraction * float64(bound))
	}
}

// layout returns the rows that PySolFC deals for Montana or a Moon game.
func (n pysolNumber) layout(moon gaps.Moon) (rows [][]card.Card) {
	pack, width := n.shuffled(), gaps.MaxRanks
	var aces []card.Card
	for i, c := range pack {
		if c.Rank() == card.Ace {
			aces, pack[i] = append(aces, c), card.None
		}
	}
	if moon == gaps.RedMoon {
		pack, width = slices.DeleteFunc(pack, func(c card.Card) bool { return c == card.None }), width-1
	}
	for i, row := range slices.Collect(slices.Chunk(pack, width)) {
		switch moon {
		case gaps.BlueMoon:
			row = slices.Insert(row, 0, aces[i])
		case gaps.RedMoon:
			row = slices.Insert(row, 0, card.New(card.Ace, pysolSuits[i]), card.None)
		}
		rows = append(rows, row)
	}
	return rows
}

// dealPySol fills in the setup of a PySolFC game. Its cards are real, as only PySolFC knows its redeals.
func dealPySol(setup *game.Setup) error {
	number, err := parsePySol(setup.PySol)
	if err != nil {
		return err
	}
	setup.Rules = cmp.Or(setup.Rules, "montana")
	rules, err := gaps.ParseRules(setup.Rules)
	if err != nil {
		return err
	}
	rows := number.layout(rules.Moon)
	switch {
	case setup.Ranks != 0 && setup.Ranks != gaps.MaxRanks:
		return fmt.Errorf("PySolFC deals all %d ranks, not %d", gaps.MaxRanks, setup.Ranks)
	case setup.Layout != nil && !slices.EqualFunc(setup.Layout, rows, slices.Equal):
		return fmt.Errorf("this is not the layout of PySolFC's game %s", number.text)
	}
	setup.PySol, setup.Layout, setup.Real = number.text, rows, true
	return nil
}
