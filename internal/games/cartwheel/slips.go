package cartwheel

import (
	"context"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

// longestLine is the most moves of a win that are shown in answer to "Why?".
const longestLine = 6

func (*adviser) Ruin(s game.Sight, text string) finding.Finding {
	w := &s.(*sight).Wheel
	if c := doubledCard(w); c != card.None {
		return finding.About(finding.BothOnHub{Card: c}, finding.SpokeOf(c.Suit()))
	}
	move, err := cartwheel.ParseMove(text)
	if err != nil || !doubles(w, move) {
		return finding.Finding{}
	}
	wasteful := traceMove(w, move)
	return finding.Finding{Fact: finding.SpokeNeedsCard{Card: wasteful.Card}, Drawing: drawSecondCopy(wasteful)}
}

func (Game) FindFlaw(positions []game.Position) *finding.Flaw {
	for second := 1; second < len(positions); second++ {
		before := asWheel(positions[second-1])
		hub := asWheel(positions[second]).Hub()
		top := hub[len(hub)-1]
		if len(hub) > len(before.Hub()) && before.Doubles(top) {
			first := slices.IndexFunc(positions, func(p game.Position) bool { return asWheel(p).Doubles(top) })
			return &finding.Flaw{Card: top, First: first, Second: second}
		}
	}
	return nil
}

// drawSecondCopy marks a card that is on its way to the Hub, and the Spoke that needs it.
func drawSecondCopy(wasteful finding.Move) finding.Drawing {
	return finding.Drawing{
		Move:    wasteful,
		Waits:   []finding.Place{wasteful.From},
		Awaited: []finding.Place{finding.SpokeOf(wasteful.Card.Suit())},
		Wrong:   []string{wasteful.Spelling},
	}
}

// Blame says what the win does with the card that was played or covered.
func (c *wheelCoach) Blame(_ context.Context, p game.Position, text string, win []string) finding.Finding {
	now := asWheel(p)
	move, _ := cartwheel.ParseMove(game.Bare(text))
	winning := adapt.ParsePlan(win, cartwheel.ParseMove)
	played := traceMove(&now.Wheel, move)
	if doubles(&now.Wheel, move) {
		drawing := drawSecondCopy(played)
		drawing.Right = win[:1]
		return finding.Finding{Fact: finding.SpokeNeededCard{Card: played.Card}, Drawing: drawing}
	}
	var found finding.Finding
	if move == cartwheel.Turn {
		found = buildBeforeTurn(now, winning[0])
	} else {
		found = otherUse(now, move, winning)
	}
	found.Move = played
	found.Wrong = []string{played.Spelling}
	slip := finding.Slip{InTheWin: found.Fact}
	if next, err := now.Play(move); err == nil {
		slip.Afterwards = solver.LossFinding(next).Fact
	}
	found.Fact = slip
	return found
}

// buildBeforeTurn tells of the build with which a win begins, where the player turned a card.
func buildBeforeTurn(p cartwheel.Position, build cartwheel.Move) finding.Finding {
	fact := finding.BuiltBeforeTurn{Card: p.At(build.Source()), Covered: build.Source() == cartwheel.Heap}
	if !fact.Covered && p.Rules().Refill == cartwheel.HeapFirst {
		fact.LetsIn = p.At(cartwheel.Heap)
	}
	found := finding.About(fact, finding.ThePack)
	found.Awaited = []finding.Place{sourcePlace(build.Source())}
	found.Right = []string{build.String()}
	return found
}

// otherUse tells how a win, which does not begin with a build, treats that build's card.
func otherUse(p cartwheel.Position, build cartwheel.Move, win []cartwheel.Move) finding.Finding {
	played := traceMove(&p.Wheel, build)
	first := traceMove(&p.Wheel, win[0])
	found := finding.About(finding.WaitsForMove{Card: played.Card, Until: first}, played.From)
	found.Awaited = []finding.Place{first.From}
	found.Right = adapt.Spell(win[:1])

	at, known := whenBuilt(p, build.Source(), win)
	if !known {
		return found
	}
	if at < longestLine {
		found.Right = adapt.Spell(win[:at+1])
	}
	if win[at].Target() != build.Target() {
		elsewhere := traceMove(&p.Wheel, cartwheel.Build(build.Source(), win[at].Target()))
		found.Fact = finding.GoesElsewhere{Card: played.Card, To: elsewhere.To, NotTo: played.To}
		found.Awaited = []finding.Place{elsewhere.To}
	}
	return found
}

// whenBuilt finds the move of a win that builds the card now at a source. It does not follow a card that is covered in the heap.
func whenBuilt(p cartwheel.Position, source cartwheel.Source, win []cartwheel.Move) (at int, known bool) {
	next, _ := p.Play(win[0])
	if source == cartwheel.Heap && win[0].Source() != source && len(next.Heap()) < len(p.Heap()) {
		// The heap's card fills the place that the first move empties.
		source = win[0].Source()
		at = 1
	}
	at += slices.IndexFunc(win[at:], func(m cartwheel.Move) bool { return m != cartwheel.Turn && m.Source() == source })
	return at, at == 0 || source != cartwheel.Heap
}
