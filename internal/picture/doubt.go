package picture

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture/network"
)

// These are differences of log-probability.
const (
	// safeMargin is how much worse every other deal must fit, for a place to be beyond doubt.
	safeMargin = 4.5
	// marginPerDoubt raises that for each place that falls short of it, up to greatestMargin.
	// A pack that leaves many doubts is a strange one, about which the network may also be sure and wrong.
	marginPerDoubt = 0.6
	greatestMargin = 12
	// safeExchangeMargin is how much worse each pair of cards must fit, on average, if two ranks or two suits change places whole.
	safeExchangeMargin = 3
	// safeFrameMargin is how much worse every other frame must fit.
	safeFrameMargin = 3
	// contradiction is how much more a place must look like something else, for its card to be doubted whatever the margin.
	contradiction = 4
)

// doubts takes the deal that the network's evidence gave, and the one that likeness led to.
func doubts(first, final dealing) (doubtful []bool) {
	leads := final.leads()
	needed := safeMargin
	for _, lead := range leads {
		if lead < safeMargin {
			needed = min(greatestMargin, needed+marginPerDoubt)
		}
	}
	weakRanks, weakSuits := exchangeable(first.looks, final.cards)
	for place, c := range final.cards {
		overruled := c != first.cards[place] && leads[place] < 2*safeMargin
		weak := c != card.None && (weakRanks[c.Rank()] || weakSuits[c.Suit()])
		doubtful = append(doubtful, leads[place] < needed || overruled || weak || final.misfit(place) > contradiction)
	}
	return doubtful
}

// exchangeable marks the ranks and the suits that could change places whole, as all the clubs with all the spades.
// Likeness cannot tell against that, and only makes such cards vouch for each other, so the looks are the network's alone.
func exchangeable(looks []evidence, cards []card.Card) (ranks, suits []bool) {
	byRank := make([][][]float64, network.Ranks)
	bySuit := make([][][]float64, network.Suits)
	for place, c := range cards {
		if c != card.None {
			byRank[c.Rank()] = append(byRank[c.Rank()], looks[place].ranks)
			bySuit[c.Suit()] = append(bySuit[c.Suit()], looks[place].suits)
		}
	}
	byRank[card.Ace] = nil // the aces are known by their column
	ranks = exchangeableClasses(byRank)
	// If two courts cannot be told apart, the pack may have no letters, and then the third is a guess as well.
	if slices.Contains(ranks[card.Jack:], true) {
		copy(ranks[card.Jack:], []bool{true, true, true})
	}
	return ranks, exchangeableClasses(bySuit)
}

// exchangeableClasses takes the log-probabilities of each class's members.
// Members share one letter or sign, and so err together. That is why their mean counts, and not their sum.
func exchangeableClasses(members [][][]float64) []bool {
	meanLoss := func(from, to int) (loss float64) {
		for _, logs := range members[from] {
			loss += (logs[from] - logs[to]) / float64(len(members[from]))
		}
		return loss
	}
	marked := make([]bool, len(members))
	for a := range members {
		for b := range members {
			if a != b && members[a] != nil && members[b] != nil && meanLoss(a, b)+meanLoss(b, a) < safeExchangeMargin {
				marked[a] = true
			}
		}
	}
	return marked
}
