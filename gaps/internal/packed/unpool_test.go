package packed

import (
	"math/rand/v2"
	"testing"

	"github.com/patience/patience/gaps"
)

// Any line of pooled steps, however aimless, must be one that the plain rules can follow.
func TestUnpoolFollowsAnyLine(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 5 * *boards {
		p, _ := gaps.Deal(random.Uint32(), gaps.Rules{}, 4+random.IntN(10))
		b, v := pack(p.Tableau, true)
		var line []step
		var buffer [maxSteps]step
		for steps := b.steps(&v, &buffer); len(steps) > 0 && len(line) < 80; steps = b.steps(&v, &buffer) {
			line = append(line, steps[random.IntN(len(steps))])
			b.play(&v, line[len(line)-1])
		}
		plain := unpool(p.Tableau, line)
		end, err := p.Replay(spell(plain))
		if err != nil || end.Won() != b.won(&v) {
			t.Fatalf("%v: %v: won %v, want %v: %v", p, spell(plain), end.Won(), b.won(&v), err)
		}
		if tidied, err := p.Replay(tidy(p.Tableau, plain)); err != nil || tidied != end {
			t.Fatalf("%v: %v ends elsewhere once tidied: %v", p, spell(plain), err)
		}
	}
}
