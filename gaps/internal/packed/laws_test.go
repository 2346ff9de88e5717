package packed

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

// A winnable board usually has many wins, so a faulty rule seldom changes a
// verdict. These tests hold the rules to the stronger claims that their arguments make.

// midGames yields packed boards of every size, part-way through a game played at random.
func midGames(yield func(board, variant) bool) {
	random := rand.New(rand.NewPCG(7, 8))
	var buffer [maxSteps]step
	for i := range *boards {
		rules := gaps.Rules{LockedTwos: i%6 >= 4, FixedSuits: i%6 == 3 || i%6 == 4}
		p, _ := gaps.Deal(random.Uint32(), rules, gaps.MinRanks+random.IntN(gaps.MaxRanks-gaps.MinRanks+1))
		b, v := pack(p.Tableau, true)
		for range random.IntN(2 * p.Ranks()) {
			if steps := b.steps(&v, &buffer); len(steps) > 0 {
				b.play(&v, steps[random.IntN(len(steps))])
			}
		}
		if !yield(b, v) {
			return
		}
	}
}

// blockedBoards returns those that a walk comes to, and whether it ran dry.
func blockedBoards(t *testing.T, w *walker, b board, v variant, p pruning, nodes int64) (blocked map[[64]uint8]bool, all bool) {
	blocked = map[[64]uint8]bool{}
	m := meter.Start(t.Context(), search.Limits{Nodes: nodes})
	var buffer [maxSteps]step
	for w.start(b, v, p); w.advance(&m); {
		if end := w.current(); len(end.steps(&v, &buffer)) == 0 {
			blocked[end.cell] = true
		}
	}
	return blocked, w.exhausted()
}

func TestReorderingLosesNoBlockedBoard(t *testing.T) {
	w, checked := new(walker), 0
	for b, v := range midGames {
		want, all := blockedBoards(t, w, b, v, pruning{}, 10*int64(*reach))
		if !all {
			continue
		}
		checked += len(want)
		for _, p := range []pruning{{commuting: true}, {sleeping: true}, {commuting: true, sleeping: true}} {
			if got, _ := blockedBoards(t, w, b, v, p, 0); len(got) != len(want) {
				t.Fatalf("with %+v, %v comes to %d of its %d blocked boards", p, b.at, len(got), len(want))
			}
		}
	}
	if checked < *boards {
		t.Errorf("only %d blocked boards were checked", checked)
	}
}

func TestTheFutureHoldsEveryCardThatMoves(t *testing.T) {
	w := new(walker)
	for b, v := range midGames {
		f := b.newFuture(&v, 0)
		b.finish(&v, &f)
		m := meter.Start(t.Context(), search.Limits{Nodes: int64(*reach)})
		for w.start(b, v, pruning{sleeping: true}); w.advance(&m); {
			if line := w.line(); f.moved&bit(line[len(line)-1].card()) == 0 {
				t.Fatalf("%v: the last card of %v was thought stuck", b.at, line)
			}
		}
	}
}

// The positions where a win hangs on one move are those in which a wrong cut shows.
func TestAllRulesTogetherKeepNarrowWins(t *testing.T) {
	w, checked := new(walker), 0
	for _, all := range smallTableaux(*boards) {
		next, wins := map[gaps.Tableau][]gaps.Tableau{}, map[gaps.Tableau]bool{}
		if !slices.ContainsFunc(all, gaps.Tableau.Won) {
			continue
		}
		for _, tableau := range all {
			for _, m := range cardMoves(tableau) {
				after, _ := tableau.Imagine(0).Play(m)
				next[tableau] = append(next[tableau], after.Tableau)
			}
		}
		winnable := func(tableau gaps.Tableau) bool { return wins[tableau] }
		for known := -1; known < len(wins); {
			known = len(wins)
			for _, tableau := range slices.Backward(all) {
				if tableau.Won() || slices.ContainsFunc(next[tableau], winnable) {
					wins[tableau] = true
				}
			}
		}
		for _, tableau := range all {
			if !wins[tableau] || len(slices.DeleteFunc(next[tableau], winnable)) == 0 {
				continue
			}
			checked++
			if b, v := pack(tableau, true); walkFindsNoWin(t, w, b, v) {
				t.Fatalf("%v under %v is called lost", tableau, tableau.Rules())
			}
		}
	}
	if checked < *boards {
		t.Errorf("only %d narrow wins were checked", checked)
	}
}

// Few walks lose anything by forgetting which steps slept, so the table is asked directly.
func TestABoardIsSearchedAgainWhenASleepingStepIsAwake(t *testing.T) {
	w, checked := new(walker), 0
	var buffer [maxSteps]step
	for b, v := range midGames {
		plain := b.plainSteps(&v, b.steps(&v, &buffer))
		for others := plain & (plain - 1); others != 0; others &= others - 1 {
			one, other := plain&-plain, others&-others
			w.variant = v
			w.seen.clear()
			for i, visit := range []struct {
				asleep, staysAsleep uint64
				news                bool
			}{
				{plain, plain, true},
				{plain, plain, false},
				{one, one, true},
				{one | other, one | other, false},
				{other, 0, true},
				{0, 0, false},
			} {
				f := frame{board: b, asleep: visit.asleep}
				if news := w.visit(&f); news != visit.news || f.asleep != visit.staysAsleep {
					t.Fatalf("%v, visit %d: news %v with %x asleep, want %+v", b.at, i, news, f.asleep, visit)
				}
			}
			checked++
		}
	}
	if checked < *boards/4 {
		t.Errorf("only %d pairs of steps were checked", checked)
	}
}
