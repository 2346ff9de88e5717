package packed

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/patience/patience/cartwheel"
)

func TestScoreIsTheNetworksSumAndIgnoresThePacksOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for deal := range uint32(60) {
		rules := cartwheel.Rules{Refill: cartwheel.Refill(deal % 3), StrictHeap: deal%2 == 0}
		net := NetFor(rules)
		if len(net) != NetBytes {
			t.Fatalf("the network for %v has %d bytes, want %d", rules, len(net), NetBytes)
		}
		wander(cartwheel.Deal(deal+1, rules), rng, func(p cartwheel.Position) {
			var g Game
			var blind, sighted Features
			s, _ := g.Open(p.Wheel)
			g.Describe(&s, &blind)
			g.Suppose(&s, p.Pack()...)
			g.Describe(&s, &sighted)
			if !slices.Equal(blind.List(), sighted.List()) || slices.Max(blind.List()) >= FeatureCount {
				t.Fatalf("features %v, and with the pack known %v", blind.List(), sighted.List())
			}
			var want int32
			for unit := range Units {
				var sum int32
				for _, feature := range blind.List() {
					sum += int32(net[int(feature)*Units+unit]) - 128
				}
				want += max(sum, 0) * (int32(net[FeatureCount*Units+unit]) - 128)
			}
			if got := net.Score(&blind); got != want {
				t.Fatalf("score %d, want %d", got, want)
			}
		})
	}
}
