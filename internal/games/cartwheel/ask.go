package cartwheel

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

// AskLayout asks for the rim and, of a game that is begun, for the Hub, the Spokes and the heap.
func (Game) AskLayout(setup game.Setup, begun bool) (*game.Question, error) {
	parts := []func(unseen []card.Card) *game.Question{askRim, askHub, askSpokes, askHeap}
	if len(setup.Layout) >= len(parts) || len(setup.Layout) > 0 && !begun {
		return nil, nil
	}
	dealt := cartwheel.Deal(1, cartwheel.Rules{})
	unseen := slices.Sorted(slices.Values(slices.Concat(dealt.Rim(), dealt.Pack())))
	for i, pile := range setup.Layout {
		for _, c := range pile {
			if i != spokesList {
				unseen = adapt.Without(unseen, c)
			}
			for rank := card.Two; i == spokesList && rank <= c.Rank(); rank++ {
				unseen = adapt.Without(unseen, card.New(rank, c.Suit()))
			}
		}
	}
	question := parts[len(setup.Layout)](unseen)
	if begun && setup.Layout == nil {
		question.Pool = slices.Concat(make([]card.Card, cartwheel.RimSize), unseen)
	}
	return question, nil
}

// spokesList is where the Spokes come among the lists of a layout.
const spokesList = 2

func bothSeen(c card.Card) finding.Fact { return finding.BothCopiesEntered{Card: c} }

func askRim(unseen []card.Card) *game.Question {
	question := &game.Question{Pool: unseen, WhyNot: bothSeen}
	for source := cartwheel.Source(1); source <= cartwheel.RimSize; source++ {
		question.Slots = append(question.Slots, game.NewSlot(finding.Slot{Place: sourcePlace(source)}))
	}
	return question
}

func askHub(unseen []card.Card) *game.Question {
	question := &game.Question{Pool: unseen, Pile: true, WhyNot: func(c card.Card) finding.Fact {
		if !slices.Contains(unseen, c) {
			return bothSeen(c)
		}
		return finding.NotNextOnHub{Card: c}
	}}
	for i := 1; i < cartwheel.HubSize; i++ {
		slot := game.NewSlot(finding.Slot{Place: finding.TheHub, Height: i + 1})
		for suit := card.Clubs; suit <= card.Diamonds; suit++ {
			slot.Only = append(slot.Only, card.New(card.King-card.Rank((i-1)%13), suit))
		}
		question.Slots = append(question.Slots, slot)
	}
	question.Slots[0].Follows = []card.Card{card.New(card.Ace, card.Spades)}
	return question
}

func askSpokes(unseen []card.Card) *game.Question {
	question := &game.Question{WhyNot: func(c card.Card) finding.Fact {
		return finding.NotTopOfSpoke{Card: c}
	}}
	for _, suit := range spokeSuits {
		tops := []card.Card{card.New(card.Ace, suit)}
		for rank := card.Two; slices.Contains(unseen, card.New(rank, suit)); rank++ {
			tops = append(tops, card.New(rank, suit))
		}
		slot := game.NewSlot(finding.Slot{Place: finding.SpokeOf(suit), Top: true})
		slot.Only = tops
		question.Slots = append(question.Slots, slot)
		question.Pool = append(question.Pool, tops...)
	}
	slices.Sort(question.Pool)
	return question
}

func askHeap(unseen []card.Card) *game.Question {
	question := &game.Question{Pool: unseen, Pile: true, WhyNot: bothSeen}
	for i := range cartwheel.PackSize {
		question.Slots = append(question.Slots, game.NewSlot(finding.Slot{Place: finding.TheHeap, Height: i + 1}))
	}
	return question
}
