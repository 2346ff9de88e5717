package record

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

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
	Lost []Fingerprint // proved to have no win within their stage
	Open []Fingerprint // left unknown by a whole budget, so not worth searching again
	Keys []Key         // the latest last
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
func (p Proofs) Empty() bool { return len(p.Wins)+len(p.Lost)+len(p.Open)+len(p.Keys) == 0 }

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
	p.Open = withFingerprints(p.Open, other.Open)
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

// Proofs returns what is known of the game's positions.
func (t *Table) Proofs() Proofs { return t.record.Proofs }

// Remember adds to what is known of the game's positions.
func (t *Table) Remember(found Proofs) { t.record.Proofs.absorb(found) }

// Forget drops all that was proved or planned, for when a card turns out to have been told wrongly.
func (t *Table) Forget() { t.record.Proofs, t.record.Plan, t.record.Verdict = Proofs{}, nil, "" }

// Learn takes in what a copy of this game has since proved, and its plan if that is for the position in view.
func (t *Table) Learn(other Record) {
	if other.Key() != t.record.Key() {
		return
	}
	t.Remember(other.Proofs)
	t.SetVerdict(other.Verdict)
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

func (f Fingerprint) String() string { return fmt.Sprintf("%016x", uint64(f)) }

func (p Proofs) write(w *recordWriter) {
	for _, win := range p.Wins {
		w.newLine("win", append([]string{win.Start.String(), strconv.Itoa(win.Shown)}, win.Moves...)...)
	}
	for _, key := range p.Keys {
		w.newLine("key", append([]string{key.At.String(), strconv.Itoa(key.Nodes)}, key.Words...)...)
	}
	write := func(key string, all []Fingerprint) {
		words := make([]string, len(all))
		for i, f := range all {
			words[i] = f.String()
		}
		w.newLine(key, words...)
	}
	write("lost", p.Lost)
	write("open", p.Open)
}

// read takes a line that write wrote.
func (p *Proofs) read(key string, words []string) error {
	switch key {
	case "win":
		return p.readWin(words)
	case "key":
		return p.readKey(words)
	}
	all := make([]Fingerprint, min(len(words), maxFingerprints))
	for i := range all {
		if !readFingerprint(words[i], &all[i]) {
			return fmt.Errorf("%s must be followed by positions of 16 hexadecimal digits, not %.20q", key, words[i])
		}
	}
	if key == "lost" {
		p.absorb(Proofs{Lost: all})
	} else {
		p.absorb(Proofs{Open: all})
	}
	return nil
}

func (p *Proofs) readWin(words []string) error {
	var win Win
	if len(words) < 3 || !readFingerprint(words[0], &win.Start) || !readCount(words[1], &win.Shown) || win.Shown > len(words)-2 {
		return errors.New("win must be a position of 16 hexadecimal digits, a number, and at least that many moves")
	}
	win.Moves = words[2:]
	p.addWin(win)
	return nil
}

func (p *Proofs) readKey(words []string) error {
	var key Key
	if len(words) < 2 || !readFingerprint(words[0], &key.At) || !readCount(words[1], &key.Nodes) {
		return errors.New("key must be a position of 16 hexadecimal digits, a number, and the key's lines")
	}
	key.Words = words[2:]
	p.addKey(key)
	return nil
}

func readFingerprint(text string, f *Fingerprint) bool {
	value, err := strconv.ParseUint(text, 16, 64)
	*f = Fingerprint(value)
	return err == nil && len(text) == 16
}
