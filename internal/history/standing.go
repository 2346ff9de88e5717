package history

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// Standing is what a game counts as. Once the game has a result it tells of that, whatever has been undone since.
type Standing struct {
	Outcome game.Outcome `json:"outcome"`
	// Verdict is what all the games of this deal together say of it.
	Verdict search.Verdict `json:"verdict,omitempty"`
	// Impossible is set if the deal has no win, so that it counts as neither lost nor abandoned. Real cards never are.
	Impossible bool `json:"impossible,omitempty"`
	// Aided is set if help came before the result, in this attempt at the deal or an earlier one.
	Aided   bool    `json:"aided"`
	Moves   int     `json:"move_count"`
	Seconds float64 `json:"seconds"`
	// Repeat is set if a move had been made in an earlier attempt at this deal or puzzle.
	Repeat bool `json:"-"`
	// DealWon is set if any attempt at this deal was won.
	DealWon bool `json:"-"`
}

// Summary is a game in a list.
type Summary struct {
	ID         string          `json:"id"`
	Game       string          `json:"game"`
	Rules      string          `json:"rules"`
	Ranks      int             `json:"ranks,omitempty"`
	Deal       uint32          `json:"deal"`
	Layout     bool            `json:"layout,omitempty"` // its cards were typed in
	Real       bool            `json:"real,omitempty"`
	Daily      string          `json:"daily,omitempty"`
	Difficulty game.Difficulty `json:"difficulty,omitempty"`
	Standing
	Started time.Time `json:"started"`
	Updated time.Time `json:"updated"`
}

// StandingOf says what a game or a puzzle counts as, whether or not it has been saved.
// It reads the whole history; if that fails, the game stands alone.
func StandingOf(source Source, r record.Record) Standing {
	own := newAttempt(r)
	if own.Started.IsZero() {
		own.Started = time.Now()
	}
	attempts := []*attempt{own}
	_ = source.Each(func(other record.Record) {
		if other.Deal == r.Deal && other.ID != r.ID && other.StartIdentity() == r.StartIdentity() {
			attempts = append(attempts, newAttempt(other))
		}
	})
	settleStandings(attempts)
	return own.Standing
}

// attempt is one record of a deal or a puzzle.
type attempt struct {
	Summary
	cards  string // is equal for the attempts at one deal or puzzle
	moved  bool
	helped bool // at any time, even after its result
	timed  bool // from its first move
}

func newAttempt(r record.Record) *attempt {
	a := &attempt{
		Summary: summarise(r), cards: r.StartIdentity(), moved: r.Moved(),
		helped: len(r.Help) > 0, timed: !slices.Contains(r.Help, record.HelpShared),
	}
	if r.Real {
		a.cards += ";" + game.WithShown("", r.Shown())
	}
	return a
}

// summarise gives the standing that a game would have if it were the only attempt at its deal.
func summarise(r record.Record) Summary {
	end := r.Result
	if end.Outcome == "" {
		end = record.Result{Outcome: game.Playing, Moves: len(r.Moves), Played: r.Played, Aided: len(r.Help) > 0}
	}
	return Summary{
		ID: r.ID, Game: r.Game, Rules: r.Rules, Ranks: r.Ranks, Deal: r.Deal, Layout: r.Layout != nil, Real: r.Real,
		Daily: r.Daily, Difficulty: r.Difficulty, Started: r.Started, Updated: r.Updated,
		Standing: Standing{Outcome: end.Outcome, Verdict: r.Verdict, Aided: end.Aided, Moves: end.Moves, Seconds: end.Played.Seconds()},
	}
}

// byBeginning puts the game that was begun first before the other.
func byBeginning(a, b Summary) int {
	return cmp.Or(a.Started.Compare(b.Started), cmp.Compare(a.ID, b.ID))
}

// deal is all the attempts at one deal, in the order in which they were begun.
type deal []*attempt

// readDeals returns every deal of the history, puzzles apart, with the standing of each attempt.
func readDeals(source Source) ([]deal, error) {
	var attempts []*attempt
	err := source.Each(func(r record.Record) {
		if !r.Puzzle.Is() {
			attempts = append(attempts, newAttempt(r))
		}
	})
	return settleStandings(attempts), err
}

// settleStandings groups attempts by deal, in the order in which the deals were begun, and gives each its standing.
func settleStandings(attempts []*attempt) []deal {
	joinRealDeals(attempts)
	slices.SortFunc(attempts, func(a, b *attempt) int {
		if order := a.Started.Compare(b.Started); order != 0 {
			return order
		}
		return cmp.Or(a.Updated.Compare(b.Updated), cmp.Compare(a.cards, b.cards), cmp.Compare(a.ID, b.ID))
	})
	var deals []deal
	index := make(map[string]int, len(attempts))
	for _, a := range attempts {
		if i, found := index[a.cards]; found {
			deals[i] = append(deals[i], a)
		} else {
			index[a.cards] = len(deals)
			deals = append(deals, deal{a})
		}
	}
	for _, d := range deals {
		d.shareVerdict()
		d.carryHelpForward()
	}
	return deals
}

// joinRealDeals makes one deal of real games that began alike, for as long as the same cards came.
func joinRealDeals(attempts []*attempt) {
	real := slices.DeleteFunc(slices.Clone(attempts), func(a *attempt) bool { return !a.Real })
	slices.SortFunc(real, func(a, b *attempt) int { return cmp.Compare(b.cards, a.cards) })
	for i := 1; i < len(real); i++ {
		if strings.HasPrefix(real[i-1].cards, real[i].cards) {
			real[i].cards = real[i-1].cards
		}
	}
}

// shareVerdict lets a win in any attempt refute a claim that the deal is impossible.
func (d deal) shareVerdict() {
	var verdict search.Verdict
	for _, a := range d {
		verdict = record.JoinVerdicts(verdict, a.Verdict)
	}
	won := slices.ContainsFunc(d, func(a *attempt) bool { return a.Outcome == game.Won })
	if verdict == search.Unwinnable && won {
		verdict = search.Winnable
	}
	for _, a := range d {
		a.Verdict = verdict
		a.DealWon = won
		a.Impossible = verdict == search.Unwinnable && !a.Real
	}
}

// carryHelpForward counts what help showed as still known in a later attempt.
func (d deal) carryHelpForward() {
	var firstHelped *attempt
	moved := false
	for _, a := range d {
		if firstHelped != nil {
			// Forks share their help, so theirs may be a review that came after this result.
			isFork := a.helped && a.Started.Equal(firstHelped.Started)
			a.Aided = a.Aided || !isFork
		} else if a.helped {
			firstHelped = a
		}
		a.Repeat = moved
		moved = moved || a.moved
	}
}

// counted returns the attempt by which the deal counts: its first win, or else its first loss,
// or else the last that was begun. It is nil if no move was made in any.
func (d deal) counted() *attempt {
	if !slices.ContainsFunc(d, func(a *attempt) bool { return a.moved }) {
		return nil
	}
	for _, outcome := range []game.Outcome{game.Won, game.Lost} {
		if i := slices.IndexFunc(d, func(a *attempt) bool { return a.Outcome == outcome }); i >= 0 {
			return d[i]
		}
	}
	return d[len(d)-1]
}
