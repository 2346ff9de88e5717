// Command keyfacts counts what the keys to Gaps wins have in common, for docs/findings.md.
//
//	go run ./tools/keyfacts -deals 4000
package main

import (
	"flag"

	"github.com/patience/patience/gaps"
)

func main() {
	deals := flag.Uint("deals", 4000, "how many deals")
	first := flag.Uint("first", 1, "the first of them")
	flag.Parse()
	starts := make([]gaps.Position, *deals)
	for i := range starts {
		starts[i], _ = gaps.Deal(uint32(*first)+uint32(i), gaps.Book(), gaps.MaxRanks)
	}
	describeKeys(starts)
}
