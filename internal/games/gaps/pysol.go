package gaps

import (
	"cmp"
	"errors"
	"math/bits"
	"slices"
	"strings"

	"gonum.org/v1/gonum/mathext/prng"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// PySolRuleSets spells Spaces as records do, since it is no named rule set. Addiction is another name for Spaces
// in PySolFC. Ours has one more redeal, but a player who asks for it by name expects PySolFC's layouts.
func (Game) PySolRuleSets() []string {
	spaces, _ := gaps.ParseRules("spaces")
	return []string{"montana", spaces.String(), "addiction", "blue-moon", "red-moon"}
}

// pysolNumber is a game number of PySolFC 3.6.1, which may be too large for 64 bits.
type pysolNumber struct {
	high, low uint64
	microsoft bool   // it is shuffled as Microsoft's FreeCell is
	text      string // its one spelling
}

const (
	largestPySolNumber = "100000000000000000000"
	// Numbers below this are shuffled as Microsoft's even without the mark "ms".
	firstTwisterNumber = 32000
	microsoftNumbers   = 1 << 33
)

// parsePySol takes a number as PySolFC shows it, which may be in groups of digits.
func parsePySol(text string) (pysolNumber, error) {
	bare := strings.NewReplacer("#", "", " ", "", ",", "").Replace(strings.ToLower(text))
	digits, marked := strings.CutPrefix(bare, "ms")
	digits = strings.TrimLeft(joinDigitGroups(digits), "0")
	n, inRange := readPySolDigits(digits)
	if !inRange || marked && (n.high > 0 || n.low >= microsoftNumbers) {
		return n, errors.New(words.NotAPySolNumber(text, largestPySolNumber, microsoftNumbers-1))
	}
	small := n.high == 0 && n.low < firstTwisterNumber
	n.microsoft = marked || small
	n.text = digits
	if marked && !small {
		n.text = "ms" + digits
	}
	return n, nil
}

// joinDigitGroups takes out the hyphens with which PySolFC parts a long number. It leaves a minus sign, or a range such as 1-5.
func joinDigitGroups(digits string) string {
	groups := strings.Split(digits, "-")
	isShort := func(group string) bool { return len(group) < 4 }
	if groups[0] == "" || slices.ContainsFunc(groups[1:], isShort) {
		return digits
	}
	return strings.Join(groups, "")
}

// readPySolDigits takes digits with no leading zero.
func readPySolDigits(digits string) (n pysolNumber, inRange bool) {
	tooLarge := len(digits) >= len(largestPySolNumber) && digits != largestPySolNumber
	if digits == "" || tooLarge || strings.Trim(digits, "0123456789") != "" {
		return n, false
	}
	for _, digit := range digits {
		overflow, low := bits.Mul64(n.low, 10)
		low, carry := bits.Add64(low, uint64(digit-'0'), 0)
		n.high = 10*n.high + overflow + carry
		n.low = low
	}
	return n, true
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
	seed := []uint32{uint32(n.low), uint32(n.low >> 32), uint32(n.high)}
	for len(seed) > 1 && seed[len(seed)-1] == 0 {
		seed = seed[:len(seed)-1]
	}
	var twister prng.MT19937
	twister.SeedFromKeys(seed)
	return pack, func(bound int) int {
		fraction := float64(uint64(twister.Uint32()>>5)<<26|uint64(twister.Uint32()>>6)) / (1 << 53)
		return int(fraction * float64(bound))
	}
}

// layout returns the rows that PySolFC deals for a Moon game, or else for Montana and Spaces alike.
func (n pysolNumber) layout(moon gaps.Moon) (rows [][]card.Card) {
	pack := n.shuffled()
	width := gaps.MaxRanks
	var aces []card.Card
	for i, c := range pack {
		if c.Rank() == card.Ace {
			aces = append(aces, c)
			pack[i] = card.None
		}
	}
	if moon == gaps.RedMoon {
		pack = slices.DeleteFunc(pack, func(c card.Card) bool { return c == card.None })
		width--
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
		return errors.New(words.PySolDealsAllRanks(gaps.MaxRanks, setup.Ranks))
	case setup.Layout != nil && !slices.EqualFunc(setup.Layout, rows, slices.Equal):
		return errors.New(words.NotPySolLayout(number.text))
	}
	setup.PySol = number.text
	setup.Layout = rows
	setup.Real = true
	return nil
}
