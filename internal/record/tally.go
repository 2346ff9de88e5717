package record

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// Tally derives statistics from records, in any order, without replaying or keeping them.
// They must have come from a Table, as every saved record has. The zero value is empty.
type Tally struct{ attempts map[ruleSet][]attempt }

type ruleSet struct {
	game, rules string
	ranks       int
	real        bool
}

// attempt is what statistics need of one record or, once merged, of one deal.
type attempt struct {
	deal, id         string
	started, updated time.Time
	result           Result
	moved            bool
	helped           bool
	impossible       bool
}

// Add counts a record, unless it is of a puzzle.
func (t *Tally) Add(r Record) {
	if r.Puzzle.Is() {
		return
	}
	if t.attempts == nil {
		t.attempts = map[ruleSet][]attempt{}
	}
	set := ruleSet{r.Game, r.Rules, r.Ranks, r.Real}
	if slices.Contains(r.Help, HelpShared) {
		r.Result.Played = 0 // only its end was timed
	}
	deal := r.Identity()
	if r.Real {
		deal = deal + ";" + game.Tell("", shownBy(r.Line()))
	}
	t.attempts[set] = append(t.attempts[set], attempt{
		deal: deal, id: r.ID, started: r.Started, updated: r.Updated, result: r.Result,
		moved: r.Moved(), helped: len(r.Help) > 0, impossible: r.Verdict == search.Unwinnable && !r.Real,
	})
}

// Statistics returns one entry for each game, rule set and number of ranks that has been
// played, and another for its real cards. A deal in which no move was made has not been played.
func (t *Tally) Statistics() []Statistics {
	all := []Statistics{}
	for _, set := range slices.SortedFunc(maps.Keys(t.attempts), func(a, b ruleSet) int {
		return cmp.Or(cmp.Compare(a.game, b.game), cmp.Compare(a.rules, b.rules), cmp.Compare(b.ranks, a.ranks),
			cmp.Compare(strconv.FormatBool(a.real), strconv.FormatBool(b.real)))
	}) {
		if set.real {
			nameRealDeals(t.attempts[set])
		}
		if deals := mergeAttempts(t.attempts[set]); len(deals) > 0 {
			all = append(all, set.statistics(deals))
		}
	}
	return all
}

// nameRealDeals makes one deal of real games that began alike, for as long as the same cards came.
func nameRealDeals(attempts []attempt) {
	slices.SortFunc(attempts, func(a, b attempt) int { return cmp.Compare(b.deal, a.deal) })
	for i := 1; i < len(attempts); i++ {
		if strings.HasPrefix(attempts[i-1].deal, attempts[i].deal) {
			attempts[i].deal = attempts[i-1].deal
		}
	}
}

// mergeAttempts makes one of all the attempts at a deal, in the order in which the deals were begun.
func mergeAttempts(attempts []attempt) []attempt {
	slices.SortFunc(attempts, func(a, b attempt) int {
		return cmp.Or(a.started.Compare(b.started), a.updated.Compare(b.updated), cmp.Compare(a.deal, b.deal), cmp.Compare(a.id, b.id))
	})
	var deals []attempt
	index := make(map[string]int, len(attempts))
	for _, a := range attempts {
		i, found := index[a.deal]
		if !found {
			index[a.deal], deals = len(deals), append(deals, a)
			continue
		}
		d := &deals[i]
		if a.result.Improves(d.result) {
			// What help showed is still known in a later attempt. But forks share
			// their help, so theirs may be a review that came after this result.
			forks := a.helped && a.started.Equal(d.started)
			d.result = a.result
			d.result.Aided = a.result.Aided || d.helped && !forks
		}
		d.moved, d.helped, d.impossible = d.moved || a.moved, d.helped || a.helped, d.impossible || a.impossible
	}
	return slices.DeleteFunc(deals, func(d attempt) bool { return !d.moved })
}

func (set ruleSet) statistics(deals []attempt) Statistics {
	s := Statistics{Game: set.game, Rules: set.rules, Ranks: set.ranks, Real: set.real}
	wins := []int{0} // after each deal that bears on the win rate
	var dates []time.Time
	for i, d := range deals {
		latest := i == len(deals)-1
		if d.result.Aided || d.result.Outcome == "" && d.helped {
			s.Aided.count(d, latest)
		} else {
			s.Unaided.count(d, latest)
		}
		if s.count(d, latest) {
			wins, dates = append(wins, s.Won), append(dates, d.started)
		}
	}
	s.Trend = make([]Point, min(len(dates), maxTrend))
	for i := range s.Trend {
		games := (i + 1) * len(dates) / len(s.Trend)
		recent := min(games, recentGames)
		s.Trend[i] = Point{games, dates[games-1].Format(time.DateOnly), percent(wins[games], games), percent(wins[games]-wins[games-recent], recent)}
	}
	return s
}
