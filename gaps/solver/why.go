package solver

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/packed"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

// WhyLost says in a clause why a tableau cannot be won without a redeal, if that
// can be seen without a search. Otherwise it returns "", whether or not it can be won.
func WhyLost(t gaps.Tableau) string { return words.Clause(LossFinding(t).Fact) }

// LossFinding is WhyLost in the form that this module's own tables draw. That form may change in any release.
func LossFinding(t gaps.Tableau) finding.Finding {
	if t.Ranks() == 0 || t.Won() {
		return finding.Finding{}
	}
	if t.Blocked() {
		return finding.About(finding.NoCardCanMove{})
	}
	cellOf := func(c card.Card) finding.Place {
		at, _ := t.Find(c)
		return finding.CellOf(at)
	}
	stuck := packed.Stuck(t)
	for _, c := range stuck {
		at := cellOf(c)
		home := int(c.Rank()) - 1
		if at.Column != home {
			return finding.About(finding.StuckInWrongColumn{Card: c, At: at, Home: home}, at)
		}
	}
	for i, c := range stuck {
		at := cellOf(c)
		if suit, fixed := t.RowSuit(at.Row - 1); fixed && suit != c.Suit() {
			return finding.About(finding.StuckInWrongRow{Card: c, Row: at.Row}, at)
		}
		for _, other := range stuck[:i] {
			otherAt := cellOf(other)
			switch {
			case other.Suit() == c.Suit() && otherAt.Row != at.Row:
				return finding.About(finding.StuckApart{First: other, Second: c}, otherAt, at)
			case other.Suit() != c.Suit() && otherAt.Row == at.Row:
				return finding.About(finding.StuckTogether{First: other, Second: c, Row: at.Row}, otherAt, at)
			}
		}
	}
	return finding.Finding{}
}
