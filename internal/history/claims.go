package history

import (
	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// WithdrawClaims takes a game for whose deal a win has been found, and hands that win
// to each stored game of the deal that calls it impossible or claims a loss in it.
func (h *History) WithdrawClaims(won record.Record) error {
	if won.Verdict != search.Winnable || won.Real {
		return nil
	}
	var ids []string
	err := h.Each(func(r record.Record) {
		if r.ClaimsALoss() && r.Identity() == won.Identity() {
			ids = append(ids, r.ID)
		}
	})
	if err != nil {
		return err
	}
	for _, id := range ids {
		t, err := h.Load(id)
		if err != nil {
			continue // it is among the Problems
		}
		t.Remember(record.Proofs{Wins: won.Proofs.Wins})
		t.SetVerdict(search.Winnable)
		analysis.ReplayWins(t)
		if err := h.Amend(t); err != nil {
			return err
		}
	}
	return nil
}
