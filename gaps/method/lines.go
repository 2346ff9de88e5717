package method

import (
	"math"
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// LongestLine is the most moves for which the method follows a gap.
const LongestLine = 5

// A line that wins the game is better than any other.
const winningScore = math.MaxInt32

// line is some moves that follow one gap, and the score of the position that they leave.
type line struct {
	steps  [LongestLine]board.Step
	length int
	score  int
}

// lookout compares the lines that start from one board.
type lookout struct {
	points Points
	board  board.Board
	toll   [gaps.Rows]int // by suit, what a line pays for each card that it moves

	against board.Step // if set, the rival must begin with this

	best   line
	rival  line // the best that begins with another move
	looked int  // positions scored
}

// fillers appends the cards that the method may move to a gap, which are all but a 2 that heads a run.
func fillers(cards []uint8, b *board.Board, gap uint8) []uint8 {
	if !board.IsHead(gap) {
		if c := b.Follower(gap); c != 0 {
			cards = append(cards, c)
		}
		return cards
	}
	for two := uint8(1); two < 64; two += board.Stride {
		if !b.Leads(two) && b.MayLead(two, gap) {
			cards = append(cards, two)
		}
	}
	return cards
}

// firstSteps appends the moves that the method may make, gap by gap from the top left.
func firstSteps(steps []board.Step, b *board.Board) []board.Step {
	inOrder := b.Gaps
	slices.Sort(inOrder[:])
	for _, gap := range inOrder {
		for _, c := range fillers(make([]uint8, 0, gaps.Rows), b, gap) {
			steps = append(steps, board.NewStep(c, gap))
		}
	}
	return steps
}

// compare finds the best line, and reports false if no card can move. A lone move is not looked into.
func (l *lookout) compare() bool {
	l.best = line{score: math.MinInt}
	l.rival = l.best
	steps := firstSteps(make([]board.Step, 0, board.MaxLegal), &l.board)
	if len(steps) == 1 {
		l.best = line{steps: [LongestLine]board.Step{steps[0]}, length: 1}
		return true
	}
	for _, step := range steps {
		best := l.follow(line{}, step)
		beaten := best
		if best.score > l.best.score {
			l.best, beaten = best, l.best
		}
		if beaten.score > l.rival.score && (l.against == 0 || beaten.steps[0] == l.against) {
			l.rival = beaten
		}
	}
	return len(steps) > 0
}

// follow returns the best line that goes on from some moves by a step, and then by filling the gap that it leaves.
func (l *lookout) follow(sofar line, step board.Step) line {
	gap := l.board.GapAt(step.To())
	l.board.Fill(gap, step.Card())
	sofar.steps[sofar.length] = step
	sofar.length++
	sofar.score = l.score(sofar.steps[:sofar.length])
	best := sofar
	if sofar.length < LongestLine {
		left := l.board.Gaps[gap]
		for _, c := range fillers(make([]uint8, 0, gaps.Rows), &l.board, left) {
			if longer := l.follow(sofar, board.NewStep(c, left)); longer.score > best.score {
				best = longer
			}
		}
	}
	l.board.Fill(gap, step.Card())
	return best
}

func (l *lookout) score(steps []board.Step) int {
	l.looked++
	found := survey(&l.board)
	counts := found.counts(len(steps))
	if counts[InRun] == gaps.Rows*int(l.board.Length) {
		return winningScore
	}
	score := l.points.Score(counts)
	for _, step := range steps {
		score -= l.toll[step.Card()/board.Stride]
	}
	return score
}

// playOut plays until no card can move. That always comes, because each 2 moves once
// at most, and each other card at most once more than the card below it.
func (l *lookout) playOut() (steps []board.Step) {
	for l.compare() {
		steps = append(steps, l.best.steps[0])
		l.board.Play(l.best.steps[0])
	}
	return steps
}
