package record

import (
	"slices"

	"github.com/patience/patience/search"
)

// A win comes with moves, so anyone can check it. A loss cannot be checked without searching again,
// so one that a file, a link or another history states is only a claim until it is proved here.

// ProvedVerdict is the verdict on the deal, or empty if that is only a claim of a loss.
func (r Record) ProvedVerdict() search.Verdict {
	if r.Verdict == search.Unwinnable && !r.Proofs.DealLost {
		return ""
	}
	return r.Verdict
}

// ClaimsALoss reports whether the record says of its deal, or of any position, that it is lost, with no proof made here.
func (r Record) ClaimsALoss() bool {
	return r.Verdict != r.ProvedVerdict() || len(r.Proofs.Claimed) > 0
}

// SetVerdict keeps what has been proved here of the deal as a whole. It ignores search.Unknown.
func (t *Table) SetVerdict(v search.Verdict) {
	if proved(v) {
		t.record.Verdict = v
		t.record.Proofs.DealLost = v == search.Unwinnable
	}
}

// JoinVerdicts gives the verdict on a deal of which two records speak. A win prevails.
func JoinVerdicts(a, b search.Verdict) search.Verdict {
	if a == "" || b == search.Winnable {
		return b
	}
	return a
}

// DropClaims forgets that positions were said to be lost, once a win or a search has answered that.
func (t *Table) DropClaims(answered ...Fingerprint) {
	t.record.Proofs.Claimed = withoutFingerprints(t.record.Proofs.Claimed, answered)
}

// allLost joins the proved losses with the claims, in an order that does not show which is which.
func (p Proofs) allLost() []Fingerprint {
	if len(p.Lost) == 0 {
		return p.Claimed
	}
	return slices.Sorted(slices.Values(slices.Concat(p.Claimed, p.Lost)))
}

// ForExport returns the record as another history will read it, with all of its losses as claims.
func (r Record) ForExport() Record {
	r.Proofs.Claimed = r.Proofs.allLost()
	r.Proofs.Lost = nil
	r.Proofs.DealLost = false
	return r
}
