package gaps_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/gaps"
)

func ExamplePosition_MarshalJSON() {
	start, _ := gaps.Deal(4, gaps.Book(), 4)
	text, _ := json.Marshal(start)
	var back gaps.Position
	err := json.Unmarshal(text, &back)
	fmt.Printf("%s\n%t %v\n", text, back == start, err)
	// Output:
	// {"game":"gaps","rules":"book","deal":4,"rows":[["4D","3D","3C","--"],["4H","3H","2C","2S"],["2D","4S","--","4C"],["--","2H","--","3S"]],"redeals_left":1}
	// true <nil>
}

func TestJSONComesBackAsItWent(t *testing.T) {
	everyStep(t, func(t *rapid.T, _ gaps.Position, move gaps.Move, p gaps.Position) {
		if move != gaps.Redeal && move%8 != 0 {
			return
		}
		type both struct {
			Position gaps.Position
			Tableau  gaps.Tableau
			Zero     gaps.Position
		}
		sent, back := both{Position: p, Tableau: p.Tableau}, both{}
		text := must(json.Marshal(sent))
		if err := json.Unmarshal(text, &back); err != nil || back != sent || strings.Count(string(text), `"deal"`) != 1 {
			t.Fatalf("%s came back as %v: %v", text, back, err)
		}
	})
}

func TestFaultyJSONIsRefused(t *testing.T) {
	start := must(gaps.Deal(4, gaps.Book(), 4))
	for _, c := range []struct{ old, changed, want string }{
		{`"deal":4,`, ``, `needs a "deal"`},
		{`"deal":4,`, `"deal":0,"real":true,`, `read a Tableau`},
		{`"gaps"`, `"cartwheel"`, `not of Gaps`},
		{`"4D"`, `"3D"`, `4D is missing`},
		{`left":1`, `left":2`, `from 0 to 1`},
	} {
		p := start
		err := json.Unmarshal([]byte(strings.Replace(string(must(json.Marshal(start))), c.old, c.changed, 1)), &p)
		if err == nil || !strings.Contains(err.Error(), c.want) || p != start {
			t.Errorf("%s: got %v, want %s", c.changed, err, c.want)
		}
	}
}
