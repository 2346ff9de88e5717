package cartwheel

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel/method"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

var (
	_ game.Teacher  = Game{}
	_ game.Reserver = (*wheelPosition)(nil)
)

func (Game) MethodPage() words.Page {
	points, shortMemory := method.Printed(), method.PrintedForSevenCards()
	return words.CartwheelMethodPage(words.CartwheelMethod{
		InHand:         points[method.InHand],
		NearSpoke:      points[method.NearSpoke],
		MissingRank:    points[method.MissingRank],
		DueOnHub:       points[method.DueOnHub],
		HighCard:       points[method.HighCard],
		EmptyHeap:      points[method.EmptyHeap],
		PackTen:        points[method.PackTen],
		NearRanks:      method.NearSpokeWithin - 1,
		DueRanks:       method.DueOnHubWithin,
		Room:           method.SevenCards,
		ShortNearSpoke: shortMemory[method.NearSpoke],
		NewReserve:     shortMemory[method.NewReserve],
	})
}

func (p *wheelPosition) Reserved() []card.Card {
	return method.Reserved(p.now.Wheel)
}
