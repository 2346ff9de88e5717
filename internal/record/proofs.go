package record

import (
	"cmp"
	"slices"

	"github.com/patience/patience/internal/game"
)

// Bounds on what a record remembers. Past them the oldest side lines are forgotten.
const (
	maxWins         = 24
	maxWinMoves     = 2000
	maxKeys         = 4
	maxKeyWords     = 200
	maxFingerprints = 256 // of each kind
)

// Proofs is what searches have found out about a game's positions. It names positions by their
// fingerprints, so it holds on whatever line of play they come up. Its slices are never written to.
type Proofs struct {
	Wins []Win
	Lost []Fingerprint // proved here to have no win within their stage
	// Claimed are lost by the word of a record from outside. They are leads for a search, never answers.
	Claimed  []Fingerprint
	DealLost bool          // the record's verdict of unwinnable was proved here
	Open     []Fingerprint // left unknown by a whole budget, so not worth searching again
	Keys     []Key         // the latest last
}

// Fingerprint stands for one position of one deal.
type Fingerprint uint64

// Win is a way to win a stage from its first position. It may have come from a file, so replay it before trusting it.
type Win struct {
	Start Fingerprint
	Shown int // how many of the moves lead to the position that it was found for
	Moves []string
}

// Key is the key to a position, in its game's own words, and the nodes that went into making it small.
type Key struct {
	At    Fingerprint
	Nodes int
	Words []string
}

// Empty reports whether nothing is remembered.
func (p Proofs) Empty() bool {
	return len(p.Wins)+len(p.Lost)+len(p.Claimed)+len(p.Open)+len(p.Keys) == 0 && !p.DealLost
}

// covers reports whether w passes through every position that other was shown for.
func (w Win) covers(other Win) bool {
	return w.Start == other.Start && sharedMoves(w.Moves[:w.Shown], other.Moves) >= other.Shown
}

func (p *Proofs) absorb(other Proofs) {
	for _, win := range other.Wins {
		p.addWin(win)
	}
	for _, key := range other.Keys {
		p.addKey(key)
	}
	p.Lost = withFingerprints(p.Lost, other.Lost)
	p.Claimed = withoutFingerprints(withFingerprints(p.Claimed, other.Claimed), p.Lost)
	p.Open = withFingerprints(p.Open, other.Open)
	p.DealLost = p.DealLost || other.DealLost
}

// Pool joins proofs in an order of their own, so that which came first does not show.
func Pool(all ...Proofs) Proofs {
	var joined Proofs
	for _, more := range all {
		joined.Wins = append(joined.Wins, more.Wins...)
		joined.Lost = append(joined.Lost, more.Lost...)
		joined.Claimed = append(joined.Claimed, more.Claimed...)
		joined.Open = append(joined.Open, more.Open...)
		joined.Keys = append(joined.Keys, more.Keys...)
		joined.DealLost = joined.DealLost || more.DealLost
	}
	slices.SortFunc(joined.Wins, func(a, b Win) int {
		return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.Shown, b.Shown), slices.Compare(a.Moves, b.Moves))
	})
	slices.SortFunc(joined.Keys, func(a, b Key) int {
		return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Nodes, b.Nodes), slices.Compare(a.Words, b.Words))
	})
	slices.Sort(joined.Lost)
	slices.Sort(joined.Claimed)
	slices.Sort(joined.Open)
	var pool Proofs
	pool.absorb(joined)
	return pool
}

func (p *Proofs) addWin(win Win) {
	if len(win.Moves) > maxWinMoves || slices.ContainsFunc(p.Wins, func(held Win) bool { return held.covers(win) }) {
		return
	}
	wins := append(slices.DeleteFunc(slices.Clone(p.Wins), win.covers), win)
	if len(wins) > maxWins {
		// A stage's only win is the last to go.
		spare := max(0, slices.IndexFunc(wins, func(old Win) bool {
			return slices.ContainsFunc(wins, func(w Win) bool { return w.Start == old.Start && !old.covers(w) })
		}))
		wins = slices.Delete(wins, spare, spare+1)
	}
	p.Wins = wins
}

func (p *Proofs) addKey(key Key) {
	if len(key.Words) > maxKeyWords || slices.ContainsFunc(p.Keys, func(held Key) bool { return held.At == key.At && held.Nodes >= key.Nodes }) {
		return
	}
	keys := append(slices.DeleteFunc(slices.Clone(p.Keys), func(held Key) bool { return held.At == key.At }), key)
	p.Keys = keys[max(0, len(keys)-maxKeys):]
}

func withFingerprints(held, more []Fingerprint) []Fingerprint {
	for _, f := range more {
		if !slices.Contains(held, f) {
			held = append(slices.Clip(held), f)
		}
	}
	return held[max(0, len(held)-maxFingerprints):]
}

func withoutFingerprints(held, gone []Fingerprint) (kept []Fingerprint) {
	for _, f := range held {
		if !slices.Contains(gone, f) {
			kept = append(kept, f)
		}
	}
	return kept
}

// Proofs returns what is known of the game's positions.
func (t *Table) Proofs() Proofs { return t.record.Proofs }

// Remember adds to what is known of the game's positions.
func (t *Table) Remember(found Proofs) { t.record.Proofs.absorb(found) }

// Forget drops all that was proved or planned, for when a card turns out to have been entered wrongly.
func (t *Table) Forget() {
	t.record.Proofs = Proofs{}
	t.record.Plan = nil
	t.record.Verdict = ""
}

// Learn takes in what a copy of this game has since proved, and its plan if that is for the position in view.
func (t *Table) Learn(other Record) {
	if other.Identity() != t.record.Identity() || other.Real && !agree(other.Shown(), t.record.Pack) {
		return
	}
	t.record.Proofs.Claimed = nil // the copy has those that its searches have left standing
	t.Remember(other.Proofs)
	t.SetVerdict(other.ProvedVerdict())
	if len(other.Plan) > 0 && slices.Equal(other.Moves, t.Moves()) {
		t.SetPlan(other.Plan)
	}
}

// Line returns the moves that stand played and then those that can be redone, with every position on the way.
func (t *Table) Line() ([]string, []game.Position) {
	moves, positions := make([]string, len(t.steps)), append(make([]game.Position, 0, len(t.steps)+1), t.start)
	for i, step := range t.steps {
		moves[i], positions = step.Move, append(positions, step.After)
	}
	return moves, positions
}
