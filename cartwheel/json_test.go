package cartwheel_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
)

func ExampleWheel_MarshalJSON() {
	now, _ := cartwheel.Deal(4, cartwheel.Rules{}).Replay([]cartwheel.Move{cartwheel.Build(1, cartwheel.Hub), cartwheel.Turn})
	text, _ := json.Marshal(now.Wheel)
	var back cartwheel.Wheel
	err := json.Unmarshal(text, &back)
	fmt.Printf("%s\n%t %v\n", text[strings.Index(string(text), `"hub"`):], back == now.Wheel, err)
	// Output:
	// "hub":["AS","KC"],"spokes":["AC","AH","AD"],"heap":["AD"]}
	// true <nil>
}

func ExampleWheel_AppendMoves() {
	start := cartwheel.Deal(4, cartwheel.Rules{})
	buffer := make([]cartwheel.Move, 0, 15)
	allocations := testing.AllocsPerRun(10, func() { buffer = start.AppendMoves(buffer[:0]) })
	fmt.Println(buffer, allocations)
	// Output: [1@hub 3@spoke 14@hub 15@spoke turn] 0
}

func TestJSONComesBackAsItWent(t *testing.T) {
	for deal := range uint32(12) {
		p := cartwheel.Deal(deal+1, cartwheel.Rules{Refill: cartwheel.Refill(deal % 3), StrictHeap: deal%2 == 1})
		for more := true; more; {
			var back cartwheel.Position
			if err := json.Unmarshal(must(json.Marshal(p)), &back); err != nil || back != p {
				t.Fatalf("%s does not come back: %v", must(json.Marshal(p)), err)
			}
			if err := json.Unmarshal(must(json.Marshal(p.Wheel)), &back); err == nil {
				t.Fatal("a wheel gave away its pack")
			}
			var move cartwheel.Move
			move, more = coach.Book(p.Wheel)
			p, _ = p.Play(move)
		}
	}
}

func TestJSONWithOnlyTheTopCardsIsRefusedInPlainWords(t *testing.T) {
	err := json.Unmarshal([]byte(`{"game":"cartwheel","heap":"6C","hub":"KS","pack_left":80}`), new(cartwheel.Wheel))
	if err == nil || !strings.Contains(err.Error(), "whole list") {
		t.Errorf("got %v", err)
	}
}
