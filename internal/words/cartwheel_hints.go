package words

import (
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// CartwheelGameOver is the Cartwheel coach's answer when no move is left.
const CartwheelGameOver = "the game is over, so there is no move to hint"

func cartwheelHint(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.WinsAnyPack:
		return fmt.Sprintf("leads to a win, however the pack's last %d cards lie", f.PackLeft)
	case finding.WinsInTheOpen:
		if f.Moves == 1 {
			return "builds the last card"
		}
		return "leads to a win"
	case finding.PlaysOn:
		return whyNoWin(f) + "; this move plays on"
	case finding.HeapGoesFirst:
		return fmt.Sprintf("the heap's %s fits, so these rules say it goes first", f.Card.Symbol())
	case finding.Builds:
		if f.LetsIn.Card != card.None {
			return fmt.Sprintf("%s; it lets the heap's %s into the rim; %s", whyBuilt(f), f.LetsIn.Card.Symbol(), weighHeapCard(f.LetsIn, true))
		}
		return whyBuilt(f)
	case finding.NothingFits:
		return "nothing fits the Hub or a Spoke"
	case finding.KeptForSpoke:
		return fmt.Sprintf("%s fits the Hub, but the other %[1]s is already there, so its Spoke needs this one", f.Card.Symbol())
	case finding.MoreUsefulLater:
		if f.At == finding.TheHeap {
			return fmt.Sprintf("the heap's %s fits, but looks more useful later", f.Card.Symbol())
		}
		return f.Card.Symbol() + " fits, but looks more useful later"
	case finding.SavesRimPlace:
		return fmt.Sprintf("%s can wait: building it now would spend its rim place on the heap's %s; %s",
			f.Card.Symbol(), f.HeapTop.Card.Symbol(), weighHeapCard(f.HeapTop, false))
	case finding.TurnsToLook:
		return f.Card.Symbol() + " can wait: turning first shows the next card before it gets a rim place"
	}
	return ""
}

func whyNoWin(f finding.PlaysOn) string {
	switch {
	case f.Doubled != card.None:
		return fmt.Sprintf("both %s are on the Hub, so the game cannot be won", f.Doubled.Symbol())
	case f.Proved:
		return "every card is known, and no order of moves wins"
	}
	return "no way to a win is in sight"
}

func whyBuilt(f finding.Builds) string {
	name := f.Card.Symbol()
	unbuilt := whereUnbuilt(f.Twin)
	switch {
	case f.Card.Suit() == card.Spades:
		return name + " is a spade, so only the Hub can take it"
	case f.Twin == finding.TheHub:
		return fmt.Sprintf("the other %s is already on the Hub, so the Spoke needs this one", name)
	case f.Twin.Area == finding.Spoke:
		return fmt.Sprintf("the other %s is already on its Spoke, so only the Hub can take this one", name)
	case f.To == finding.TheHub:
		return fmt.Sprintf("the Hub takes %s, and the other, %s, can go to the Spoke", name, unbuilt)
	}
	return fmt.Sprintf("the Spoke takes %s, and the other, %s, can go to the Hub", name, unbuilt)
}

func whereUnbuilt(place finding.Place) string {
	return map[finding.Area]string{finding.Pack: "still in the pack", finding.Rim: "on the rim", finding.Heap: "in the heap"}[place.Area]
}
