package cartwheel

import (
	"slices"
	"sync"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/words"
)

// The cards of the lesson: those that are built before it begins, and those that are left.
// The last of the pack fits both the Hub and its Spoke, and its twin is on the Hub.
const (
	lessonHub = `KC QC JC TC 9C 8C 7C 6S 5C 4C 3C 2S AC
		KH QH JH TH 9H 8H 7H 6H 5H 4S 3H 2H AH
		KD QD JD TD 9D 8D 7S 6D 5D 4D 3S 2D AD
		KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS
		KS QS JS TS`
	lessonSpokes = `2C 3C 4C 5C 6C 7C 8C 9C TC
		2H 3H 4H 5H 6H 7H
		2D 3D 4D 5D 6D 7D 8D 9D`
	lessonRim  = "QD 6C 9S KH 4H JD TH KC 7D JC QH 2C TD 8S KD JH 5S QC"
	lessonPack = "3D 9H 8H"
)

// easyDeal is the best that a search of 40,000 found for a player who remembers nothing; ../lesson_test.go has that player.
const easyDeal = 1_000_014_010

// Lesson is the end of a game.
func (Game) Lesson() game.Lesson { return lesson() }

// lesson has an opening that builds card after card from the first place of the rim, which the pack refills.
var lesson = sync.OnceValue(func() game.Lesson {
	hub := cardsOf(lessonHub)
	spokes := cardsOf(lessonSpokes)
	rim := cardsOf(lessonRim)
	throughFirstPlace := slices.Concat(hub, spokes, rim[:1])
	rim[0] = throughFirstPlace[0]
	pack := slices.Concat(throughFirstPlace[1:], cardsOf(lessonPack))
	return game.Lesson{
		Setup:    game.Setup{Game: Name, Rules: "book", Layout: [][]card.Card{rim, pack}},
		Opening:  slices.Concat(slices.Repeat([]string{"1@hub"}, len(hub)), slices.Repeat([]string{"1@spoke"}, len(spokes))),
		Steps:    lessonSteps,
		EasyDeal: game.Setup{Game: Name, Rules: "book", Deal: easyDeal},
	}
})

// cardsOf reads a list that is known to be sound.
func cardsOf(list string) []card.Card {
	cards, _ := layout.Cards(list)
	return cards
}

// lessonSteps brings in the Hub, the Spokes and the heap in turn, each with a move of its own kind.
func lessonSteps(p game.Position) (steps []game.LessonStep) {
	w := asWheel(p).Wheel
	if doubled := doubledCard(&w); doubled != card.None {
		says := words.LessonBothTwins(doubled)
		return []game.LessonStep{{Title: says.Title, Text: says.Text, Places: []string{finding.SpokeOf(doubled.Suit()).ID()}}}
	}
	add := func(topic string, says words.LessonText, moves []cartwheel.Move, places ...string) {
		if len(moves) > 0 {
			steps = append(steps, game.LessonStep{Topic: topic, Title: says.Title, Text: says.Text, Move: moves[0].String(), Places: places})
		}
	}
	var toHub, toSpoke, turn, ruinous []cartwheel.Move
	for _, move := range w.Moves() {
		switch {
		case move == cartwheel.Turn:
			turn = append(turn, move)
		case move.Target() == cartwheel.Spoke:
			toSpoke = append(toSpoke, move)
		case doubles(&w, move):
			ruinous = append(ruinous, move)
		default:
			toHub = append(toHub, move)
		}
	}
	for _, move := range ruinous {
		if home := cartwheel.Build(move.Source(), cartwheel.Spoke); slices.Contains(toSpoke, home) {
			add("twins", words.LessonTwins(w.At(move.Source())), []cartwheel.Move{home})
		}
	}
	add("hub", words.LessonHub, toHub)
	add("spokes", words.LessonSpokes, toSpoke)
	add("heap", words.LessonHeap, turn)

	next := slices.Concat(toHub, toSpoke, turn)
	add("goal", words.LessonWheelGoal, next)
	if len(toHub) > 0 && w.At(toHub[0].Source()).Suit() == card.Spades {
		add("spades", words.LessonSpades, toHub)
	}
	add("refill", words.LessonRefill, next)
	add("ledger", words.LessonLedger, next)
	add("undo", words.LessonUndo, next)
	counter := p.View(game.Aids{}).Counters[0]
	add("", words.LessonCardsLeft(counter.Of-counter.Value), next)
	return steps
}
