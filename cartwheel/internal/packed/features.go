package packed

import (
	"math/bits"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// Each family of features takes a range of numbers, as wide as the product of its parts.
const (
	stageGaps   = 0
	stageHeap   = stageGaps + stages*8
	stageHub    = stageHeap + stages*20
	packCount   = stageHub + stages*17
	hubSupply   = packCount + 42
	hubDig      = hubSupply + hubSteps*4*3*4
	spokeNeed   = hubDig + 4*4*depths*3
	eitherWay   = spokeNeed + spokeSteps*places*5
	heapTop     = eitherWay + hubSteps*spokeSteps
	buriedLevel = heapTop + 3*(hubSteps+spokeSteps)*2
	buriedWorst = buriedLevel + 3*16*3
	inOrder     = buriedWorst + stages*24
	// FeatureCount is one more than the highest feature number.
	FeatureCount = inOrder + 4*17 + 13 + 8

	stages     = 7 // of the pack
	hubSteps   = 9 // classes of distance from the Hub's top
	spokeSteps = 6 // and from a Spoke's
	depths     = 6 // of a card in the heap
)

var (
	hubStep   = [13]uint8{0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 8}
	spokeStep = [13]uint8{0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5}
)

// Features is a list of small facts about a state, as numbers. They rest on
// which cards are unseen, never on their order.
type Features struct {
	list [256]uint16
	size uint8
}

// List returns the facts' numbers. One may occur more than once.
func (f *Features) List() []uint16 { return f.list[:f.size] }

func (f *Features) add(feature int) {
	f.list[f.size] = uint16(feature)
	f.size++
}

// outlook is what the families of features have in common.
type outlook struct {
	*Features
	*State
	pack     bag
	heap     []card.Card
	stage    int
	hubLeft  int
	wanted   int
	spokeTop [4]int
	depth    [64]uint8 // by card: 0 if not in the heap, else its upper copy's class from 1 to depths-1
}

// Describe lists the features of a state that is about to Draw.
func (g *Game) Describe(s *State, f *Features) {
	var room [cartwheel.PackSize]card.Card
	left := g.PackLeft(s)
	o := outlook{
		Features: f, State: s, pack: g.unseen[s.drawn], heap: g.heapCards(s, &room),
		stage:   min((left+8)/12, stages-1),
		hubLeft: cartwheel.HubSize - int(s.hub), wanted: int(s.hubWants()),
	}
	for suit := range o.spokeTop {
		o.spokeTop[suit] = bits.OnesCount64(uint64(s.spoked & (oneSuit << suit)))
	}
	for i, c := range o.heap {
		o.depth[c&63] = uint8(min(bits.Len(uint(len(o.heap)-i)), depths-1))
	}
	f.size = 0
	f.add(stageGaps + o.stage*8 + min(int(s.gaps), 7))
	f.add(stageHeap + o.stage*20 + min((len(o.heap)+1)/2, 19))
	f.add(stageHub + o.stage*17 + o.hubLeft/4)
	f.add(packCount + left/2)
	o.describeHub()
	o.describeSpokes()
	o.describeHeapTop()
	o.describeBuried()
	o.describeOrder()
}

// hubDistance counts the cards that the Hub takes before the next one of that rank.
func (o *outlook) hubDistance(rank int) int {
	d := o.wanted - rank
	return d + 13&(d>>63)
}

func (o *outlook) spokeDistance(c card.Card) int { return int(c.Rank()) - o.spokeTop[c.Suit()] - 1 }

// perRank counts a set's cards in each rank's four bits.
func perRank(s set) uint64 {
	n := uint64(s - s>>1&0x5555555555555555)
	return n&0x3333333333333333 + n>>2&0x3333333333333333
}

// describeHub says, for each rank of the Hub's next round, where a card could come from.
func (o *outlook) describeHub() {
	free := ^o.spokeOnly()
	spare := perRank(o.rim.once&o.hubOnly()) + perRank(o.rim.twice)
	either := perRank(o.rim.once &^ o.rim.twice &^ o.hubOnly() & free)
	coming := perRank(o.pack.once&free) + perRank(o.pack.twice)
	var depth [16]uint8
	for _, c := range o.heap {
		if free.has(c) {
			depth[c.Rank()&15] = o.depth[c&63]
		}
	}
	holes := 0
	rank := o.wanted
	for d := range min(13, o.hubLeft) {
		shift := 4 * rank & 63
		spares := int(spare >> shift & 15)
		eithers := int(either >> shift & 15)
		toCome := int(coming >> shift & 15)
		o.add(hubSupply + ((int(hubStep[d])*4+min(spares, 3))*3+min(eithers, 2))*4 + min((toCome+1)/2, 3))
		atHand := min(2*spares+eithers, 3)
		o.add(hubDig + ((min(holes, 3)*4+atHand)*depths+int(depth[rank&15]))*3 + min(toCome, 2))
		if atHand == 0 {
			holes++
		}
		if rank--; rank == 0 {
			rank = 13
		}
	}
}

// describeSpokes says where each card that a Spoke still needs is, and how much lies in its way.
func (o *outlook) describeSpokes() {
	for _, suit := range [...]card.Suit{card.Clubs, card.Hearts, card.Diamonds} {
		delay := 0
		top := o.spokeTop[suit]
		for d := range 13 - top {
			c := card.New(card.Rank(top+1+d), suit)
			where := o.whereabouts(c)
			step := int(spokeStep[d])
			o.add(spokeNeed + (step*places+where)*5 + min(delay, 4))
			if where == rimAndPack || where == rimAndHeap {
				o.add(eitherWay + int(hubStep[o.hubDistance(top+1+d)])*spokeSteps + step)
			}
			delay += int(delays[where])
		}
	}
}

// Where the last copy of a card may be, and then where two copies may be.
const (
	onRim = iota
	inPack
	highInHeap
	deepInHeap
	rimAndRim
	rimAndPack
	rimAndHeap
	packAndPack
	packAndHeap
	heapAndHeap
	places
)

// placeOf is indexed by a card's copies on the Hub, on the rim and in the pack.
var placeOf = [2][4][4]uint8{
	{{heapAndHeap, packAndHeap, packAndPack}, {rimAndHeap, rimAndPack}, {rimAndRim}},
	{{highInHeap, inPack}, {onRim}},
}

// delays says how much a card in each place holds up the cards after it.
var delays = [places]uint8{inPack: 1, highInHeap: 1, deepInHeap: 2, packAndPack: 1, packAndHeap: 1, heapAndHeap: 2}

func (o *outlook) whereabouts(c card.Card) int {
	where := int(placeOf[o.hubbed.count(c)][o.rim.count(c)][o.pack.count(c)])
	if where == highInHeap && o.depth[c&63] > 2 {
		return deepInHeap
	}
	return where
}

// describeHeapTop says how soon the heap's top three cards are due.
func (o *outlook) describeHeapTop() {
	for i := range min(3, len(o.heap)) {
		c := o.heap[len(o.heap)-1-i]
		either := 1 - (o.hubOnly() | o.hubbed).count(c)
		family := heapTop + (i*2+either)*(hubSteps+spokeSteps)
		if !o.spokeOnly().has(c) {
			o.add(family + int(hubStep[o.hubDistance(int(c.Rank()))]))
		}
		if !o.hubOnly().has(c) {
			o.add(family + hubSteps + int(spokeStep[o.spokeDistance(c)]))
		}
	}
}
