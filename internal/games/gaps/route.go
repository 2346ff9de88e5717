package gaps

import (
	"math/rand/v2"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

// The table waits for a route, so the search is short. One early wrong move can use up any number
// of positions, so several small tries in different orders find more routes than one large one.
const (
	routeTries  = 20
	nodesPerTry = 2_500
)

var _ game.Router = (*gapsPosition)(nil)

// RouteTo prefers card moves alone. The route is one way to the layout, and need not be the one that was played.
func (p *gapsPosition) RouteTo(rows [][]card.Card) game.Route {
	now := p.now.Tableau
	laidOut, err := gaps.New(rows, now.Rules(), 0)
	if err != nil || laidOut.Ranks() != now.Ranks() {
		return game.Route{}
	}
	target := laidOut.Tableau
	for row := range gaps.Rows {
		if p.ace(row) != card.None && p.ace(row) != rows[row][0] {
			return game.Route{}
		}
	}
	route := routeByCardMoves(now, target)
	if route.Found || now.RedealsLeft() == 0 {
		return route
	}
	gaveUp := route.GaveUp
	route = routeByRedeal(now, target)
	route.GaveUp = !route.Found && (route.GaveUp || gaveUp)
	return route
}

func routeByCardMoves(now, target gaps.Tableau) game.Route {
	goal := placesOfCards(target)
	s := routeSearch{goal: goal, arrived: func(t gaps.Tableau) bool { return placesOfCards(t) == goal }}
	return s.run(now)
}

// routeByRedeal finds moves that build the runs which the target has kept, and then redeals.
func routeByRedeal(now, target gaps.Tableau) game.Route {
	// Scattered cards may lengthen a run by luck, so the runs as they stand are tried before the target's are required.
	if redeal, fits := redealTo(now, target); fits {
		return game.Route{Found: true, Moves: []string{redeal}}
	}
	runs := target.Runs()
	var redeal string
	s := routeSearch{
		unpromising: func(t gaps.Tableau) bool { return outrunsTarget(t, target) },
		arrived: func(t gaps.Tableau) (fits bool) {
			if t.Runs() == runs && slices.Contains(t.Moves(), gaps.Redeal) {
				redeal, fits = redealTo(t, target)
			}
			return fits
		},
	}
	for row, run := range runs {
		if !now.Rules().RandomGaps && target.At(gaps.Place{Row: row, Column: run}) != card.None {
			return game.Route{} // A redeal would have left a gap after each run.
		}
		for column := range run {
			at := gaps.Place{Row: row, Column: column}
			s.goal[target.At(at)] = placeSetOf(at)
		}
	}
	route := s.run(now)
	if route.Found {
		route.Moves = append(route.Moves, redeal)
	}
	return route
}

// redealTo spells the redeal that turns a tableau into the target, if one does.
func redealTo(t, target gaps.Tableau) (move string, fits bool) {
	var redealt []card.Card
	for _, at := range t.Loose() {
		redealt = append(redealt, target.At(at))
	}
	after, err := t.RedealAs(redealt)
	return game.WithShown(game.Redeal, redealt), err == nil && placesOfCards(after) == placesOfCards(target)
}

// outrunsTarget reports whether one of the target's runs has grown too long, or must do so before a redeal is allowed.
func outrunsTarget(t, target gaps.Tableau) bool {
	wanted := target.Runs()
	for row, run := range t.Runs() {
		head := gaps.Place{Row: row}
		if wanted[row] > 0 && t.At(head) != target.At(head) {
			continue // Its 2 has yet to come.
		}
		mustGrow := !t.Rules().AnyTime && run < t.Ranks()-1 && t.At(gaps.Place{Row: row, Column: run}) == card.None
		if run > wanted[row] || run == wanted[row] && mustGrow {
			return true
		}
	}
	return false
}

// placeSet has a bit for each place. A row is wider than any tableau's, so a shift to the right stays in its row.
type placeSet uint64

const (
	placeSetRow          = 16
	firstColumn placeSet = 1 | 1<<placeSetRow | 1<<(2*placeSetRow) | 1<<(3*placeSetRow)
)

func placeSetOf(at gaps.Place) placeSet { return 1 << (at.Row*placeSetRow + at.Column) }

// cardPlaces is indexed by card.
type cardPlaces [64]placeSet

func placesOfCards(t gaps.Tableau) (places cardPlaces) {
	for row := range gaps.Rows {
		for column := range t.Ranks() {
			at := gaps.Place{Row: row, Column: column}
			places[t.At(at)] = placeSetOf(at)
		}
	}
	places[card.None] = 0
	return places
}

// routeSearch goes depth first through card moves.
type routeSearch struct {
	goal    cardPlaces // where each card must end; a card that may end anywhere has no place
	arrived func(gaps.Tableau) bool
	// unpromising, if there is one, leaves out positions from which a route is unlikely, though not impossible.
	unpromising func(gaps.Tableau) bool

	dice   *rand.Rand
	seen   map[gaps.Tableau]bool
	line   []gaps.Move
	gaveUp bool // some position was left out
}

func (s *routeSearch) run(start gaps.Tableau) game.Route {
	s.dice = rand.New(rand.NewPCG(1, 1))
	for range routeTries {
		s.seen = map[gaps.Tableau]bool{}
		s.gaveUp = false
		if s.search(start) {
			return game.Route{Found: true, Moves: adapt.Spell(s.line)}
		}
		if len(s.seen) < nodesPerTry {
			break // Another order would meet the same positions.
		}
	}
	return game.Route{GaveUp: s.gaveUp}
}

func (s *routeSearch) search(t gaps.Tableau) bool {
	if s.seen[t] || !s.goalIsInReach(t) {
		return false
	}
	if len(s.seen) >= nodesPerTry || s.unpromising != nil && s.unpromising(t) {
		s.gaveUp = true
		return false
	}
	s.seen[t] = true
	if s.arrived(t) {
		return true
	}
	for _, move := range s.likeliestFirst(t) {
		after, _ := t.Play(move) // It is one of the tableau's own card moves.
		s.line = append(s.line, move)
		if s.search(after) {
			return true
		}
		s.line = s.line[:len(s.line)-1]
	}
	return false
}

// likeliestFirst lists the card moves: first those that bring a card to its goal, and last those that take one away.
func (s *routeSearch) likeliestFirst(t gaps.Tableau) []gaps.Move {
	var arriving, others, leaving []gaps.Move
	moves := t.Moves()
	s.dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for _, move := range moves {
		if move == gaps.Redeal {
			continue
		}
		from, to, _ := t.Path(move)
		switch s.goal[move.Card()] {
		case placeSetOf(to):
			arriving = append(arriving, move)
		case placeSetOf(from):
			leaving = append(leaving, move)
		default:
			others = append(others, move)
		}
	}
	return slices.Concat(arriving, others, leaving)
}

// goalIsInReach rules out most wrong moves at once. A 2 can only stay or go to the first column, and any other
// card can only stay or go to the right of a place that the card below it can reach.
func (s *routeSearch) goalIsInReach(t gaps.Tableau) bool {
	places := placesOfCards(t)
	for suit := card.Clubs; suit <= card.Diamonds; suit++ {
		reach := firstColumn
		for rank := card.Two; int(rank) <= t.Ranks(); rank++ {
			c := card.New(rank, suit)
			reach |= places[c]
			if s.goal[c]&^reach != 0 {
				return false
			}
			reach = reach << 1 &^ firstColumn
		}
	}
	return true
}
