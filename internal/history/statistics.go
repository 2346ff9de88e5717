package history

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/patience/patience/internal/game"
)

// Statistics is a player's history at one game under one rule set.
type Statistics struct {
	Game  string `json:"game"`
	Rules string `json:"rules"`
	Ranks int    `json:"ranks,omitempty"`
	Real  bool   `json:"real,omitempty"` // games with real cards are kept apart
	// The embedded Score is of all the games, which Unaided and Aided divide between them.
	Score
	Unaided Score   `json:"unaided"`
	Aided   Score   `json:"aided"`
	Trend   []Point `json:"trend"` // for a chart: at most maxTrend points, the oldest first
}

// Score counts deals, each once. Played is the sum of the five counts after it.
type Score struct {
	Played     int `json:"played"`
	Won        int `json:"won"`
	Lost       int `json:"lost"`
	Abandoned  int `json:"abandoned"`  // left unfinished for another deal
	Impossible int `json:"impossible"` // proved unwinnable, so neither a loss nor the end of a streak
	Playing    int `json:"playing"`    // the latest deal, if it is unfinished
	// WinRate is the percentage won of the deals that were won, lost or abandoned.
	WinRate     float64 `json:"win_rate"`
	Streak      int     `json:"streak"`
	BestStreak  int     `json:"best_streak"`
	BestSeconds float64 `json:"best_seconds,omitempty"` // 0 if no win was timed
	FewestMoves int     `json:"fewest_moves,omitempty"`
	MeanSeconds float64 `json:"mean_seconds,omitempty"` // of the wins that were timed
	MeanMoves   float64 `json:"mean_moves,omitempty"`   // of the wins
}

// Point is where the win rate stood after some number of games.
type Point struct {
	Games      int     `json:"games"` // won, lost or abandoned so far
	Date       string  `json:"date"`  // when the last of them began, in UTC, as 2006-01-02
	WinRate    float64 `json:"win_rate"`
	RecentRate float64 `json:"recent_rate"` // over the last recentGames of them
}

const (
	maxTrend    = 100
	recentGames = 20

	statisticsStartSetting = "statistics-start"
)

// Statistics is StatisticsSince, from the player's own StatisticsStart.
func (h *History) Statistics() ([]Statistics, error) { return StatisticsSince(h, h.StatisticsStart()) }

// StatisticsStart returns the moment from which the player has had the statistics start afresh, or the zero time.
func (h *History) StatisticsStart() time.Time {
	start, _ := time.Parse(time.RFC3339Nano, h.storage.Setting(statisticsStartSetting)) // with none, every game counts
	return start
}

// StartStatisticsAt leaves the deals begun before a moment out of the statistics. It deletes
// no game, and the zero time brings them all back.
func (h *History) StartStatisticsAt(start time.Time) error {
	text := ""
	if !start.IsZero() {
		text = start.Format(time.RFC3339Nano)
	}
	return h.storage.Lock(func() error {
		return h.storage.Write(Changes{Settings: map[string]string{statisticsStartSetting: text}})
	})
}

// StatisticsSince returns one entry for each game, rule set and number of ranks that has been played
// since a moment, and another for its real cards. A deal in which no move was made has not been played.
func StatisticsSince(source Source, start time.Time) ([]Statistics, error) {
	deals, err := readDeals(source)
	played := map[ruleSet][]deal{}
	for _, d := range deals {
		// The attempts from before the start have passed on their help, and count for nothing more.
		d = slices.DeleteFunc(d, func(a *attempt) bool { return a.Started.Before(start) })
		if a := d.counted(); a != nil {
			played[a.ruleSet()] = append(played[a.ruleSet()], d)
		}
	}
	all := []Statistics{}
	for _, set := range slices.SortedFunc(maps.Keys(played), ruleSet.compare) {
		slices.SortStableFunc(played[set], func(a, b deal) int { return a.begun().Compare(b.begun()) })
		all = append(all, set.statistics(played[set]))
	}
	return all, err
}

type ruleSet struct {
	game, rules string
	ranks       int
	real        bool
}

func (a *attempt) ruleSet() ruleSet { return ruleSet{a.Game, a.Rules, a.Ranks, a.Real} }

func (s ruleSet) compare(other ruleSet) int {
	order := cmp.Or(cmp.Compare(s.game, other.game), cmp.Compare(s.rules, other.rules), cmp.Compare(other.ranks, s.ranks))
	switch {
	case order != 0 || s.real == other.real:
		return order
	case s.real:
		return 1
	}
	return -1
}

func (s ruleSet) statistics(deals []deal) Statistics {
	var all, unaided, aided scorer
	wins := []int{0} // after each deal that bears on the win rate
	var dates []time.Time
	inHand := dealInHand(deals)
	for i, d := range deals {
		a := d.counted()
		if a.Aided {
			aided.count(a, i == inHand)
		} else {
			unaided.count(a, i == inHand)
		}
		all.count(a, i == inHand)
		if all.decided() > len(dates) {
			wins = append(wins, all.Won)
			dates = append(dates, d.begun())
		}
	}
	return Statistics{
		Game: s.game, Rules: s.rules, Ranks: s.ranks, Real: s.real,
		Score: all.Score, Unaided: unaided.Score, Aided: aided.Score, Trend: trend(wins, dates),
	}
}

func (d deal) begun() time.Time { return d[0].Started }

func (d deal) lastPlayed() time.Time {
	last := d.begun()
	for _, a := range d {
		if a.Updated.After(last) {
			last = a.Updated
		}
	}
	return last
}

// dealInHand finds the unfinished deal that was played last, or gives -1 if another has been begun since.
// It goes by the records alone, so that an export gives the same statistics elsewhere.
func dealInHand(deals []deal) int {
	found := -1
	for i, d := range deals {
		if d.counted().Outcome == game.Playing && (found < 0 || !d.lastPlayed().Before(deals[found].lastPlayed())) {
			found = i
		}
	}
	latest := len(deals) - 1
	if found >= 0 && found != latest && !deals[found].lastPlayed().After(deals[latest].begun()) {
		return -1
	}
	return found
}

// scorer adds up a Score, deal by deal in the order in which they were begun.
type scorer struct {
	Score
	movesOfWins, timedWins int
	secondsOfWins          float64
}

func (s *scorer) decided() int { return s.Won + s.Lost + s.Abandoned }

func (s *scorer) count(a *attempt, inHand bool) {
	s.Played++
	switch {
	case a.Outcome == game.Won:
		s.countWin(a)
	case a.Impossible:
		s.Impossible++
	case a.Outcome == game.Lost:
		s.Lost++
		s.Streak = 0
	case inHand:
		s.Playing++
	default:
		s.Abandoned++
		s.Streak = 0
	}
	if s.decided() > 0 {
		s.WinRate = percent(s.Won, s.decided())
	}
}

func (s *scorer) countWin(a *attempt) {
	s.Won++
	s.Streak++
	s.BestStreak = max(s.BestStreak, s.Streak)
	s.FewestMoves = min(cmp.Or(s.FewestMoves, a.Moves), a.Moves)
	s.movesOfWins += a.Moves
	s.MeanMoves = mean(float64(s.movesOfWins), s.Won)
	if a.timed && a.Seconds > 0 {
		s.BestSeconds = min(cmp.Or(s.BestSeconds, a.Seconds), a.Seconds)
		s.timedWins++
		s.secondsOfWins += a.Seconds
		s.MeanSeconds = mean(s.secondsOfWins, s.timedWins)
	}
}

// trend takes the wins so far after each game, from none, and the dates of the games.
func trend(wins []int, dates []time.Time) []Point {
	points := make([]Point, min(len(dates), maxTrend))
	for i := range points {
		games := (i + 1) * len(dates) / len(points)
		recent := min(games, recentGames)
		points[i] = Point{
			Games: games, Date: dates[games-1].Format(time.DateOnly),
			WinRate: percent(wins[games], games), RecentRate: percent(wins[games]-wins[games-recent], recent),
		}
	}
	return points
}

// percent and mean round to one decimal place.
func percent(part, whole int) float64     { return float64((1000*part+whole/2)/whole) / 10 }
func mean(sum float64, count int) float64 { return math.Round(10*sum/float64(count)) / 10 }
