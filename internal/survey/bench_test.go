package survey

import (
	"encoding/json"
	"strings"
	"testing"
)

// BenchmarkParse sets the parser beside encoding/json, on a line with no moves and on one with a win.
func BenchmarkParse(b *testing.B) {
	const bare = `{"game":"gaps","rules":"one-deal","deal":3,"ranks":13,"verdict":"winnable","nodes":20000,"seconds":0.116811,"player":"solver","limits":{"nodes":20000,"memory":1073741824},"engine":"1"}`
	for name, line := range map[string]string{
		"bare": bare,
		"win":  bare[:len(bare)-1] + `,"moves":[` + strings.Repeat(`"8C",`, 113) + `"KC"]}`,
	} {
		b.Run(name+"/ours", func(b *testing.B) {
			for b.Loop() {
				_, err := parse(line)
				must(b, err)
			}
		})
		b.Run(name+"/standard", func(b *testing.B) {
			for b.Loop() {
				var keys struct {
					Game, Rules, Player, Verdict, Outcome, Stopped, Engine string
					Deal, Ranks, Seconds                                   float64
					Limits, Moves, Start                                   json.RawMessage
				}
				must(b, json.Unmarshal([]byte(line), &keys))
			}
		})
	}
}
