package coach_test

import (
	"context"
	"fmt"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
)

func ExampleCoach_budget() {
	usual, quickCoach := coach.Coach{}, coach.Coach{Nodes: 1}
	differ := false
	for now := cartwheel.Deal(1, cartwheel.Rules{Refill: cartwheel.PackFirst}); !differ && len(now.Moves()) > 0; {
		best, _ := usual.Hint(context.Background(), now.Wheel, nil)
		quick, _ := quickCoach.Hint(context.Background(), now.Wheel, nil)
		differ = best.Move != quick.Move
		now, _ = now.Play(best.Move)
	}
	fmt.Println("they differ:", differ)
	// Output: they differ: true
}
