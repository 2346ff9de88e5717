// Wheeltips measures habits that a person could take up at the Cartwheel. Each
// player follows the book's advice, with perfect memory, but for the one habit named.
package main

import (
	"flag"
	"fmt"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
)

func main() {
	first := flag.Uint("first", 1, "the first deal")
	count := flag.Uint("deals", 20_000, "how many deals to play")
	flag.Parse()
	for _, player := range []struct {
		name  string
		habit habit
	}{
		{"the book's advice", byTheBook},
		{"forgets one Hub card in ten", forget(10)},
		{"forgets the whole Hub", forget(1)},
		{"gives the Hub the card that its Spoke needs least", spareFirst},
		{"gives the Hub only cards that no Spoke needs, while the pack lasts", spareOnly},
		{"builds from the rim only when the heap's card is due soon", saveRimPlaces},
	} {
		wins := 0
		for i := range *count {
			if player.habit.wins(uint32(*first + i)) {
				wins++
			}
		}
		fmt.Printf("%5.1f%%  %6d of %d  %s\n", 100*float64(wins)/float64(*count), wins, *count, player.name)
	}
}

func (h habit) wins(deal uint32) bool {
	p := cartwheel.Deal(deal, cartwheel.Rules{})
	for move, ok := coach.Book(p.Wheel); ok; move, ok = coach.Book(p.Wheel) {
		var err error
		if p, err = p.Play(h(&p.Wheel, move, deal)); err != nil {
			panic(err)
		}
	}
	return p.Won()
}
