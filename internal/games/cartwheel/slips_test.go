package cartwheel

import (
	"fmt"
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

func targetName(target cartwheel.Target) string {
	return map[cartwheel.Target]string{cartwheel.Hub: "the Hub", cartwheel.Spoke: "its Spoke"}[target]
}

// Each sentence must be one of those that the win, played by the plain rules, bears out.
func TestWhatIsSaidOfAWinIsTrue(t *testing.T) {
	var s solver.Solver
	said := map[int]bool{}
	for deal := range uint32(12) {
		p := cartwheel.Deal(deal+1, cartwheel.Rules{Refill: []cartwheel.Refill{cartwheel.HeapFirst, cartwheel.PackFirst}[deal%2]})
		for win := s.Solve(t.Context(), p, search.Limits{Nodes: 50_000}).Moves; len(win) > 0; win = win[1:] {
			next, _ := p.Play(win[0])
			for _, move := range slices.DeleteFunc(p.Moves(), func(m cartwheel.Move) bool { return m == win[0] }) {
				played := p.At(move.Source())
				first := p.At(win[0].Source())
				top := p.At(cartwheel.Heap)
				turn, stays := move == cartwheel.Turn, move != cartwheel.Turn && (win[0] == cartwheel.Turn || win[0].Source() != move.Source())
				built := fmt.Sprintf("In the win, %s is built before the next card is turned", first.Symbol())
				goes := targetName(win[0].Target())
				lies, rest := move.Source(), win
				if lies == cartwheel.Heap && stays && win[0] != cartwheel.Turn && next.PackLeft() == p.PackLeft() {
					lies, rest = win[0].Source(), win[1:]
				}
				ends := rest[max(0, slices.IndexFunc(rest, func(m cartwheel.Move) bool { return m != cartwheel.Turn && m.Source() == lies }))].Target()
				truths := []struct {
					holds bool
					text  string
				}{
					{turn && win[0].Source() == cartwheel.Heap, built + ", as that card would cover it."},
					{turn && top != card.None && next.At(win[0].Source()) == top, built + ", which lets the heap's " + top.Symbol() + " into the rim."},
					{turn, built + "."},
					{!turn && ends != move.Target(), fmt.Sprintf("In the win, this %s goes to %s, not to %s.", played.Symbol(), targetName(ends), targetName(move.Target()))},
					{stays && win[0] == cartwheel.Turn, fmt.Sprintf("In the win, %s waits until a card has been turned.", played.Symbol())},
					{stays && first != played, fmt.Sprintf("In the win, %s waits until %s has gone to %s.", played.Symbol(), first.Symbol(), goes)},
					{stays && first == played, fmt.Sprintf("In the win, %s waits until the other %[1]s has gone to %s.", played.Symbol(), goes)},
				}
				blamed := new(wheelCoach).Blame(t.Context(), &wheelPosition{now: p}, move.String(), adapt.Spell(win))
				if _, err := p.Replay(adapt.ParsePlan(blamed.Right, cartwheel.ParseMove)); err != nil || len(blamed.Right) == 0 || blamed.Wrong[0] != move.String() {
					t.Fatalf("deal %d, %v in place of %v: %+v, %v", deal+1, move, win[0], blamed, err)
				}
				slip, isSlip := blamed.Fact.(finding.Slip)
				if !isSlip {
					continue // It gave the Hub a second copy, which needs no win to explain it.
				}
				text := words.Say(finding.Slip{InTheWin: slip.InTheWin})
				kind := 0
				for kind < len(truths) && (!truths[kind].holds || truths[kind].text != text) {
					kind++
				}
				said[kind] = true
				if kind == len(truths) {
					t.Fatalf("deal %d, %v in place of %v: %q", deal+1, move, win[0], text)
				}
			}
			p = next
		}
	}
	if len(said) != 7 {
		t.Errorf("only these were said: %v", said)
	}
}
