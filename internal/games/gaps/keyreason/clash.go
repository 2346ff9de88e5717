package keyreason

import (
	"context"
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/games/internal/adapt"
)

// Blame says what a win does in place of a losing move.
func Blame(ctx context.Context, t gaps.Tableau, losing gaps.Move, win []gaps.Move) finding.Finding {
	if k, hasKey := Find(ctx, t, win, 0).(*tableauKey); hasKey {
		if found := k.Against(losing.String()); found.Found() {
			found.Right = k.beginWith(win[0].String(), found.Right)
			return found
		}
	}
	return firstClash(t, losing, win)
}

// firstClash explains a losing move by a win that has no key. It finds the first move of the win
// that the losing one disturbs. If there were none, the losing move could be made first, and win.
func firstClash(t gaps.Tableau, losing gaps.Move, moves []gaps.Move) finding.Finding {
	played := playLine(t, []gaps.Move{losing})[0]
	win := playLine(t, moves)
	index := max(slices.IndexFunc(win, played.clashesWith), 0)
	clash := win[index]

	wrong := Trace(t, losing)
	clashAt, _ := t.Find(clash.Card())
	found := finding.Finding{Drawing: finding.Drawing{
		Move:    wrong,
		Waits:   []finding.Place{wrong.From},
		Awaited: []finding.Place{finding.CellOf(clashAt)},
		Wrong:   []string{wrong.Spelling},
		Right:   win.approach(index),
	}}
	switch {
	case clash.Card() == losing.Card():
		found.Fact = finding.GoesElsewhere{Card: wrong.Card, To: finding.CellOf(clash.to), NotTo: wrong.To}
		found.Awaited = nil
	case clash.to == played.to:
		found.Fact = finding.WantedForAnother{Gap: wrong.To, Card: clash.Card()}
		found.Waits = []finding.Place{wrong.To}
	default:
		until := finding.Move{Spelling: clash.String(), Card: clash.Card(), From: finding.CellOf(clash.from), To: finding.CellOf(clash.to)}
		found.Fact = finding.WaitsForMove{Card: wrong.Card, Until: until, Frees: win.freedBy(index)}
	}
	return found
}

// clashesWith reports whether the order of two moves can matter.
func (m playedMove) clashesWith(other playedMove) bool { return m.disturbs(other) || other.disturbs(m) }

// disturbs reports whether a move changes a place that another needs: its card's, its gap, or the one before that gap.
func (m playedMove) disturbs(other playedMove) bool {
	needs := []gaps.Place{other.from, other.to, {Row: other.to.Row, Column: other.to.Column - 1}}
	return slices.Contains(needs, m.from) || slices.Contains(needs, m.to)
}

// approach returns the move of some index, after those that must come before it. The rest of the win can follow.
func (w playedWin) approach(index int) []string {
	needed := playedWin{w[index]}
	for _, earlier := range slices.Backward(w[:index]) {
		if slices.ContainsFunc(needed, earlier.clashesWith) {
			needed = append(needed, earlier)
		}
	}
	slices.Reverse(needed)
	return adapt.Spell(needed)
}
