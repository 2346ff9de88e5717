package keyreason

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/key"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

func isTwo(m gaps.Move) bool { return m.Card().Rank() == card.Two }

func (k *tableauKey) Explain(text string, passedOver []string) game.Reason {
	move, _ := gaps.ParseMove(text)
	allowed, forbidden := k.key.Moves(k.now)
	traps := newDecisions(move, forbidden, passedOver)
	advice, clue := k.advise(allowed, forbidden, traps)
	advice.Move = Trace(k.now, move)
	advice.Right = k.beginWith(text, advice.Right)
	reason := game.Reason{Why: advice, Safe: adapt.Spell(allowed)}
	if clue.Found() {
		reason.Tempting = adapt.Spell(traps)
		reason.Clue = clue
	}
	return reason
}

func (k *tableauKey) Against(text string) finding.Finding {
	move, err := gaps.ParseMove(text)
	if _, forbidden := k.key.Moves(k.now); err != nil || !slices.Contains(forbidden, move) {
		return finding.Finding{}
	}
	return k.objection(move)
}

// newDecisions returns the forbidden moves that were not passed over in the position before.
// A 2 that could take the same gap as the chosen move is always among them.
func newDecisions(chosen gaps.Move, forbidden []gaps.Move, passedOver []string) (traps []gaps.Move) {
	for _, m := range forbidden {
		rival := isTwo(m) && isTwo(chosen) && m.Row() == chosen.Row()
		if rival || !slices.Contains(passedOver, m.String()) {
			traps = append(traps, m)
		}
	}
	return traps
}

// advise objects to each trap, and only names the other forbidden moves. With no traps there is no clue.
func (k *tableauKey) advise(allowed, forbidden, traps []gaps.Move) (advice, clue finding.Finding) {
	var facts finding.KeyAdvice
	for _, m := range allowed {
		facts.Allowed = append(facts.Allowed, keyMove(m))
	}
	facts.EndsTheGame = len(allowed) == 1 && After(k.now, allowed[0]).Won()

	var subjects []finding.KeySubject
	for _, m := range traps {
		why := k.objection(m)
		if slices.Contains(facts.Objections, why.Fact) {
			continue
		}
		facts.Objections = append(facts.Objections, why.Fact)
		advice.Waits = append(advice.Waits, why.Waits...)
		advice.Awaited = append(advice.Awaited, why.Awaited...)
		subject := k.subject(m)
		subjects = append(subjects, subject)
		clue.Waits = append(clue.Waits, subject.At)
	}
	if len(subjects) > 0 {
		clue.Fact = finding.KeyClue{Subjects: subjects}
	}

	twosNamed := slices.ContainsFunc(traps, isTwo)
	for _, m := range forbidden {
		switch {
		case isTwo(m) && !twosNamed:
			facts.StillWaiting = append(facts.StillWaiting, m.Card())
			twosNamed = true
		case !isTwo(m) && !slices.Contains(traps, m):
			facts.StillWaiting = append(facts.StillWaiting, m.Card())
			advice.Waits = append(advice.Waits, k.places(m.Card())...)
		}
	}
	if len(forbidden) > 0 {
		foremost := k.objection(slices.Concat(traps, forbidden)[0])
		facts.Foremost = foremost.Fact
		advice.Wrong = foremost.Wrong
		advice.Right = foremost.Right
	}
	advice.Fact = facts
	return advice, clue
}

func keyMove(m gaps.Move) finding.KeyMove {
	if isTwo(m) {
		return finding.KeyMove{Card: m.Card(), Row: m.Row() + 1}
	}
	return finding.KeyMove{Card: m.Card()}
}

// subject returns the card or the gap that a forbidden move turns on.
func (k *tableauKey) subject(m gaps.Move) finding.KeySubject {
	if isTwo(m) {
		return finding.KeySubject{At: finding.CellOf(headOf(m))}
	}
	at, _ := k.now.Find(m.Card())
	return finding.KeySubject{Card: m.Card(), At: finding.CellOf(at)}
}

// objection says why a legal move is forbidden. Its right line is the part of the win that it speaks of.
func (k *tableauKey) objection(m gaps.Move) finding.Finding {
	var why finding.Finding
	if isTwo(m) {
		why = k.whyHeadIsKept(headOf(m))
	} else {
		hold, _ := k.key.Holding(k.now, m.Card())
		why = k.whyHeld(hold)
	}
	why.Move = Trace(k.now, m)
	why.Wrong = []string{m.String()}
	return why
}

func (k *tableauKey) whyHeadIsKept(head gaps.Place) finding.Finding {
	// The key wins, so one of its 2s fills every empty head.
	turn := slices.IndexFunc(k.key.Twos, func(two gaps.Move) bool { return headOf(two) == head })
	two := k.key.Twos[turn]
	var why finding.Finding
	if turn > 0 {
		first := k.key.Twos[turn-1]
		why.Fact = keyTwo(first)
		why.Awaited = k.places(two.Card(), first.Card())
	} else if hold, held := k.key.Holding(k.now, two.Card()); held {
		why = k.whyHeld(hold)
	} else {
		return k.whyLeads(two)
	}
	why.Fact = finding.HeadKept{Row: head.Row + 1, For: two.Card(), But: why.Fact}
	why.Waits = append(why.Waits, finding.CellOf(head))
	win := k.playOut()
	why.Right = k.lineTo(win, win.arrival(two.Card(), head))
	return why
}

func (k *tableauKey) whyHeld(h key.Hold) finding.Finding {
	win := k.playOut()
	arrival := win.arrival(h.Until, h.Reaches)
	var why finding.Finding
	var wanted finding.WantedGap
	if h.Reason() == key.HigherFirst {
		wanted = win.freedBy(arrival)
		why.Fact = finding.WaitsForHigher{Card: h.Card, At: finding.CellOf(h.At), Higher: h.Until, Frees: wanted}
	} else {
		// The hold may speak of a later gap than the one that tempts the card now.
		if _, gap, err := k.now.Path(gaps.Follow(h.Card)); err == nil {
			wanted = win.nextUse(gap, h.Card)
		}
		why.Fact = finding.WaitsForLower{Card: h.Card, Lower: h.Until, Reaches: finding.CellOf(h.Reaches), Instead: wanted}
	}
	why.Waits = k.places(h.Card)
	why.Awaited = k.places(h.Until, wanted.For)
	why.Right = k.lineTo(win, arrival)
	return why
}

// whyLeads explains the move of a 2 whose turn has come.
func (k *tableauKey) whyLeads(two gaps.Move) finding.Finding {
	last := two
	for _, later := range k.key.Twos {
		if later.Card() == two.Card() {
			last = later
		}
	}
	win := k.playOut()
	freed := win.freedBy(win.arrival(two.Card(), headOf(two)))
	return finding.Finding{
		Fact:    finding.TwoLeads{Two: two.Card(), Row: two.Row() + 1, LastRow: last.Row() + 1, Frees: freed},
		Drawing: finding.Drawing{Awaited: k.places(two.Card(), freed.For), Right: []string{two.String()}},
	}
}
