package packed

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

// A winnable board usually has many wins, so a faulty rule seldom changes a
// verdict. These tests hold the rules to the stronger claims that their arguments make.

// midGames yields tableaux of every size, part-way through a game played at random.
func midGames(yield func(gaps.Tableau) bool) {
	random := rand.New(rand.NewPCG(7, 8))
	for i := range *boards {
		rules := gaps.Rules{LockedTwos: i%6 >= 4, FixedSuits: i%6 == 3 || i%6 == 4}
		p, _ := gaps.Deal(random.Uint32(), rules, gaps.MinRanks+random.IntN(gaps.MaxRanks-gaps.MinRanks+1))
		for range random.IntN(4 * p.Ranks()) {
			if moves := p.Moves(); len(moves) > 0 {
				p, _ = p.Play(moves[random.IntN(len(moves))])
			}
		}
		if !yield(p.Tableau) {
			return
		}
	}
}

// tableaux returns the cells of the cards in each layout of a position.
func tableaux(p *position) (all [][64]uint8) {
	for twos, threes := range p.rows.byTwos {
		for ; threes != 0; threes &= threes - 1 {
			cells, rows := p.cell, [poolWidth]grid{gridOf[twos], gridOf[threes.first()]}
			for cards := p.rows.cards; cards != 0; cards &= cards - 1 {
				c := lowest(cards)
				cells[c] = lowest(rows[c%stride-twoSlot]>>(c/stride*stride))*stride + c%stride
			}
			all = append(all, cells)
		}
	}
	return all
}

// mismatched reports whether the first two columns hold the 2s and 3s for good, in different orders.
func mismatched(cells [64]uint8) (found bool) {
	for two := twoSlot; two < 64; two += stride {
		if !board.IsHead(cells[two]) || !board.IsHead(cells[two+1]-1) {
			return false
		}
		found = found || cells[two+1] != cells[two]+1
	}
	return found
}

func TestPooledPositionsStandForExactlyTheTableauxThatCanBeReached(t *testing.T) {
	r := new(rig)
	for tableau, all := range smallTableaux(*boards) {
		if tableau.Rules().FixedSuits {
			continue
		}
		want, got := map[[64]uint8]bool{}, map[[64]uint8]bool{}
		for _, reached := range all {
			if b, _ := pack(reached, false); !mismatched(b.Cell) {
				want[b.Cell] = true
			}
		}
		r.memory.reset(tableau.Rules())
		g, seen := &r.game, map[visit]bool{}
		var explore func(position)
		explore = func(p position) {
			if p.rows == nil || seen[visit{p.key, p.rows}] {
				return
			}
			seen[visit{p.key, p.rows}] = true
			for _, cells := range tableaux(&p) {
				got[cells] = true
			}
			for movers := g.movers(&p); movers != 0; movers &= movers - 1 {
				for to := g.targets(&p, lowest(movers)); to != 0; to &= to - 1 {
					next := p
					g.play(&next, board.NewStep(lowest(movers), lowest(to)))
					explore(next)
				}
			}
		}
		explore(g.open(tableau, &r.memory.pools))
		if !maps.Equal(got, want) {
			t.Fatalf("%v under %v reaches %d tableaux, and its positions stand for %d", tableau, tableau.Rules(), len(want), len(got))
		}
	}
}

func TestNoStuckCardMoves(t *testing.T) {
	w, checked := new(walker), 0
	for tableau := range midGames {
		stuck := Stuck(tableau)
		checked += len(stuck)
		m := meter.Start(t.Context(), search.Limits{Nodes: int64(*reach)})
		for w.start(pack(tableau, false)); w.advance(&m); {
			if line := w.line(); slices.Contains(stuck, board.UnpackCard(line[len(line)-1].Card())) {
				t.Fatalf("%v: the last card of %v was thought stuck", tableau, board.Moves(line))
			}
		}
	}
	if checked < *boards {
		t.Errorf("only %d stuck cards were checked", checked)
	}
}

func TestTheFastSpreadAgreesWithThePortableOne(t *testing.T) {
	r, random := new(rig), board.Random(11)
	for tableau := range midGames {
		r.memory.reset(tableau.Rules())
		p := r.game.open(tableau, &r.memory.pools)
		if p.rows == nil {
			continue
		}
		r.game.look(&p)
		located := origins{pooled: r.game.origins.pooled, walls: r.game.origins.walls}
		locatePortably(&located, &p.cell)
		if located != r.game.origins {
			t.Fatalf("%v has the origins %x, want %x", tableau, r.game.origins, located)
		}
		for range 10 {
			held := ^p.rows.cards
			for range 3 { // one card in eight
				held &= random.Next()
			}
			start := r.game.newFuture(&p, held, 0)
			fast, portable := start, start
			spread(&r.game.origins, &fast)
			spreadPortably(&r.game.origins, &portable)
			if fast != portable {
				t.Fatalf("%v from %x: %x, want %x", tableau, start, fast, portable)
			}
		}
	}
}

// naiveWins works back from the wins among all that some tableau can reach. It returns
// where the card moves of each tableau lead, and the tableaux that can be won.
func naiveWins(all []gaps.Tableau) (next map[gaps.Tableau][]gaps.Tableau, wins map[gaps.Tableau]bool) {
	if !slices.ContainsFunc(all, gaps.Tableau.Won) {
		return nil, nil
	}
	next = map[gaps.Tableau][]gaps.Tableau{}
	for _, tableau := range all {
		for _, m := range cardMoves(tableau) {
			after, _ := tableau.Imagine(0).Play(m)
			next[tableau] = append(next[tableau], after.Tableau)
		}
	}
	wins = map[gaps.Tableau]bool{}
	winnable := func(tableau gaps.Tableau) bool { return wins[tableau] }
	for known := -1; known < len(wins); {
		known = len(wins)
		for _, tableau := range slices.Backward(all) {
			if tableau.Won() || slices.ContainsFunc(next[tableau], winnable) {
				wins[tableau] = true
			}
		}
	}
	return next, wins
}

// The positions where a win hangs on one move are those in which a wrong cut shows.
func TestAllRulesTogetherKeepNarrowWins(t *testing.T) {
	r, checked := new(rig), 0
	for _, all := range smallTableaux(*boards) {
		next, wins := naiveWins(all)
		winnable := func(tableau gaps.Tableau) bool { return wins[tableau] }
		for _, tableau := range all {
			if !wins[tableau] || len(slices.DeleteFunc(next[tableau], winnable)) == 0 {
				continue
			}
			checked++
			if r.prove(tableau, 0, 1<<40) != won {
				t.Fatalf("%v under %v is called lost", tableau, tableau.Rules())
			}
		}
	}
	if checked < *boards {
		t.Errorf("only %d narrow wins were checked", checked)
	}
}
