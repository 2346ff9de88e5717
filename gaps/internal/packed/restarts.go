package packed

// shortestRun is in trials. Most wins come sooner than this.
const shortestRun = 16_384

// restarts times the annealer's fresh starts. Some deals fall only to a long
// run and some trap one, so run lengths follow Luby's sequence, 1 1 2 1 1 2 4 …,
// which gives every length an equal share.
type restarts struct {
	count        int // runs begun
	left         int // trials in this run
	step, length int // Knuth's "reluctant doubling" pair
}

// beginsNew counts a trial, and reports whether it is the first of a run.
func (r *restarts) beginsNew() bool {
	if r.left--; r.left > 0 {
		return false
	}
	if r.step&-r.step == r.length {
		r.step, r.length = r.step+1, 1
	} else {
		r.length *= 2
	}
	r.count++
	r.left = r.length * shortestRun
	return true
}
