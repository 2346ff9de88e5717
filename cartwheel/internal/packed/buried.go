package packed

import "github.com/patience/patience/card"

// roles follows which of Hub and Spoke each heap card is meant for, from the bottom up.
type roles struct{ hubOnly, spokeOnly set }

// assign sends a card where it must go, or else where it costs less, and its twin the other way.
func (r *roles) assign(c card.Card, hubCost, spokeCost int) (toHub bool) {
	toHub = r.hubOnly.has(c) || !r.spokeOnly.has(c) && hubCost < spokeCost
	if toHub {
		r.spokeOnly |= only(c)
	} else {
		r.hubOnly |= only(c)
	}
	return toHub
}

// describeBuried counts, at each level of the heap, the other cards that cannot
// be built until one from below is dug out. All of them that have been drawn
// by then must fit on the rim, and that is how games are lost.
func (o *outlook) describeBuried() {
	r := roles{o.hubOnly(), o.spokeOnly()}
	var buried [16]uint8 // Hub cards, by rank
	spokeStop := [4]int{14, 14, 14, 14}
	hubHeld := 0
	spokesHeld := 0
	worst := 0
	family := buriedLevel + o.stage/3*16*3
	for i, c := range o.heap {
		rank := int(c.Rank())
		// At best this card is the last of its rank on the Hub, bar those buried under it. It holds up
		// itself and every later Hub card, down to the final 2; count those not held up already.
		hubCost := max(0, (rank+11)%13+1+13*int(buried[rank&15])-hubHeld)
		spokeCost := max(0, spokeStop[c.Suit()]-rank)
		if r.assign(c, hubCost, spokeCost) {
			buried[rank&15]++
			hubHeld += hubCost
		} else {
			spokeStop[c.Suit()] -= spokeCost
			spokesHeld += spokeCost
		}
		held := max(0, hubHeld+spokesHeld-i-1)
		worst = max(worst, held)
		o.add(family + min(held/3, 15)*3 + min((len(o.heap)-1-i)/6, 2))
	}
	o.add(buriedWorst + o.stage*24 + min((worst+1)/2, 23))
}

// describeOrder says how nearly the heap could be built straight from its top, with no help from the rim.
func (o *outlook) describeOrder() {
	r := roles{o.hubOnly(), o.spokeOnly()}
	spokeStop := [4]int{14, 14, 14, 14}
	hubRoom := o.hubLeft
	below := int(card.Ace)
	misfits := 0
	for _, c := range o.heap {
		rank := int(c.Rank())
		hubCost := (rank-below+12)%13 + 1
		spokeCost := spokeStop[c.Suit()] - rank
		const never = 99
		if hubCost > hubRoom {
			hubCost = never
		}
		if spokeCost <= 0 {
			spokeCost = never
		}
		switch toHub := r.assign(c, hubCost, 2*spokeCost); {
		case toHub && hubCost != never:
			hubRoom -= hubCost
			below = rank
		case !toHub && spokeCost != never:
			spokeStop[c.Suit()] = rank
		default:
			misfits++
		}
	}
	o.add(inOrder + min(misfits, 3)*17 + hubRoom/4)
	o.add(inOrder + 4*17 + 13 + min(misfits, 7))
	for _, suit := range [...]card.Suit{card.Clubs, card.Hearts, card.Diamonds} {
		o.add(inOrder + 4*17 + spokeStop[suit] - o.spokeTop[suit] - 1)
	}
}
