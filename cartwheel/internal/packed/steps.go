package packed

import "github.com/patience/patience/card"

// Step is a move in the model.
type Step struct {
	Kind Kind
	Card card.Card
}

// Kind says what a Step does with its card.
type Kind uint8

// The kinds of step. Only Turn and Fill show a new card.
const (
	RimToHub Kind = iota
	RimToSpoke
	HeapToHub
	HeapToSpoke
	Pull // the heap's top card fills a vacancy
	Turn // the pack's top card goes to the heap
	Fill // the pack's top card fills a vacancy
)

// StepRoom holds the steps of any state: three Spokes, four suits for the Hub, and three for the heap.
type StepRoom [10]Step

// Steps lists the steps worth trying that show no new card, and says whether
// to Draw is worth trying too. If the state can be won, one of them wins.
func (g *Game) Steps(s *State, room *StepRoom) (steps []Step, draw bool) {
	if g.packMustFill(s) {
		return nil, true
	}
	top := g.top(s)
	steps = room[:0]
	wanted := ofRank(s.hubWants())
	toHub := wanted &^ s.spokeOnly() // the rule "doubled card"
	toSpoke := s.spokesTake()
	hubTakes := toHub
	alike := s.hubOnly()
	if !g.uses(doubledCard) {
		hubTakes = wanted
	}
	if !g.uses(alikeCards) {
		alike = 0
	}
	if g.placesWait(s) {
		if step, ok := g.safeStep(s, top, toHub, toSpoke); ok {
			return append(steps, step), false
		}
	}
	if toSpoke.has(top) {
		steps = append(steps, Step{HeapToSpoke, top})
	}
	if hubTakes.has(top) {
		steps = append(steps, Step{HeapToHub, top})
	}
	if g.rules.StrictHeap && (wanted | toSpoke).has(top) {
		return steps, false
	}
	for cards := s.rim.once & toSpoke; cards != 0; cards &= cards - 1 {
		steps = append(steps, Step{RimToSpoke, cards.first()})
	}
	if cards := s.rim.once & hubTakes & alike; cards != 0 {
		steps = append(steps, Step{RimToHub, cards.first()})
	}
	for cards := s.rim.once & hubTakes &^ alike; cards != 0; cards &= cards - 1 {
		steps = append(steps, Step{RimToHub, cards.first()})
	}
	if g.placesWait(s) && s.gaps > 0 && top != card.None {
		steps = append(steps, Step{Pull, top})
	}
	return steps, s.drawn < g.size
}

// safeStep finds a step that cannot spoil a win, given that vacancies can wait.
func (g *Game) safeStep(s *State, top card.Card, toHub, toSpoke set) (Step, bool) {
	if cards := toSpoke & (s.rim.once&s.hubbed | s.rim.twice); cards != 0 && g.uses(safeSpoke) {
		return Step{RimToSpoke, cards.first()}, true
	}
	if (toSpoke & s.hubbed).has(top) && g.uses(safeSpoke) {
		return Step{HeapToSpoke, top}, true
	}
	if cards := toHub & (s.rim.once&s.hubOnly() | s.rim.twice); cards != 0 && g.uses(safeHub) {
		return Step{RimToHub, cards.first()}, true
	}
	return Step{Pull, top}, s.drawn == g.size && s.gaps > 0 && top != card.None && g.uses(lastPulls)
}

// Play makes one of the state's Steps.
func (g *Game) Play(s *State, step Step) {
	s.Last = step
	switch step.Kind {
	case Pull:
		g.pull(s)
		return
	case HeapToHub, HeapToSpoke:
		s.toggleHeap(s.heapEnd() - 1)
	default:
		s.rim.remove(step.Card)
		s.gaps++
		if !g.placesWait(s) && heapRefills(g.rules, g.PackLeft(s)) && s.heapEnd() > 0 {
			g.pull(s)
		}
	}
	if step.toHub() {
		s.hub++
		s.hubbed |= only(step.Card) &^ spades
	} else {
		s.spoked |= only(step.Card)
	}
}

// FromHeap reports whether the step builds the heap's top card.
func (step Step) FromHeap() bool { return step.Kind == HeapToHub || step.Kind == HeapToSpoke }

func (step Step) toHub() bool { return step.Kind == RimToHub || step.Kind == HeapToHub }

func (g *Game) pull(s *State) {
	place := s.heapEnd() - 1
	s.toggleHeap(place)
	s.rim.add(g.line[place])
	s.gaps--
}

// Draw takes the pack's next card, which Suppose must have named, to where the rules send it.
func (g *Game) Draw(s *State) {
	c := g.line[s.drawn]
	if g.packMustFill(s) {
		s.rim.add(c)
		s.gaps--
		s.Last = Step{Fill, c}
	} else {
		s.toggleHeap(int(s.drawn))
		s.Last = Step{Turn, c}
	}
	s.drawn++
}
