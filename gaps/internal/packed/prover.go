package packed

import "github.com/patience/patience/gaps/internal/board"

// prover searches depth first until it wins or has proved its start lost. It can stop and go on.
type prover struct {
	*game
	*memory
	off    Pruning
	pass   pass // the zero value, unless this is a scout
	path   []frame
	line   []step  // to the position in hand
	open   []visit // the positions on the path, and those that may lead back to one
	nodes  int64
	marked int // path[:marked] have their moves marked busy
}

// visit is a position that is being searched.
type visit struct {
	key  key
	rows *rowPool
}

// mostMoves bounds the moves of a position: each gap may take a card from each suit, or be in any row.
const mostMoves = 24

// frame is a position with a choice of moves.
type frame struct {
	position
	moves      [mostMoves]step
	left       int    // moves[:left] are untried, last first
	reversible uint64 // the cards whose moves may lead back here
	depth      int    // the length of the line to it
	circle     int    // open[circle:] are the positions that it may lead back to
	closes     bool   // it is the first of those, so all are lost when it is
}

type outcome int

const (
	undecided outcome = iota
	won
	lost
)

func (pr *prover) reset(g *game, m *memory, off Pruning) {
	pr.game = g
	pr.memory = m
	pr.off = off
	pr.pass = pass{}
	pr.nodes = 0
	pr.marked = 0
}

// start begins a search of a position, which a line has led to.
func (pr *prover) start(p *position, line []step) outcome {
	pr.unmark(0)
	pr.path = pr.path[:0]
	pr.open = pr.open[:0]
	pr.line = append(pr.line[:0], line...)
	f := pr.push()
	f.position = *p
	f.closes, f.circle = true, 0
	if pr.settle(f) {
		return won
	}
	return undecided
}

func (pr *prover) push() *frame {
	if len(pr.path) == cap(pr.path) {
		pr.path = append(pr.path, frame{})
	} else {
		pr.path = pr.path[:len(pr.path)+1]
	}
	return &pr.path[len(pr.path)-1]
}

// run searches on for about that many nodes.
func (pr *prover) run(nodes int64) outcome {
	for until := pr.nodes + nodes; pr.nodes < until; {
		if len(pr.path) == 0 {
			return lost
		}
		pr.unmark(len(pr.path) - 1)
		if f := &pr.path[len(pr.path)-1]; f.left == 0 {
			pr.leave(f)
			continue
		}
		child := pr.push()
		parent := &pr.path[len(pr.path)-2]
		if pr.helpers > 0 && parent.left > 1 {
			pr.avoidBusy(parent)
		}
		parent.left--
		move := parent.moves[parent.left]
		c := move.Card()
		child.position = parent.position
		child.closes, child.circle = true, len(pr.open)
		if parent.reversible&bit(c) != 0 {
			child.closes, child.circle = false, parent.circle
		} else if pr.off&sleepSets == 0 && !parent.hasUntried(c) {
			// By the time that the next move is tried, all of this card's are proved lost.
			parent.asleep |= bit(c)
			parent.alarms |= parent.watched(c)
		}
		pr.line = append(pr.line[:parent.depth], move)
		pr.play(&child.position, move)
		pr.nodes++
		if pr.settle(child) {
			return won
		}
	}
	if pr.helpers > 0 && !pr.scouting() {
		pr.mark()
	}
	return undecided
}

// hasUntried reports whether a card has a move left. Another thread can make a prover try a different card between two of them.
func (f *frame) hasUntried(c uint8) bool {
	for _, move := range f.moves[:f.left] {
		if move.Card() == c {
			return true
		}
	}
	return false
}

// settle makes the forced moves of the last frame, and then lists its choices or drops it. It reports a win.
func (pr *prover) settle(f *frame) bool {
	p := &f.position
	for p.rows != nil {
		if pr.won(p) {
			return true
		}
		movers := pr.movers(p) &^ p.asleep
		if movers == 0 {
			break
		}
		f.reversible = pr.reversible(p, movers)
		c := lowest(movers)
		to := pr.targets(p, c)
		if movers&(movers-1)|to&(to-1)|f.reversible != 0 {
			if pr.branch(f, movers) {
				return false
			}
			break
		}
		move := board.NewStep(c, lowest(to))
		pr.line = append(pr.line, move)
		pr.play(p, move)
		pr.nodes++
		f.closes, f.circle = true, len(pr.open)
	}
	pr.path = pr.path[:len(pr.path)-1]
	return false
}

// branch lists the moves of a frame that has a choice, and reports whether any need to be searched.
func (pr *prover) branch(f *frame, movers uint64) bool {
	rows := pr.notLost(pr.pass.private(f.key), f.rows)
	if rows == nil || pr.isOpen(f, rows) {
		return false
	}
	if rows != f.rows {
		f.rows = rows
		movers = pr.movers(&f.position) &^ f.asleep
		f.reversible = pr.reversible(&f.position, movers)
	}
	if !pr.choose(f, movers) || pr.scouting() && !pr.admits(f) {
		return false
	}
	f.depth = len(pr.line)
	pr.open = append(pr.open, visit{f.key, f.rows})
	return true
}

// isOpen reports whether these layouts of a frame are being searched already.
func (pr *prover) isOpen(f *frame, rows *rowPool) bool {
	for _, v := range pr.open[f.circle:] {
		if v.key == f.key && v.rows.holds(&rows.layouts) {
			return true
		}
	}
	return false
}

// leave drops a frame whose moves have all been tried, and remembers what that proves.
func (pr *prover) leave(f *frame) {
	pr.path = pr.path[:len(pr.path)-1]
	if !f.closes {
		return
	}
	for _, v := range pr.open[f.circle:] {
		pr.noteLost(pr.pass.private(v.key), v.rows)
	}
	pr.open = pr.open[:f.circle]
}
